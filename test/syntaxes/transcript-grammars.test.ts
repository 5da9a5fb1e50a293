import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { beforeAll, describe, expect, it } from 'vitest';
import { packageFile } from '../../server/src/runtime/package-file.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const { grammars } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).contributes;

beforeAll(() =>
  oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm'))),
);

/** Each token of a file as its text and its innermost scope. */
async function tokensOf(language: string, file: string) {
  const { path, scopeName } = grammars.find((grammar: { language: string }) => grammar.language === language);
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => textmate.parseRawGrammar(readFileSync(packageFile(path), 'utf8'), path),
  });
  const grammar = (await registry.loadGrammar(scopeName))!;
  let state = textmate.INITIAL;
  return file.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    // The editor merges neighbours that have the same scopes.
    const merged: [string, string][] = [];
    for (const { startIndex, endIndex, scopes } of tokens) {
      const last = merged.at(-1);
      if (last?.[1] === scopes.at(-1)) last![0] += line.slice(startIndex, endIndex);
      else merged.push([line.slice(startIndex, endIndex), scopes.at(-1)!]);
    }
    return merged;
  });
}

describe.each([
  ['webvtt', `${GOOD} <i>${BAD}</i> &amp; 12 ${GOOD}`, ['00:00:02.000', 'constant.numeric.time.webvtt']],
  ['srt', `${GOOD} <i>${BAD}</i> &amp; 12 ${GOOD}`, ['00:00:02,000', 'constant.numeric.time.srt']],
  ['textgrid', `${GOOD} ""${BAD}"" ! 12 ${GOOD}`, ['<exists>', 'constant.language.textgrid']],
] as const)('the %s grammar', (language, source, token) => {
  const file = TRANSCRIPTS[language].write(['TEXT', 'more']).replace('TEXT', source);

  it("keeps a stretch of N'Ko in one token", async () => {
    const tokens = await tokensOf(language, file);
    expect(tokens.filter(([text]) => text.includes(source))).toHaveLength(1);
  });

  it('colours what is around it', async () => {
    expect(await tokensOf(language, file)).toContainEqual(token);
  });
});

it('takes NOTE for a comment only outside a cue', async () => {
  const tokens = await tokensOf('webvtt', 'WEBVTT\n\nNOTE a\nb\n\n00:01.000 --> 00:02.000\nNOTE <b>c</b>');
  expect(tokens).toContainEqual(['b', 'comment.block.webvtt']);
  expect(tokens).toContainEqual(['<b>', 'entity.name.tag.webvtt']);
});

it("makes one token of each line of an N'Ko file, whatever else the line holds", async () => {
  const line = `BBC (${GOOD}) 12 «${BAD}» \u07C1\u07F8 "${GOOD}".`;
  expect(await tokensOf('nko', `${line}\nA note`)).toEqual([
    [line, 'meta.line.nko'],
    ['A note', 'text.nko'],
  ]);
});
