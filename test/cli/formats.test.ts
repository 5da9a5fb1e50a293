// The command on each format, and on the files that have gone wrong for users of other tools.

import { statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';
import { asciiJson, textGrid, timed, TRANSCRIPTS, type TranscriptWriter, wordsOf } from '../support/transcripts.ts';

const utf16be = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
const elan = (value: string) =>
  TRANSCRIPTS.elan
    .write(['FIRST', 'second'])
    .replace('"a0"', '"a10"')
    .replace('FIRST', value)
    .replace('<TIER', '<!-- a > b --><TIER');

/** Each file, given its word, and where that word is, as `line:column-column` from 1. */
const CASES: Record<string, [file: (word: string) => string | Buffer, place: string]> = {
  'emoji.txt': [(word) => `😀😀 ${word}`, '1:6-10'],
  'line-ends.txt': [(word) => `a\r\nb\nc\r${word}`, '4:1-5'],
  'bom.srt': [(word) => `\uFEFF1\n00:00:01,000 --> 00:00:02,000\n${word}`, '3:1-5'],
  'direction-mark.srt': [(word) => `\u200F1\n00:00:01,000 --> 00:00:02,000\n${word}`, '3:1-5'],
  'escapes.jsonl': [(word) => asciiJson(`{"text": "a\\n${word}", "duration": 1.0}`), '1:14-38'],
  'utf16.TextGrid': [(word) => utf16be(textGrid({ a: timed([word]) })), '22:21-25'],
  'quotes.TextGrid': [(word) => textGrid({ a: timed([`say "x"\nxmin = 9 ! ${word}`, 'next']) }), '23:12-16'],
  'order.eaf': [(word) => elan(`&apos; ${word}`), '14:42-46'],
  'quotes.tsv': [(word) => `path\tsentence\na.mp3\t"${GOOD}\nb.mp3\t${word}`, '3:7-11'],
  'logical-order.vtt': [(word) => `WEBVTT\n\n00:01.000 --> 00:02.000\n${GOOD} ${word} ${GOOD}`, '4:5-9'],
};

const WRITERS = Object.values<TranscriptWriter>(TRANSCRIPTS);
const inEveryFormat = (lines: readonly string[]) =>
  Object.fromEntries(WRITERS.map(({ fileName, write }) => [fileName, write(lines)]));
const textsIn = (folder: ReturnType<typeof folderWith>) =>
  Object.fromEntries(WRITERS.map(({ fileName }) => [fileName, folder.text(fileName)]));

describe('awkward files', () => {
  const folderOfCases = () =>
    folderWith(Object.fromEntries(Object.entries(CASES).map(([name, [file]]) => [name, file(BAD)])));

  it('are found in their folder and flagged at the word', () => {
    const { json, status } = nko(['check', '--quick', '--format', 'json', '.'], { cwd: folderOfCases().root });
    const errors = json.filter(({ rule }) => rule === 'duplicate-mark');
    expect([status, errors.length]).toEqual([1, Object.keys(CASES).length]);
    for (const { file, line, column, endColumn } of errors) {
      const [wordLine, wordStart, wordEnd] = CASES[file]![1].split(/[:-]/).map(Number);
      expect({ file, line, isWithin: wordStart! <= column && endColumn <= wordEnd! }).toEqual({
        file,
        line: wordLine,
        isWithin: true,
      });
    }
  });

  it('lose one mark to a fix, and are not written a second time', () => {
    const folder = folderOfCases();
    const versions = () => folder.list().map((name) => statSync(folder.path(name), { bigint: true }).ctimeNs);
    expect(nko(['check', '--quick', '--fix', folder.root]).status).toBe(0);
    for (const [name, [file]] of Object.entries(CASES))
      expect(folder.bytes(name), name).toEqual(Buffer.from(file(GOOD)));
    const fixed = versions();
    nko(['check', '--quick', '--fix', folder.root]);
    expect(versions()).toEqual(fixed);
  });
});

describe('every format', () => {
  it('reports a slip once, and fixes it in every copy', () => {
    const folder = folderWith(inEveryFormat([`${SENTENCES[0]} ${BAD}`, SENTENCES[1]!]));
    const { json } = nko(['check', '--quick', '--format', 'json', '.'], { cwd: folder.root });
    expect(json.filter(({ severity }) => severity === 'error').map(({ file }) => file)).toEqual(folder.list());
    nko(['check', '--quick', '--fix', folder.root]);
    expect(textsIn(folder)).toEqual(inEveryFormat([`${SENTENCES[0]} ${GOOD}`, SENTENCES[1]!]));
  });

  it('is stripped in place', () => {
    const folder = folderWith(inEveryFormat(SENTENCES));
    expect(nko(['strip', '--write', folder.root]).status).toBe(0);
    expect(textsIn(folder)).toEqual(inEveryFormat(SENTENCES.map(stripTones)));
  });

  it('is restored exactly as plain text is, word tiers and copies included', () => {
    const bare = SENTENCES.map(stripTones);
    const tiers = (lines: string[]) => textGrid({ words: timed(lines).flatMap(wordsOf), sentences: timed(lines) });
    const folder = folderWith({ ...inEveryFormat(bare), 'both.TextGrid': tiers(bare) });
    expect(nko(['restore', '--write', folder.root]).status).toBe(0);
    const restored = folder.text('a.txt').trimEnd().split('\n');
    expect(restored).not.toEqual(bare);
    expect(textsIn(folder)).toEqual(inEveryFormat(restored));
    expect(folder.text('both.TextGrid')).toBe(tiers(restored));
  });
});

describe('text that is not read', () => {
  it('is remarked on where the user may expect otherwise', () => {
    const folder = folderWith({
      'a.json': '{"audio_filepath": "a.wav", "text_filepath": "a.txt"}\n',
      text: SENTENCES.join('\n'),
    });
    const { stderr, status } = nko(['check', '--quick', '.'], { cwd: folder.root });
    expect([status, stderr]).toEqual([0, expect.stringMatching(/a\.json: .*text_filepath[^]*text: .*Kaldi/)]);
  });
});

describe('malformed files', () => {
  it('are named with line and cause, and never written', () => {
    const files = {
      'a.eaf': elan(`${BAD} & b`),
      'a.json': `{\n"a": "${BAD}"\n"b": 1}`,
      'a.TextGrid': textGrid({ a: timed([BAD]) }).replace('size = 2', 'size = 3'),
      'a.vtt': `WEBVTT\n\n00:01.000 --> 00:\n${BAD}`,
      'binary.TextGrid': 'ooBinaryFile\bTextGrid\0\0',
      'nul.txt': `${BAD}\na\0`,
    };
    const folder = folderWith(files);
    const { status, stderr } = nko(['check', '--quick', '--fix', '.'], { cwd: folder.root });
    expect(status).toBe(2);
    for (const cause of [
      /a\.eaf:14\b.*&amp;/,
      /a\.json:3\b.*comma/,
      /a\.TextGrid:22\b.*ends/,
      /a\.vtt:3\b.*times/,
      /binary TextGrid/,
      /nul\.txt:2:2: .*NUL/,
    ]) {
      expect(stderr).toMatch(cause);
    }
    for (const [name, text] of Object.entries(files)) expect(folder.text(name)).toBe(text);
  });

  it('keep a bad row as it is while the other rows are fixed', () => {
    const manifest = (word: string) => `{"text": "${word}"}\n{"text": "${BAD}\n{"text": "${word}"}\n`;
    const table = (word: string) => `id,text\n1,"${BAD}\n2,${word}\n`;
    const folder = folderWith({ 'a.jsonl': manifest(BAD), 'a.csv': table(BAD) });
    const { stderr } = nko(['check', '--quick', '--fix', '.'], { cwd: folder.root });
    expect(stderr).toMatch(/a\.csv:2\b[^]*a\.jsonl:2\b/);
    expect([folder.text('a.jsonl'), folder.text('a.csv')]).toEqual([manifest(GOOD), table(GOOD)]);
  });
});
