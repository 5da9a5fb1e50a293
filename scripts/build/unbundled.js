import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';

/** Packages that load files of their own at run time, with the parts of each that must ship. */
export const UNBUNDLED = {
  // The first two hold LGPL code, which must stay replaceable, and the next three are what those import.
  'codec-parser': ['package.json', 'LICENSE', 'index.js', 'src'],
  'mpg123-decoder': ['package.json', 'README.md', 'index.js', 'src'],
  '@wasm-audio-decoders/common': ['package.json', 'index.js', 'src'],
  '@eshaz/web-worker': ['package.json', 'LICENSE', 'cjs'],
  'simple-yenc': ['package.json', 'LICENSE', 'dist'],
  piscina: ['package.json', 'LICENSE', 'dist'],
  'onnxruntime-common': ['package.json', 'dist/cjs', 'dist/esm'],
  'onnxruntime-node': ['package.json', 'dist'],
  'onnxruntime-web': [
    'package.json',
    'dist/ort.node.min.mjs',
    ...['mjs', 'wasm'].map((end) => `dist/ort-wasm-simd-threaded.${end}`),
  ],
};

/** Where the target, such as `linux-x64`, has no native ONNX runtime, the wasm one serves. */
export function copyUnbundled(target) {
  const paths = [
    ...Object.entries(UNBUNDLED).flatMap(([name, parts]) => parts.map((part) => join('node_modules', name, part))),
    join('node_modules/onnxruntime-node/bin/napi-v6', ...target.split('-')),
  ];
  const isRun = (path) => !/\.(map|d\.[cm]?ts)$/.test(path);
  for (const path of paths.filter(existsSync)) cpSync(path, join('dist', path), { recursive: true, filter: isRun });
}
