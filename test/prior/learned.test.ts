import { beforeAll, describe, expect, test } from 'vitest';
import { builtinPrior } from '../../server/src/prior/builtin.ts';
import { formatPriorFile } from '../../server/src/prior/learn/prior-file.ts';
import { learnFrom, parsePrior } from '../../server/src/prior/learned.ts';
import { UserError } from '../../server/src/runtime/errors.ts';
import { bestSpellings } from '../support/predictions.ts';
import { SENTENCES } from '../support/sentences.ts';

const typed = (text) => ({ text, openWords: [] });
const fileOf = async (lines, standalone) => formatPriorFile(await learnFrom(lines.map(typed), { standalone }));
const priorIn = (file) => parsePrior(Buffer.from(file), 'p.json');

test('an adapted prior learns a name and keeps its Manding', async () => {
  const lines = SENTENCES.map((sentence) => `ߖߎ߰ߓߊ߬ߕߌ߫ ߞߊ߲߫ ߞߏ߫ ${sentence}`);
  const prior = priorIn(await fileOf(lines, false));
  const text = 'ߖߎߓߊߕߌ ߦߋ ߞߊߙߊ߲ ߞߍ ߟߊ.';
  const [before, after] = [await bestSpellings(builtinPrior(), text), await bestSpellings(prior, text)];
  expect(before[0]).not.toBe('ߖߎ߰ߓߊ߬ߕߌ߫');
  expect(after).toEqual(['ߖߎ߰ߓߊ߬ߕߌ߫', ...before.slice(1)]);
  expect(['ߖߎߓߊߕߌ', 'ߓߟߏ'].map(prior.lexicon.knows)).toEqual([true, true]);
});

test('open words are not learned', async () => {
  const { spellings } = await learnFrom([{ text: 'ߓߊ߬ ߞߊ߫', openWords: [0] }], { standalone: true });
  expect([...spellings]).toEqual([['ߞߊ߫', 1]]);
});

describe('a standalone prior', () => {
  // A made-up language: the prefix is low, the rest high, and the particle takes the level of what follows it.
  const stems = [...'ߓߕߘߛߝ'].flatMap((consonant) => [...'ߊߋߌߎ'].map((vowel) => `${consonant}${vowel}${vowel}߫`));
  const lines = stems.flatMap((stem) => [`ߟߊ߬ ߡߏ߬${stem}`, `ߟߊ߫ ${stem}`]);
  let file;
  beforeAll(async () => {
    file = await fileOf(lines, true);
  });

  test('tones unseen words by their parts and their neighbours, each written vowel alone', async () => {
    expect(await bestSpellings(priorIn(file), 'ߟߊ ߡߏߞߐߐ')).toEqual(['ߟߊ߬', 'ߡߏ߬ߞߐߐ߫']);
    expect(await bestSpellings(priorIn(file), 'ߟߊ ߓߊߊ')).toEqual(['ߟߊ߫', 'ߓߊߊ߫']);
  });

  test('knows no Manding', () => {
    const { habits, lexicon } = priorIn(file);
    expect([habits, lexicon.knows('ߓߟߏ'), lexicon.standardSpelling('ߓߊߊ߫')]).toEqual(['plain', false, 'ߓߊߊ߫']);
  });

  test('is the same file every time', async () => {
    expect(await fileOf(lines, true)).toBe(file);
  });

  test('may have been saved with a byte order mark and other line ends', () => {
    expect(priorIn(`\uFEFF${file.replaceAll('\n', '\r\n')}`).lexicon.knows('ߟߊ')).toBe(true);
  });

  test.each([
    [{ format: 'other' }, 'p.json: not a prior'],
    [{ version: 99 }, 'p.json: a prior of version 99'],
    [{ weights: 'AAAA' }, 'p.json: the weights of the prior are damaged'],
    [{ strengths: [1] }, 'p.json: strengths'],
    [{ spellings: { latin: 1 } }, 'p.json: spellings.latin'],
    [{ spellings: { ߓߊ: -1 } }, 'p.json: spellings.ߓߊ'],
  ])('is refused with %j', (change, message) => {
    expect(() => priorIn(JSON.stringify({ ...JSON.parse(file), ...change }))).toThrow(message);
  });

  test('is refused when cut short', () => {
    for (const broken of ['', 'null', file.slice(0, 200)]) expect(() => priorIn(broken)).toThrow(UserError);
  });
});
