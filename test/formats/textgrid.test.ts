import { describe, expect, it } from 'vitest';
import { A, BARE_KA, faultsOf, KA, NA, read, seconds, textsOf, twinsOf } from '../support/reading.ts';
import { textGrid, timed, wordsOf } from '../support/transcripts.ts';

const SENTENCES = timed([`${A} ${KA} ${NA}`, `${NA} ${A}`]);
const TEXTS = SENTENCES.map(({ text }) => text);

describe('TextGrid', () => {
  it('reads tokens, not lines: comments, odd numbers, the old header and point tiers', async () => {
    const file = `File type = "ooTextFile short"\n"TextGrid" -0 9 <exists> 2 ! "${NA}" 7
      item[1]: "IntervalTier" "${NA}" 0 9 1 intervals [1] 1e-05 2 "${A} ""${KA}"""
      "TextTier" "" 0 9 1 4.5 "${KA} ${A}"`;
    expect(await read('a.TextGrid', file)).toMatchObject({
      segments: [
        { text: `${A} "${KA}"`, tier: NA, time: seconds(0.00001, 2) },
        { text: `${KA} ${A}`, tier: '', time: seconds(4.5, 4.5) },
      ],
      faults: [],
    });
  });

  it('joins a word tier into phrases, and links its words to the sentence tier', async () => {
    const words = SENTENCES.flatMap(wordsOf).with(1, { ...wordsOf(SENTENCES[0]!)[1]!, text: BARE_KA });
    const reading = await read('a.TextGrid', textGrid({ w: words, s: SENTENCES }));
    expect(reading.segments.map(({ text }) => text)).toEqual([`${A} ${BARE_KA} ${NA}`, TEXTS[1], ...TEXTS]);
    expect(twinsOf(reading)).toEqual(
      [A, KA, NA, NA, A].map((word) => [`s:${word}`, `w:${word === KA ? BARE_KA : word}`]),
    );
  });

  it('links neither two speakers nor a tier that says something else', async () => {
    const gloss = SENTENCES.map((sentence) => ({ ...sentence, text: `${A} \u07D3\u07CC \u07D3\u07CE \u07D3\u07D0` }));
    const tiers = { 'Awa - words': SENTENCES, 'Musa - words': SENTENCES, gloss };
    expect((await read('a.TextGrid', textGrid(tiers))).twins).toEqual([]);
  });

  it('reads only the tiers that the settings name, or in any script the customary ones', async () => {
    const file = textGrid({
      Phrase: SENTENCES,
      'Phrase Free Translation': timed(['he came']),
      notes: timed([`${KA} ${KA}`]),
    });
    expect(await textsOf('a.TextGrid', file, { tiers: ['Notes'] })).toEqual([`${KA} ${KA}`]);
    expect(await textsOf('a.TextGrid', file, { anyScript: true })).toEqual(TEXTS);
  });

  describe.each(['long', 'short'] as const)('half-typed in the %s layout', (layout) => {
    const whole = textGrid({ [KA]: SENTENCES, [NA]: timed([`${KA} ${KA}`]) }, layout);
    it.each([
      ['a closing quote is missing', whole.replace(`${KA} ${NA}"`, `${KA} ${NA}`), /lacks its closing quote/],
      ['a time is missing', whole.replace('2.75', ''), /Expected a number/],
      ['there are more tiers than stated', whole.replace(/(<exists>\D*)2/, '$11'), /more tiers or items/],
      ['there are fewer', whole.replace(/(<exists>\D*)2/, '$1999999999999'), /ends before/],
    ])('%s', async (_, file, cause) => {
      expect(await faultsOf('a.TextGrid', file)).toEqual([expect.stringMatching(cause)]);
      expect(await textsOf('a.TextGrid', file)).toEqual([...TEXTS, `${KA} ${KA}`]);
    });
  });

  it.each([
    ['ooBinaryFile\bTextGrid', /binary/],
    ['"Praat chronological TextGrid text file"\n0 1', /chronological/],
    ['File type = "ooTextFile"\nObject class = "Pitch 1"', /class "TextGrid"/],
  ])('says what %j is', async (file, cause) => {
    expect(await faultsOf('a.TextGrid', file)).toEqual([expect.stringMatching(cause)]);
  });
});

it('links a word tier that is only partly done', async () => {
  const [sentence] = timed([`${A} ${KA} ${NA} ${KA} ${KA} ${KA} ${KA} ${KA}`]);
  const file = textGrid({ words: wordsOf(sentence).slice(0, 3), sentences: [sentence] });
  expect(twinsOf(await read('a.TextGrid', file))).toEqual(
    [A, KA, NA].map((word) => [`sentences:${word}`, `words:${word}`]),
  );
});
