import { describe, expect, it } from 'vitest';
import { isTranscriptPath, openReader } from '../../server/src/formats/registry.ts';
import { A, edited, inCorpus, KA, NA, open, read, textsOf } from '../support/reading.ts';
import { TRANSCRIPTS, type TranscriptWriter } from '../support/transcripts.ts';

const LINES = [`${A} ${KA}`, `${KA} ${NA}`];
const WRITERS = Object.values<TranscriptWriter>(TRANSCRIPTS);

describe('choosing a format', () => {
  it.each(WRITERS.filter(({ format }) => !['kaldi', 'markdown'].includes(format)))(
    'knows $fileName by content alone, and by its name in capitals',
    async ({ fileName, format, write }) => {
      for (const name of ['-', 'notes.txt', fileName.toUpperCase()]) {
        expect((await open(name, write(LINES))).format).toBe(format);
      }
    },
  );

  it.each([
    `1\t${A} ${KA}\n2\t${NA}\n`,
    `[8770-10090]\n${A}\n`,
    `[[${A}]] ${KA}`,
    `{${A}} ${KA}`,
    `A text, then ${A}\n`,
    `["${A}"] ${KA}`,
    `${A}\n${KA}\n{"a": 1}\n{"a": 2}\n`,
    `WEBVTT is a format\n${A}\n`,
    `Speaker; text\n${A} ${KA}\n`,
    `1\t1\t${A}\n${NA}\n2\t1\t${KA}\n`,
    '',
  ])('takes %j for plain text', async (file) => expect((await open('a.txt', file)).format).toBe('text'));

  it.each([
    ['jsonl', `{"text": "a"}\n{"text": "b"}\n`],
    ['jsonl', `{"audio_filepath": "a.wav", "text": "a"}`],
    ['jsonl', `not a row\n{"text": "a"}\n{"text": "b"}\n`],
    ['json', `{"audio_filepath": "a.wav",\n "text": "a"}`],
    ['json', `[\n{"text": "a"},\n{"text": "b"}\n]`],
    ['json', `broken`],
  ])('takes a .json file for %s when it is %j', async (format, file) => {
    expect((await open('a.json', file)).format).toBe(format);
  });

  it('obeys a given name, and lists the names for a wrong one', async () => {
    const context = { path: inCorpus('Untitled-1'), tiers: [], sibling: () => undefined };
    expect((await openReader(context, 'WEBVTT', 'markdown')).format).toBe('markdown');
    await expect(openReader(context, '', 'word')).rejects.toThrow(/"word".*webvtt/);
  });

  it('says which files a folder run reads', () => {
    expect(['a/text', 'a.lab', 'a.nko', 'a.fac', 'A.TEXTGRID', 'a.ndjson'].filter(isTranscriptPath)).toHaveLength(6);
    expect(['wav.scp', 'segments', 'a.wav', 'a.pfsx', 'context'].filter(isTranscriptPath)).toEqual([]);
  });
});

describe.each(WRITERS)('$fileName', ({ fileName, write }) => {
  it('leaves a URL alone', async () => {
    const lines = (word: string) => [`${word} https://example.org/${KA} www.example.org/${KA} ${word}`];
    expect(await edited(fileName, write(lines(KA)), KA, NA)).toBe(write(lines(NA)));
  });

  it("gives Latin text only when any script is asked for, and takes N'Ko in its place", async () => {
    const file = write(["k'a n\u025B", 'a ka']);
    expect(await textsOf(fileName, file)).toEqual([]);
    const options = { anyScript: true, tiers: fileName === 'a.json' ? ['line'] : [] };
    expect(await edited(fileName, file, /[^\s]+/, KA, options)).toBe(
      // A word that is all ASCII does not show that its file uses references.
      fileName === 'references.eaf'
        ? TRANSCRIPTS.elan.write([`${KA} #`, `${KA} ${KA}`]).replace('#', '&#x7DE;&#x7CA;&#x7EC;')
        : write([`${KA} ${KA}`, `${KA} ${KA}`]),
    );
  });

  it('finds nothing wrong with an empty file', async () => {
    expect(await read(fileName, '')).toMatchObject({ segments: [], faults: [], twins: [] });
  });
});
