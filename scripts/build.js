// Bundles the command, the server, their workers and the extension into dist/.
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

/** Packages that load files of their own at run time, with the parts of each that must ship. */
const UNBUNDLED = {
  // The first two hold LGPL code, which must stay replaceable, and the next three are what those import.
  'codec-parser': ['package.json', 'LICENSE', 'index.js', 'src'],
  'mpg123-decoder': ['package.json', 'README.md', 'index.js', 'src'],
  '@wasm-audio-decoders/common': ['package.json', 'index.js', 'src'],
  '@eshaz/web-worker': ['package.json', 'LICENSE', 'cjs'],
  'simple-yenc': ['package.json', 'LICENSE', 'dist'],
  piscina: ['package.json', 'LICENSE', 'dist'],
  'onnxruntime-common': ['package.json', 'dist/cjs', 'dist/esm'],
  'onnxruntime-node': ['package.json', 'dist', `bin/napi-v6/${process.platform}/${process.arch}`],
  'onnxruntime-web': [
    'package.json',
    'dist/ort.node.min.mjs',
    ...['mjs', 'wasm'].map((end) => `dist/ort-wasm-simd-threaded.${end}`),
  ],
};

const workers = readdirSync('server/src', { recursive: true })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => ({ in: join('server/src', path), out: basename(path, '.ts') }));

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  sourcemap: process.argv.includes('--source-maps'),
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });

await build({
  ...common,
  entryPoints: [
    { in: 'server/src/cli/main.ts', out: 'cli' },
    { in: 'server/src/library/index.ts', out: 'library' },
    ...workers,
  ],
  outdir: 'dist',
  // Each command is a chunk of its own, so a short run loads only what it needs.
  splitting: true,
  format: 'esm',
  mainFields: ['module', 'main'],
  // The Opus decoder names a 4 MB speech enhancer, which we never ask it to load.
  external: [...Object.keys(UNBUNDLED), '@wasm-audio-decoders/opus-ml'],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
});

// VS Code loads an extension with `require`.
await build({
  ...common,
  entryPoints: ['client/extension.ts'],
  outfile: 'dist/extension.cjs',
  format: 'cjs',
  external: ['vscode'],
  minify: !common.sourcemap,
});

for (const [name, parts] of Object.entries(UNBUNDLED)) {
  for (const part of parts.filter((part) => existsSync(join('node_modules', name, part)))) {
    cpSync(join('node_modules', name, part), join('dist/node_modules', name, part), { recursive: true });
  }
}

// web-tree-sitter looks for its runtime beside the chunk that holds it.
cpSync('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'dist/web-tree-sitter.wasm');
