import { cpSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILTIN_FOLDER, builtinPrior, networkPrior } from '../../server/src/prior/builtin.ts';
import { findStructural } from '../../server/src/rules/structural.ts';
import { UserError } from '../../server/src/runtime/errors.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { splitWords } from '../../server/src/script/words.ts';
import { folderWith } from '../support/folder.ts';
import { bestSpellings } from '../support/predictions.ts';
import { SENTENCES } from '../support/sentences.ts';

const SENTENCE = 'ߡߏ߬ߛߏ ߟߎ߬ ߦߋ߫ ߓߊ߯ߙߊ ߞߍ߫ ߟߊ߫ ߓߏ߲ ߞߣߐ߫.';

const prior = builtinPrior();
const bare = (text) => ({ text: stripTones(text), openWords: 'all' });
const predictOne = async (text, openWords = []) => (await prior.predict([{ text, openWords }]))[0];

test('restores an everyday sentence', async () => {
  expect(await bestSpellings(prior, stripTones(SENTENCE))).toEqual(splitWords(SENTENCE).map((word) => word.text));
});

test("restores a recogniser's spelling, with the mark of a long vowel on its second letter", async () => {
  const restored = await bestSpellings(prior, 'ߡߏߛߏ ߟߎ ߦߋ ߓߊߊߙߊ ߞߍ ߟߊ ߓߏߣ ߞߐߣߐ.');
  expect(restored[3]).toBe('ߓߊߊ߯ߙߊ');
  expect(`${restored.map(prior.lexicon.standardSpelling).join(' ')}.`).toBe(SENTENCE);
});

test("a word's own marks play no part, its neighbours' do, and an open word's do not", async () => {
  const [right, slipped] = ['ߊ߬ ߞߊ߬ ߖߌ ߡߌ߲߬', 'ߊ߬ ߞߊ߫ ߖߌ ߡߌ߲߬'];
  const spellings = async (text, open) => (await predictOne(text, open)).map((word) => word.spellings);
  const [a, b] = [await spellings(right), await spellings(slipped)];
  expect(b[1]).toEqual(a[1]);
  expect(b[2]).not.toEqual(a[2]);
  expect(await spellings(slipped, [1])).toEqual(await spellings(right, [1]));
});

test('a passage gets exactly the same result whatever shares its batch', async () => {
  const passages = [...SENTENCES, 'ߞߊ', '', SENTENCES.join(' ')].flatMap((text) => [
    bare(text),
    { text, openWords: [] },
  ]);
  const together = await prior.predict(passages);
  for (const [index, passage] of passages.entries()) expect(await prior.predict([passage])).toEqual([together[index]]);
});

test('a long passage is read in windows that leave no seam', async () => {
  const sentence = stripTones(SENTENCE);
  const expected = await bestSpellings(prior, sentence);
  expect(await bestSpellings(prior, `${sentence} `.repeat(40))).toEqual(Array(40).fill(expected).flat());
});

test('a word with no vowel, or too long to be a word, stays as it is', async () => {
  for (const text of ['ߞߡ', 'ߓߊ߬'.repeat(5000)]) {
    expect(await predictOne(text)).toMatchObject([{ spellings: [{ text, probability: 1 }], typedProbability: 1 }]);
  }
});

test('any text gets ranked spellings of its own letters, with no final mark inside a word', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ߊߊߌߒߓߟߴߑߺ߁ .\u07EB\u07EC\u07F2\u200D'), maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(text, async (passage) => {
      const predictions = await predictOne(passage);
      expect(predictions.map(({ word }) => word)).toEqual(splitWords(passage));
      for (const { word, spellings } of predictions) {
        const [texts, chances] = [spellings.map((each) => each.text), spellings.map((each) => each.probability)];
        expect(new Set(texts.map(stripTones))).toEqual(new Set([stripTones(word.text)]));
        expect(chances).toEqual(chances.toSorted((a, b) => b - a));
        expect(chances.reduce((a, b) => a + b)).toBeLessThan(1.000001);
        expect(findStructural(texts, new Set(['final-tone-inside-word'])).flat()).toEqual([]);
      }
    }),
  );
});

test('stops when cancelled', async () => {
  await expect(prior.predict([bare(SENTENCES[0])], AbortSignal.abort())).rejects.toThrow('aborted');
});

test('glosses a spelling in French', () => {
  expect(prior.lexicon.glossOf('ߓߊ߯ߙߊ')).toMatch(/besogne|travail|boulot/);
});

test.each(['context.onnx', 'vocabulary.bin', 'readings.bin'])('a damaged %s is an error for the user', async (file) => {
  const folder = folderWith();
  cpSync(BUILTIN_FOLDER, folder.root, { recursive: true });
  folder.write(file, folder.bytes(file).subarray(0, 1000));
  await expect(networkPrior(folder.root).predict([bare('ߞߊ')])).rejects.toThrow(UserError);
});

test('a missing word list is an error for the user, and only when it is needed', () => {
  const { lexicon } = networkPrior(folderWith().root);
  expect(() => lexicon.knows('ߞߊ')).toThrow(/spellings\.bin cannot be used/);
});

test('asked only for doubts, it gives the unlikely and the rare words that are typed, and no others', async () => {
  const passage = { text: `${SENTENCE.replace('ߦߋ߫', 'ߦߋ߰')} ߔߎߕߊߞߌߜߏ߫ ߔߎߕߊߞߌߜߋ߫`, openWords: [9] };
  const [full, brief] = await prior.predict([passage, { ...passage, wantsOnlyDoubts: true }]);
  const essence = ({ spellings, ...rest }) => ({ ...rest, best: spellings[0] });
  expect(brief.map(essence)).toEqual(expect.arrayContaining([full[2], full[8]].map(essence)));
  expect(brief.map(({ word }) => word)).not.toContainEqual(full[0].word);
  expect(brief.map(({ word }) => word)).not.toContainEqual(full[9].word);
});

test('the words of a long passage are placed where they stand in it', async () => {
  const text = `${SENTENCE}  `.repeat(60);
  expect((await predictOne(text)).map(({ word }) => word)).toEqual(splitWords(text));
});
