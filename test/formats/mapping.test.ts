import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { differences } from '../../server/src/formats/mapping/differences.ts';
import { applyEdits } from '../../server/src/script/span.ts';
import { BAD, GOOD, hex } from '../support/nko.ts';
import { BARE_KA, edited, KA, read } from '../support/reading.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

describe('differences', () => {
  it('touches only the marks when tones change', () => {
    expect(differences(hex('07D3 07CA 07DE 07CA 07F2 07EB'), hex('07D3 07CA 07EC 07DE 07CA 07EC 07F2'))).toEqual([
      { start: 2, end: 2, text: '\u07EC' },
      { start: 4, end: 6, text: '\u07EC\u07F2' },
    ]);
  });

  it('turns any text into any other, and never splits an emoji', () => {
    const text = fc.string({ unit: fc.constantFrom(...'\u07D3\u07CA\u07EB\u07F2 a😀😁𝄀') });
    fc.assert(
      fc.property(text, text, (before, after) => {
        const edits = differences(before, after);
        expect(applyEdits(before, edits)).toBe(after);
        for (const edit of edits) expect(edit.text).not.toMatch(/\p{Surrogate}/u);
      }),
    );
  });
});

describe('a new mark is spelled like its letter', () => {
  it.each([
    [String.raw`\u07de\u07ca`, String.raw`\u07ec`],
    [String.raw`\u07DE\u07CA`, String.raw`\u07EC`],
    [String.raw`\u07de` + '\u07CA', '\u07EC'],
  ])('in JSON after %s', async (word, mark) => {
    expect(await edited('a.json', `["${word}"]`, BARE_KA, KA)).toBe(`["${word}${mark}"]`);
  });

  it.each([
    ['&#x7DE;&#x7CA;', '&#x7EC;'],
    ['&#x07de;&#x07ca;', '&#x07ec;'],
    ['&#2014;&#1994;', '&#2028;'],
    ['&#2014;\u07CA', '\u07EC'],
  ])('in markup after %s', async (word, mark) => {
    for (const { fileName, write } of [TRANSCRIPTS.elan, TRANSCRIPTS.webvtt, TRANSCRIPTS.srt, TRANSCRIPTS.markdown]) {
      const file = (text: string) => write(['TEXT']).replace('TEXT', text);
      expect(await edited(fileName, file(word), BARE_KA, KA)).toBe(file(word + mark));
    }
  });
});

describe('markup inside a word', () => {
  const cue = (text: string) => `WEBVTT\n\n00:01.000 --> 00:02.000\n${text}`;

  it('keeps its place, and a mark stays with its letter', async () => {
    expect(await edited('a.vtt', cue('\u07DE<b>\u07CA</b>'), BARE_KA, KA)).toBe(cue('\u07DE<b>\u07CA\u07EC</b>'));
    expect(await edited('a.md', '\u07D3**\u07CA\u07EB\u07EB**', BAD, GOOD)).toBe('\u07D3**\u07CA\u07EB**');
  });

  it('survives when the whole word is replaced', async () => {
    expect(await edited('a.vtt', cue('\u07DE<b>\u07CA</b>'), BARE_KA, 'k<a')).toBe(cue('k&lt;a<b></b>'));
  });

  it('is inside the range of the word, but holds no offset of the text', async () => {
    const { source } = (await read('a.md', '\u07DE**\u07CA**')).segments[0]!;
    expect(source.rangeOf({ start: 0, end: 2 })).toEqual({ start: 0, end: 4 });
    expect([2, 3].map((offset) => source.offsetAt(offset))).toEqual([undefined, 1]);
  });
});
