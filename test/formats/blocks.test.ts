import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readInBlocks } from '../../server/src/formats/blocks.ts';
import type { Reading } from '../../server/src/formats/format.ts';
import { A, KA, NA, open, twinsOf } from '../support/reading.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const BLOCK_LENGTH = 300;
const LINES = Array.from({ length: 200 }, (_, index) => `${A} ${KA} ${index}`);

const placed = ({ segments }: Reading) =>
  segments.map(({ text, tier, source }) => [tier, text, source.rangeOf({ start: 0, end: text.length })]);

/** Reads some versions of a file in turn, and says how much of the last was read. */
async function readVersions(fileName: string, versions: string[], blockLength = BLOCK_LENGTH) {
  let last;
  for (const file of versions) {
    const { reader } = await open(fileName, file);
    const whole = reader.read(file);
    const read = vi.spyOn(reader, 'read');
    const { reading, blocks } = readInBlocks(reader, file, last?.blocks, blockLength);
    expect(placed(reading)).toEqual(placed(whole));
    expect(twinsOf(reading)).toEqual(twinsOf(whole));
    last = { reading, blocks, charactersRead: read.mock.calls.reduce((sum, [text]) => sum + text.length, 0) };
  }
  return last;
}

describe('reading in blocks', () => {
  it.each(['text', 'markdown', 'nemo', 'audiofolder', 'commonvoice', 'audacity', 'kaldi'])(
    'reads only the neighbourhood of an edit again: %s',
    async (name) => {
      const { fileName, write } = TRANSCRIPTS[name];
      const typed = [3, 100, 101, 199].map((line) => write(LINES.with(line, `${A} ${KA} ${NA}${NA}`)));
      for (const file of typed) {
        expect((await readVersions(fileName, [write(LINES), file])).charactersRead).toBeLessThan(3 * BLOCK_LENGTH);
      }
    },
  );

  it('reads all rows again when the header changes', async () => {
    const table = (header: string) => `${header}\n${`${A} ${A},${KA} ${KA}\n`.repeat(100)}`;
    const { reading } = await readVersions('a.csv', [table('id,text'), table('text,id')]);
    expect(reading.segments.at(-1).text).toBe(`${A} ${A}`);
  });

  it('finds the twins of each row', async () => {
    const row = `${JSON.stringify({ text: `${A} ${KA}`, normalized_text: `${A} ${KA}` })}\n`;
    const { reading } = await readVersions('a.jsonl', [row.repeat(30), `\n${row.repeat(30)}`]);
    expect(reading.twins.at(-1).map(({ segment }) => reading.segments.indexOf(segment))).toEqual([58, 59]);
  });

  it('never cuts a run of one-word labels', async () => {
    const labels = Array.from({ length: 300 }, (_, at) => `${at}\t${at + 1}\t${KA}\n`).join('');
    expect((await readVersions('a.txt', [labels])).blocks.byStart.size).toBeGreaterThan(1);
  });

  it('cuts Markdown only where what follows stands alone', () => {
    const starts = ['', '', '- ', '  ', '    ', '> ', '2. ', '1. ', '# ', '| ', '[a]: ', `[${NA}]: `];
    const rests = ['', '', A, `*${KA}`, `[${NA}]`, `${A} | ${KA}`, '-|-', '```', '---', '===', '<pre>', '<div>', '`'];
    const line = fc.tuple(fc.constantFrom(...starts), fc.constantFrom(...rests)).map((parts) => parts.join(''));
    const file = fc.array(line, { minLength: 10, maxLength: 30 }).map((lines) => lines.join('\n'));
    return fc.assert(
      fc.asyncProperty(file, fc.integer({ min: 4, max: 40 }), async (text, size) => {
        await readVersions('a.md', [text.replaceAll(`[${NA}]: `, ''), text], size);
      }),
    );
  });
});
