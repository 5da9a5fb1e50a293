// Bundles the command, the server, their workers and the extension into dist/.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { buildCheckScript } from './build/check-script.js';
import { writeDeclarations } from './build/declarations.js';
import { Notices } from './build/notices.js';
import { copyUnbundled, UNBUNDLED } from './build/unbundled.js';

const { values: options } = parseArgs({
  options: {
    target: { type: 'string', default: `${process.platform}-${process.arch}` },
    'source-maps': { type: 'boolean', default: false },
  },
});
const notices = new Notices(Object.keys(UNBUNDLED));

const workers = readdirSync('server/src', { recursive: true })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => ({ in: join('server/src', path), out: basename(path, '.ts') }));

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  sourcemap: options['source-maps'],
  plugins: [notices.collector],
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });

const server = {
  ...common,
  outdir: 'dist',
  format: 'esm',
  outExtension: { '.js': '.mjs' },
  mainFields: ['module', 'main'],
  // The Opus decoder names a 4 MB speech enhancer, which we never ask it to load.
  external: [...Object.keys(UNBUNDLED), '@wasm-audio-decoders/opus-ml'],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  // Names stay, so that a stack trace in a bug report can be read.
  minifyWhitespace: !common.sourcemap,
  minifySyntax: !common.sourcemap,
};
const PROGRAM = 'server/src/cli/main.ts';

// Each command is a chunk of its own, so a run loads only what it needs.
await build({
  ...server,
  entryPoints: [
    { in: PROGRAM, out: 'nko' },
    { in: 'server/src/library/index.ts', out: 'library' },
  ],
  splitting: true,
});
await build({ ...server, entryPoints: workers, splitting: true });

// web-tree-sitter looks for its runtime beside the chunk that holds it.
cpSync('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'dist/web-tree-sitter.wasm');
await buildCheckScript(PROGRAM, server);

// VS Code loads an extension with `require`.
await build({
  ...common,
  entryPoints: ['client/extension.ts'],
  outfile: 'dist/extension.cjs',
  format: 'cjs',
  external: ['vscode'],
  minify: !common.sourcemap,
});

await build({
  ...common,
  entryPoints: ['client/webview/main.tsx', 'client/webview/main.css'],
  outdir: 'dist/webview',
  platform: 'browser',
  // That of the oldest VS Code we run in.
  target: 'chrome122',
  loader: { '.woff2': 'file' },
  minify: !common.sourcemap,
});

copyUnbundled(options.target);
writeDeclarations();
notices.write('dist/THIRD-PARTY-NOTICES.txt');
