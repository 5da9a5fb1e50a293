import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInBlocks } from '../../server/src/formats/blocks.ts';
import type { Reading } from '../../server/src/formats/format.ts';
import { stripTones, withTones } from '../../server/src/script/marking.ts';
import { applyEdits, shift } from '../../server/src/script/span.ts';
import { TONES } from '../../server/src/script/tones.ts';
import { splitWords } from '../../server/src/script/words.ts';
import { open, read, replaceIn } from '../support/reading.ts';
import { TRANSCRIPTS, type TranscriptWriter } from '../support/transcripts.ts';

const RUNS = { numRuns: 30 };

const syllable = fc
  .tuple(
    fc.constantFrom(...'\u07D3\u07DE\u07E3'),
    fc.constantFrom(...'\u07CA\u07CC\u07D0'),
    fc.constantFrom('', '\u07F2'),
    fc.constantFrom(...TONES),
  )
  .map((parts) => parts.join(''));
const word = fc.array(syllable, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
const awkward = fc.constantFrom(
  '"',
  '""',
  "'",
  ',',
  ';',
  '&',
  '&amp;',
  '<b>',
  '\\',
  '\\u07ca',
  '*',
  '[a]',
  '😀',
  'é',
  '!',
  '|',
);
const line = fc
  .tuple(word, fc.array(fc.oneof(word, word, awkward), { maxLength: 6 }), word)
  .map(([first, middle, last]) => [first, ...middle, last].join(' '));
const lines = fc.array(line, { minLength: 1, maxLength: 5 });
const lineEnd = fc.constantFrom('\n', '\r\n', '\r');

const spokenText = ({ segments }: Reading) =>
  segments
    .filter((segment) => !segment.isCopy)
    .map((segment) => segment.text.trim())
    .join(' ');

describe.each(Object.entries<TranscriptWriter>(TRANSCRIPTS))('%s', (_, { fileName, format, copies = 1, write }) => {
  const written = (given: string[], end: string) => write(given).replaceAll('\n', end);

  it('is recognised, and gives back the text that was written', () =>
    fc.assert(
      fc.asyncProperty(lines, lineEnd, async (given, end) => {
        const file = written(given, end);
        const opened = await open(fileName, file);
        const reading = opened.reader.read(file);
        expect(opened.format).toBe(format);
        expect(reading.faults).toEqual([]);
        // A word tier takes these two for signs of silence.
        const spoken = (text: string) => text.replace(/ (<b>|\*|\[a\])(?= )/g, '');
        expect(spoken(spokenText(reading))).toBe(spoken(given.join(' ')));
        const words = splitWords(given.join(' '));
        expect(reading.twins.map((group) => group.length)).toEqual(copies > 1 ? words.map(() => copies) : []);
      }),
      RUNS,
    ));

  it('changes the tones and no other byte', () =>
    fc.assert(
      fc.asyncProperty(lines, lineEnd, fc.array(fc.constantFrom(...TONES)), async (given, end, tones) => {
        const retone = (text: string) => text.replace(/[\u07CA-\u07F2]+/g, (letters) => withTones(letters, tones));
        const file = written(given, end);
        const edits = (await read(fileName, file)).segments.flatMap(({ text, source }) =>
          source.edit(splitWords(text).map((word) => ({ ...word, text: retone(word.text) }))),
        );
        expect(applyEdits(file, edits)).toBe(written(given.map(retone), end));
      }),
      RUNS,
    ));

  it('takes a change to a whole segment as changes to its marks', () =>
    fc.assert(
      fc.asyncProperty(lines, async (given) => {
        const file = write(given);
        const edits = (await read(fileName, file)).segments.flatMap(({ text, source }) =>
          source.edit([{ start: 0, end: text.length, text: stripTones(text) }]),
        );
        expect(applyEdits(file, edits)).toBe(write(given.map(stripTones)));
      }),
      RUNS,
    ));

  it('escapes any new text', () =>
    fc.assert(
      fc.asyncProperty(lines, fc.array(awkward, { minLength: 1, maxLength: 3 }), async (given, signs) => {
        const replacement = `\u07CA${signs.join('')}\u07CA`;
        const file = write(given);
        const before = await read(fileName, file);
        const after = await read(fileName, replaceIn(file, before, /[\u07CA-\u07F2]+/, replacement));
        expect(after.faults).toEqual([]);
        expect(spokenText(after)).toBe(spokenText(before).replace(/[\u07CA-\u07F2]+/g, () => replacement));
      }),
      RUNS,
    ));

  it('maps each word to the source and back', () =>
    fc.assert(
      fc.asyncProperty(lines, async (given) => {
        for (const { text, source } of (await read(fileName, write(given))).segments) {
          for (const word of splitWords(text)) {
            const range = source.rangeOf(word);
            expect([source.offsetAt(range.start), source.offsetAt(range.end)]).toEqual([word.start, word.end]);
          }
          expect(source.offsetAt(-1)).toBeUndefined();
        }
      }),
      RUNS,
    ));

  const damage = fc.array(
    fc.tuple(
      fc.nat(),
      fc.nat(8),
      fc.oneof(awkward, word, lineEnd, fc.constantFrom(...'<>{}[]:\t\\', '-->', '\\u07', '<![CDATA[')),
    ),
    { minLength: 1, maxLength: 5 },
  );
  const withCut = (file: string, [place, length, text]: [number, number, string]) => {
    const at = place % (file.length + 1);
    return file.slice(0, at) + text + file.slice(at + length);
  };
  const damaged = fc.tuple(lines, damage).map(([given, cuts]) => cuts.reduce(withCut, write(given)));

  it('survives damage, and what it still reads is where it says', () =>
    fc.assert(
      fc.asyncProperty(damaged, async (file) => {
        const reading = await read(fileName, file);
        for (const { start, end } of reading.faults)
          expect(0 <= start && start <= end && end <= file.length).toBe(true);
        for (const group of reading.twins) expect(group.length).toBeGreaterThan(1);
        for (const { text, source } of reading.segments) {
          for (const { 0: letter, index } of text.matchAll(/[\u07C0-\u07FF]/g)) {
            const { start, end } = source.rangeOf({ start: index, end: index + 1 });
            expect(file.slice(start, end)).toMatch(new RegExp(`^(${letter}|\\\\u07..|&#\\w+;?)$`));
          }
        }
      }),
    ));

  const summary = ({ segments, faults }: Reading, offset = 0) => [
    ...segments.map(({ text, source, tier, time, record }) => ({
      ...shift(source.rangeOf({ start: 0, end: text.length }), offset),
      text,
      tier,
      time,
      record: record && shift(record, offset),
    })),
    ...faults.map((fault) => shift(fault, offset)),
  ];

  if (!['text', 'markdown', 'jsonl', 'csv', 'kaldi', 'audacity'].includes(format)) return;

  it('reads the same in blocks as whole, after each of some edits', () =>
    fc.assert(
      fc.asyncProperty(
        lines,
        lines,
        lineEnd,
        damage,
        fc.integer({ min: 4, max: 90 }),
        async (a, b, end, cuts, size) => {
          let file = written([...a, ...b], end);
          let blocks;
          for (const cut of [[0, 0, ''], ...cuts]) {
            file = withCut(file, cut);
            const { reader, format: detected } = await open(fileName, file);
            fc.pre(detected === format);
            const inBlocks = readInBlocks(reader, file, blocks, size);
            const whole = reader.read(file);
            expect(summary(inBlocks.reading)).toEqual(summary(whole));
            expect(replaceIn(file, inBlocks.reading, /\u07CA/, 'a')).toBe(replaceIn(file, whole, /\u07CA/, 'a'));
            ({ blocks } = inBlocks);
          }
        },
      ),
      RUNS,
    ));

  if (format === 'markdown') return;

  it('reads the same in pieces as whole, even damaged', () =>
    fc.assert(
      fc.asyncProperty(damaged, fc.integer({ min: 1, max: 60 }), async (file, size) => {
        const { reader } = await open(fileName, file);
        fc.pre(reader.wholeRecords !== undefined);
        const pieces = [];
        for (let start = 0, end = size; start < file.length; end += size) {
          const length = end < file.length ? reader.wholeRecords!(file.slice(start, end)) : file.length - start;
          pieces.push(...summary(reader.read(file.slice(start, start + length)), start));
          start += length;
        }
        const byStart = (a: { start: number }, b: { start: number }) => a.start - b.start;
        expect(pieces.sort(byStart)).toEqual(summary(await read(fileName, file), 0).sort(byStart));
      }),
    ));
});
