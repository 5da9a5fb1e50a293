import { expect, test } from 'vitest';
import { lexiconOf } from '../../server/src/prior/lexicon/lexicon.ts';
import { readingsTable } from '../../server/src/prior/lexicon/readings.ts';
import { spellingsTable } from '../../server/src/prior/lexicon/spellings.ts';

function lexiconWith(...corpora) {
  const counts = corpora.map((corpus) => new Map(Object.entries(corpus)));
  return lexiconOf({
    spellings: counts.map((each) => () => spellingsTable(each)),
    readings: counts.map((each) => () => readingsTable(each, 'manding')),
  });
}

const lexicon = lexiconWith({ ߓߊ߯ߙߊ: 6, ߓߊ߯ߙߊ߫: 2, ߓߟߏ: 9, ߓߐ߬ߟߐ: 1, ߓߟߐ: 2, ߞߋߟߋ߲߫: 4, ߞߊߞߊߟߊ: 1, ߞߊߟߊ: 1, ߣߊ߬: 1, ߠߊ߬: 5 });

test('finds a word under any tones, mark order or stretching', () => {
  expect(['ߓߊߙߊ߬', 'ߞߋߟߋ\u07EB\u07F2', 'ߓߺߟߏ', 'ߓߊߙ'].map(lexicon.timesSeen)).toEqual([8, 4, 9, 0]);
  expect(lexicon.knows('ߓߊߙ')).toBe(false);
});

test('lists spellings by their share, adding up several tables', () => {
  expect(lexiconWith({ ߓߊ: 1, ߓߊ߬: 2 }, { ߓߊ: 5 }).spellingsOf('ߓߊ߫')).toEqual([
    { text: 'ߓߊ', probability: 0.75 },
    { text: 'ߓߊ߬', probability: 0.25 },
  ]);
});

test.each([
  ['a wrong letter', 'ߓߊߙߌ', 'ߓߊ߯ߙߊ'],
  ['a wrong letter, keeping tones that the word can have', 'ߔߊ߯ߙߊ߫', 'ߓߊ߯ߙߊ߫'],
  ['a missing mark', 'ߞߋߟߋ', 'ߞߋߟߋ߲߫'],
  ['a letter too many', 'ߓߟߏߛ', 'ߓߟߏ'],
  ['swapped letters', 'ߟߓߏ', 'ߓߟߏ'],
  ['two slips', 'ߓߊߊߙߊߛ', 'ߓߊ߯ߙߊ'],
  ["a recogniser's spelling", 'ߞߋߋߟߋߣ', 'ߞߋߟߋ߲߫'],
])('mends %s', (_, typed, expected) => {
  expect(lexicon.nearSpellings(typed, 1)).toEqual([expected]);
});

test('completes a prefix, commonest first', () => {
  expect(lexicon.completions('ߓ', 2)).toEqual(['ߓߟߏ', 'ߓߊ߯ߙߊ']);
  expect(lexicon.completions('ߛ', 2)).toEqual([]);
});

test.each([
  ['a long vowel', 'ߓߊߊ߯ߙߊ߫', 'ߓߊ߯ߙߊ߫'],
  ['a nasal vowel', 'ߞߋߟߋ߫ߣ', 'ߞߋߟߋ߲߫'],
  ['like tones', 'ߓߐߟߐ߫', 'ߓߟߐ߫'],
  ['unlike tones', 'ߓߐ߬ߟߐ', 'ߓߐ߬ߟߐ'],
  ['a word that writers leave uncontracted', 'ߞߊߟߊ', 'ߞߊߟߊ'],
  ['an unseen word', 'ߛߎߙߎߕߊߊ߯ߣߞߌ', 'ߛߙߎߕߊ߲߯ߞߌ'],
  ['a letter with a commoner twin', 'ߣߊ߬', 'ߣߊ߬'],
  ['a standard word, byte for byte', 'ߞߺߋߟߋ\u07EB\u07F2', 'ߞߺߋߟߋ\u07EB\u07F2'],
])('respells %s', (_, word, expected) => {
  expect(lexicon.standardSpelling(word)).toBe(expected);
});

test('never offers a word that only the readings have', () => {
  const readings = [() => readingsTable(new Map([['ߓߟߏ', 1]]), 'manding')];
  expect(lexiconOf({ spellings: [], readings }).nearSpellings('ߓߏߟߏ', 1)).toEqual([]);
});
