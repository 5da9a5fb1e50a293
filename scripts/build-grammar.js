// Regenerates the parser of syntaxes/tree-sitter-nko and compiles it to wasm. Both results are committed, so only
// someone who changes the grammar or the inventory needs this. It takes from PATH `tree-sitter` (0.26), and `clang`
// and `wasm-ld` with the WASI C headers. Run `npm run generate` afterwards.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { delimiter } from 'node:path';

const GRAMMAR = 'syntaxes/tree-sitter-nko';

// The grammar imports the inventory, which is TypeScript. ABI 14 suits native tree-sitter 0.22, the last release whose
// prebuilt binary loads on Debian 12.
run('tree-sitter', 'generate --abi 14', { NODE_OPTIONS: '--import=tsx' });
run('clang', '--target=wasm32-wasi -Os -fPIC -fvisibility=hidden -Isrc -c src/parser.c -o parser.o');
run(
  'wasm-ld',
  '--experimental-pic -shared --no-entry --strip-debug --export=tree_sitter_nko parser.o -o tree-sitter-nko.wasm',
);
rmSync(`${GRAMMAR}/parser.o`);
chmodSync(`${GRAMMAR}/tree-sitter-nko.wasm`, 0o644);

function run(tool, options, env = {}) {
  execFileSync(installedNameOf(tool), options.split(' '), {
    cwd: GRAMMAR,
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
}

/** Debian puts LLVM's version in the name, as in `clang-19`. */
function installedNameOf(tool) {
  const name = new RegExp(`^${tool}(-\\d+)?(\\.exe)?$`);
  const programs = process.env.PATH.split(delimiter)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder));
  const found = programs.find((program) => name.test(program));
  if (found) return found;
  console.error(`Rebuilding the grammar needs ${tool} on PATH.`);
  process.exit(2);
}
