// Starting Node's module loader and compiling sixty shared chunks takes longer than checking a short file. So `check`
// also comes as one plain script, which, unlike a module, Node 20 can start from saved bytecode.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

/** `options` are those that bundle the whole program as modules. */
export async function buildCheckScript(program, options) {
  await build({
    ...options,
    entryPoints: [{ in: program, out: 'check' }],
    outExtension: {},
    // The script's value is a function for the launcher to call. It is async, so that modules may still await.
    banner: { js: "(async function (require, importMeta) { 'use strict';" },
    footer: { js: '})' },
    define: { 'import.meta': 'importMeta' },
    supported: { 'dynamic-import': false },
    plugins: [...options.plugins, withoutOtherCommands, requiringBuiltins, deferringBuiltins],
  });
  // This makes the launcher a script too, which is why the modules beside it end in .mjs.
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  copyFileSync('scripts/build/launcher.cjs', 'dist/cli.js');
  chmodSync('dist/cli.js', 0o755);
  // The first run leaves the bytecode, so it should be a typical one: some faults, and an unknown word.
  const typicalRun = ['check', '--quick', '--fail-on=never', 'examples/village.nko', '-'];
  execFileSync(process.execPath, ['dist/cli.js', ...typicalRun], { input: 'ߓߊߓߟߏߓߊ߫', stdio: 'pipe' });
}

const withoutOtherCommands = {
  name: 'without-other-commands',
  setup(build) {
    build.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path.endsWith('/check.ts') ? null : { external: true },
    );
  },
};

/** A script cannot import, so each of Node's modules gets a stand-in that requires it and has the same exports. */
const requiringBuiltins = {
  name: 'requiring-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin', sideEffects: false } : null,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: Object.keys(createRequire(import.meta.url)(path))
        .map(
          (name) =>
            `const _${name} = /* @__PURE__ */ (() => require('${path}').${name})(); export { _${name} as ${name} };`,
        )
        .join('\n'),
    }));
  },
};

/** Commander and l10n each require one of these for a feature that we never use. They load when they are touched. */
const deferringBuiltins = {
  name: 'deferring-builtins',
  setup(build) {
    build.onResolve({ filter: /^(node:child_process|fs\/promises)$/ }, ({ path, kind, namespace }) =>
      kind === 'require-call' && namespace === 'file' ? { path, namespace: 'deferred' } : null,
    );
    build.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require('${path}')[name] });`,
    }));
  },
};
