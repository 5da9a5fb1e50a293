import { describe, expect, it } from 'vitest';
import { A, BARE_A, BARE_KA, faultsOf, KA, NA, read, seconds, textsOf, twinsOf } from '../support/reading.ts';

const PHRASE = `${A} ${KA}`;
const vtt = (...blocks: string[]) => ['WEBVTT', ...blocks].join('\n\n');
const cue = (text: string, start = 1, end = 2) => `00:0${start}.000 --> 00:0${end}.000\n${text}`;

describe('WebVTT', () => {
  it('reads neither header, notes, styles, identifiers, settings nor voices', async () => {
    const file = [
      `WEBVTT ${NA}\nLanguage: ${NA}`,
      `NOTE ${NA}\n${NA}`,
      `STYLE\n::cue(#${NA}) {}`,
      `${NA}\n00:01.000 --> 01:00:02.500 region:${NA}\n<v.loud ${NA}>${A}&nbsp;&rlm;\n${KA}`,
    ].join('\n\n');
    expect(await read('a.vtt', file)).toMatchObject({
      segments: [{ text: `${A}\u00A0\u200F\n${KA}`, speaker: NA, time: seconds(1, 3602.5) }],
      faults: [],
    });
  });

  it('gives each speaker of a cue a segment', async () => {
    const { segments } = await read('a.vtt', vtt(cue(`<v Awa>${PHRASE}\n<v Musa>${PHRASE}`)));
    expect(segments.map(({ speaker }) => speaker)).toEqual(['Awa', 'Musa']);
  });

  it('takes word times from inline times', async () => {
    const { segments } = await read('a.vtt', vtt(cue(`${A}<00:00:01.500><c> ${KA}</c>`)));
    expect(segments[0]!.timedSpans!()).toEqual([
      { start: 0, end: 2, ...seconds(1, 1.5) },
      { start: 2, end: 6, ...seconds(1.5, 2) },
    ]);
  });

  it('joins one-word cues', async () => {
    expect(await textsOf('a.vtt', vtt(cue(A), cue(KA, 2, 3)))).toEqual([PHRASE]);
  });

  it('links the lines that rolling captions repeat', async () => {
    const file = vtt(
      cue(` \n${A}<00:00:01.500><c> ${KA}</c>`),
      `00:02.000 --> 00:02.010\n${PHRASE}\n `,
      `00:02.010 --> 00:04.000\n${BARE_A} ${BARE_KA}\n${NA} ${NA}`,
    );
    const reading = await read('a.vtt', file);
    expect(reading.segments.map(({ isCopy }) => isCopy === true)).toEqual([false, true, false, false]);
    expect(twinsOf(reading)).toEqual([
      [`:${A}`, `:${A}`, `:${BARE_A}`],
      [`:${KA}`, `:${KA}`, `:${BARE_KA}`],
    ]);
  });

  it('does not link a phrase that is said twice', async () => {
    expect((await read('a.vtt', vtt(cue(PHRASE), cue(PHRASE, 2, 3)))).twins).toEqual([]);
  });

  it.each([
    [cue(PHRASE), 'file 1: A WebVTT file must start with "WEBVTT".'],
    [vtt(`00:01.000 --> 00:\n${PHRASE}`), 'file 3: These are not the times'],
    [vtt(`00:01.000 -> 00:02.000\n${PHRASE}`), 'file 3: These are not the times'],
  ])('finds fault with %j, and still gives its text', async (file, fault) => {
    expect(await faultsOf('a.vtt', file)).toEqual([expect.stringContaining(fault)]);
    expect(await textsOf('a.vtt', file)).toEqual([PHRASE]);
  });
});

describe('SubRip', () => {
  it('anchors on timing lines, however loose the rest', async () => {
    const file = `\u200F1\n00:00:01 --> 00:00:02,04 X1:40\n{\\an8}<font color="red">${A}</font>\n\n${KA}\n2\n0:00:05.5-->0:00:06.5\n${PHRASE} --> a < b`;
    expect(await read('a.srt', file)).toMatchObject({
      segments: [
        { text: `${A}\n${KA}`, time: seconds(1, 2.04) },
        { text: `${PHRASE} --> a < b`, time: seconds(5.5, 6.5) },
      ],
      faults: [],
    });
  });

  it('keeps the words around a line-break tag apart', async () => {
    expect(await textsOf('a.srt', `00:00:01,000 --> 00:00:02,000\n${A}<br>${KA}`)).toEqual([PHRASE]);
  });

  it('finds fault with a file that has no cue', async () => {
    expect(await faultsOf('a.srt', PHRASE)).toEqual([expect.stringMatching(/^file 1: No line gives times/)]);
  });
});

it.each(['a.srt', 'a.vtt'])('%s has text that is typed straight after the times', async (fileName) => {
  const file = `WEBVTT\n\n00:01.000 --> 00:02.000 region:${NA} ${A} ${KA}\n00:05.000 --> 00:06.000\n${KA} ${A}\n`;
  expect(await textsOf(fileName, file)).toEqual([`${A} ${KA}`, `${KA} ${A}`]);
});
