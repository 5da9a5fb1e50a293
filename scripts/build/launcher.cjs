#!/usr/bin/env node
// This becomes dist/cli.js. Both bundles are the same program; one is quicker to start for `check`.
const fs = require('node:fs');
const { basename, join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

if (process.argv[2] === 'check') runScript(join(__dirname, 'check.js'));
else import('./nko.mjs');

/** As Python does, it keeps bytecode beside the script, for each runtime that has run it. */
function runScript(filename) {
  const cachePath = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
  const cachedData = readIfReadable(cachePath);
  // The bytecode holds this name, and may be shipped to other machines.
  const script = new Script(fs.readFileSync(filename, 'utf8'), { filename: basename(filename), cachedData });
  if (!cachedData) keepBytecodeAtExit(script, cachePath);
  script.runInThisContext()(require, { dirname: __dirname, url: pathToFileURL(filename).href });
}

function readIfReadable(path) {
  try {
    return fs.readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Functions are compiled when they are first called, so there is most to keep at the end. */
function keepBytecodeAtExit(script, path) {
  const { cachedDataVersionTag } = require('node:v8');
  const tag = cachedDataVersionTag();
  process.on('exit', () => {
    // A run that has changed V8's flags makes bytecode that the next one would refuse.
    if (cachedDataVersionTag() === tag) keepBytecode(script, path);
  });
}

/** V8 trusts the bytes, so they get their name only once they are all on disk. */
function keepBytecode(script, path) {
  const draft = `${path}.${process.pid}`;
  try {
    fs.accessSync(__dirname, fs.constants.W_OK);
    fs.writeFileSync(draft, script.createCachedData(), { flush: true });
    fs.renameSync(draft, path);
  } catch {
    // A read-only or full disk costs only the time to compile.
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}
