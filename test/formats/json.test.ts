import { describe, expect, it } from 'vitest';
import { BAD } from '../support/nko.ts';
import {
  A,
  BARE_A,
  BARE_KA,
  edited,
  faultsOf,
  inCorpus,
  KA,
  NA,
  read,
  seconds,
  textsOf,
  twinsOf,
} from '../support/reading.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const PHRASE = `${A} ${KA}`;
const readRow = (row: object, fileName = 'a.jsonl') => read(fileName, JSON.stringify(row));

describe('JSON', () => {
  it('finds text by its script, under any key and at any depth', async () => {
    const { segments } = await readRow({ kuma: A, title: { nqo: [KA, NA] }, [NA]: 'Latin' });
    expect(segments.map(({ tier, text }) => [tier, text])).toEqual([
      ['kuma', A],
      ['title.nqo', KA],
      ['title.nqo', NA],
    ]);
  });

  it('never takes an id, a path or a name for text', async () => {
    const keys = [
      'id',
      'utteranceId',
      'audio_filepath',
      'file_name',
      'text_filepath',
      'url',
      'speaker',
      'Speaker name',
      'uttid',
      'wavpath',
      'speaker_first_name',
    ];
    const row = {
      ...Object.fromEntries(keys.map((key) => [key, KA])),
      speakers: [{ name: KA }],
      a: `${KA}.wav`,
      b: `${KA}_01`,
      c: [`${A} ${KA}.eaf`, `clips/${KA}`, `spk-${KA}`, `${KA}-\u07C1`],
    };
    expect((await readRow(row)).segments).toEqual([]);
  });

  it("reads N'Ko under the name of a time, and both values of a repeated key", async () => {
    const file = `{"end": "${A}", "a": "${KA}", "a": "${NA} example.org"}`;
    expect(await textsOf('a.json', file)).toEqual([A, KA, `${NA} example.org`]);
  });

  it('takes records that are filed under their ids for one tier, and not for copies', async () => {
    const reading = await readRow({ utt1: { words: `${PHRASE} ${NA}` }, utt2: { words: PHRASE } }, 'a.json');
    expect(reading.segments.map(({ tier, isCopy }) => [tier, !!isCopy])).toEqual(Array(2).fill(['*.words', false]));
    expect(reading.twins).toEqual([]);
  });

  it('reads only the fields that the settings name', async () => {
    const file = JSON.stringify({ text: A, speaker: KA, translation: { nqo: NA } });
    expect(await textsOf('a.json', file, { tiers: ['speaker', 'translation'] })).toEqual([KA, NA]);
  });

  it('does not take an escaped backslash for an escape', async () => {
    expect(await textsOf('a.jsonl', String.raw`{"text": "\\u07ca"}`)).toEqual([]);
  });

  it("accepts Python's NaN and Infinity", async () => {
    const file = `{"wer": NaN, "text": "${KA}", "range": [-Infinity, Infinity]}\n{"wer": NaN}\n`;
    expect(await faultsOf('a.jsonl', file)).toEqual([]);
    expect(await edited('a.jsonl', file, KA, NA)).toBe(file.replace(KA, NA));
  });

  it("reports bad rows, with or without N'Ko, and reads the rest", async () => {
    const file = `{"text": "${A}"}\n{"text": "${NA}\n\n{"a" 1}\n{"text": "${KA}"}`;
    expect(await faultsOf('a.jsonl', file)).toEqual([
      'row 2: This is not valid JSON: unexpected end of string.',
      'row 4: This is not valid JSON: colon expected.',
    ]);
    expect(await textsOf('a.jsonl', file)).toEqual([A, KA]);
  });

  it('reads an indented document that is named as JSON Lines', async () => {
    expect(await textsOf('a.jsonl', JSON.stringify([{ text: A }, { text: KA }], null, 2))).toEqual([A, KA]);
  });

  it('gives what it can of a half-typed document', async () => {
    const file = `{"a": "${A}\\u07 ${KA}"\n"b": ["${NA}`;
    expect(await faultsOf('a.json', file)).toEqual([expect.stringMatching(/^file 1: /)]);
    expect(await edited('a.json', file, KA, NA)).toBe(file.replace(KA, NA));
    expect(await textsOf('a.json', file)).toEqual([PHRASE, NA]);
  });

  it('refuses deep nesting', async () => {
    expect(await faultsOf('a.json', '['.repeat(1_000_000))).toEqual(['file 1: This is nested more than 100 deep.']);
  });
});

