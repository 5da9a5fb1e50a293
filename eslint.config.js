import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Top to bottom. A folder may import only from the rows below its own. */
const LAYERS = [
  ['cli', 'library'],
  ['lsp'],
  ['research'],
  ['service'],
  ['files'],
  ['settings', 'review'],
  ['checks'],
  ['resolution'],
  ['prior', 'acoustic', 'rules'],
  ['formats'],
  ['script'],
  ['runtime'],
];

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((layer) => {
    const forbidden = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== layer);
    const patterns = [
      { regex: `^(\\.\\./)+(${[...forbidden, 'client'].join('|')})/`, message: 'Imports point down the layers.' },
      { regex: '^vscode$', message: 'Only client/ knows VS Code.' },
      ...(layer === 'lsp' ? [] : [{ regex: '^vscode-languageserver', message: 'Only lsp/ knows the protocol.' }]),
      ...(layer === 'cli' ? [] : [{ regex: '^commander$', message: 'Only cli/ knows argv.' }]),
    ];
    return { files: [`server/src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }),
);

export default defineConfig(
  globalIgnores(['dist', '.scratch', '.venv', 'syntaxes/tree-sitter-nko/src']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      // Combining marks are this project's subject, so character classes hold them on purpose.
      'no-misleading-character-class': 'off',
    },
  },
  { files: ['*.js', 'scripts/**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['scripts/**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { process: 'readonly', __dirname: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  // tree-sitter supplies the grammar's functions as globals.
  { files: ['syntaxes/*/grammar.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['{server,client,scripts,models}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Numeric loops index arrays whose bounds they have just tested.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  layerRules,
);