describe('manifests', () => {
  it('gives the time as offset and duration, and passes the recording down', async () => {
    const { segments } = await readRow({
      audio_filepath: 'wav/a.wav',
      offset: 1.5,
      duration: 2,
      text: PHRASE,
      segments: [{ start: 2, end: 3, speaker: 7, note: NA }],
    });
    expect(segments).toMatchObject([{ time: seconds(1.5, 3.5) }, { time: seconds(2, 3), speaker: '7' }]);
    expect(segments[1]!.audio!.paths[0]).toBe(inCorpus('wav/a.wav'));
  });

  it('finds facts that follow the text, or are given as objects', async () => {
    const row = { segments: [{ text: A }], speaker: { name: 'Awa' }, audio: { path: 'a.wav' }, duration: 2 };
    const [segment] = (await readRow(row)).segments;
    expect([segment.speaker, segment.time, segment.audio.paths[0]]).toEqual(['Awa', seconds(0, 2), inCorpus('a.wav')]);
  });

  it('looks beside the manifest for a stale absolute path', async () => {
    const { segments } = await readRow({ audio_filepath: 'D:\\old\\awa\\1.wav', text: A });
    expect(segments[0]!.audio!.paths.slice(-2)).toEqual([inCorpus('awa/1.wav'), inCorpus('1.wav')]);
  });

  it.each([
    { audio_filepath: 's3://bucket/a.wav' },
    { audio_filepath: '\\\\server\\share\\a.wav' },
    { audio: { path: 'file://server/a.wav' } },
    { file_name: 'a/../../a.wav' },
    { file_names: ['https://example.org/a.wav'] },
  ])('does not follow %j', async (link) => {
    const { segments } = await readRow({ ...link, text: A });
    expect(segments[0]!.audio).toEqual({ paths: [], stems: [], refusal: expect.any(String) });
  });

  it("links a text to its normalised copy, but not to a recogniser's guess", async () => {
    const reading = await readRow({ text: `${PHRASE}.`, normalized_text: `${BARE_A} ${BARE_KA}`, pred_text: PHRASE });
    expect(twinsOf(reading)).toEqual([
      [`text:${A}`, `normalized_text:${BARE_A}`],
      [`text:${KA}`, `normalized_text:${BARE_KA}`],
    ]);
  });
});

describe('Whisper', () => {
  const file = TRANSCRIPTS['whisper-words'].write([PHRASE, `${KA} ${NA}`]);
  const counted = async (file: string) =>
    (await read('a.json', file)).segments
      .filter(({ isCopy }) => !isCopy)
      .map(({ tier, text }) => `${tier}:${text.trim()}`);

  it('counts the segments once, and links the two copies to them', async () => {
    expect(await counted(file)).toEqual([`segments.text:${PHRASE}`, `segments.text:${KA} ${NA}`]);
    expect(twinsOf(await read('a.json', file))[3]).toEqual([
      `segments.text:${NA}`,
      `segments.words.word:${NA}`,
      `text:${NA}`,
    ]);
  });

  it('does not hide a slip that only one copy has', async () => {
    const document = JSON.parse(file);
    document.text = document.text.replace(NA, BAD);
    document.segments[0].words[0].word = ` ${BAD}`;
    expect(await counted(JSON.stringify(document))).toEqual([
      `text:${KA} ${BAD}`,
      `segments.text:${PHRASE}`,
      `segments.words.word:${BAD} ${KA}`,
      `segments.text:${KA} ${NA}`,
    ]);
  });

  it('does not hide a foreign letter that only a word has', async () => {
    const document = JSON.parse(file);
    document.segments[0].words[0].word += 'e';
    expect(await counted(JSON.stringify(document))).toContain(`segments.words.word:${A}e ${KA}`);
  });

  it('links the copies of a long file however often they differ', async () => {
    const lines = Array.from({ length: 600 }, () => `${PHRASE} ${NA} ${KA} ${A} ${NA}\u07D3\u07CA`);
    const document = JSON.parse(TRANSCRIPTS['whisper-words'].write(lines));
    for (const { words } of document.segments) words.at(-1).word = ` ${NA}\u07DF\u07CA`;
    const { twins } = await readRow(document, 'a.json');
    expect(twins.filter((group) => group.length === 3).length).toBeGreaterThan(0.99 * 5 * lines.length);
  });

  it('keeps the copies in step where the settings name only the text', async () => {
    const options = { tiers: ['text'] };
    expect(await edited('a.json', file, NA, A, options)).toBe(await edited('a.json', file, NA, A));
  });

  it('reads whisper.cpp, and leaves its tokens alone', async () => {
    const transcription = [{ offsets: { from: 500, to: 2000 }, text: PHRASE, tokens: [{ text: BARE_A }] }];
    expect((await readRow({ transcription }, 'a.json')).segments).toMatchObject([
      { text: PHRASE, time: seconds(0.5, 2) },
    ]);
  });
});
