import { basename } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concatenate } from '../../../server/src/acoustic/audio/samples.ts';
import { encodeWav } from '../../../server/src/acoustic/audio/wav.ts';
import { gatherCorpus } from '../../../server/src/research/probe/corpus.ts';
import { layoutOf } from '../../../server/src/research/probe/input/layout.ts';
import { readTokens } from '../../../server/src/research/probe/input/read.ts';
import { Workspace } from '../../../server/src/service/workspace.ts';
import { stripTones } from '../../../server/src/script/marking.ts';
import { damagedBytes, expectUsedOrNamed } from '../../support/damage.ts';
import { folderWith } from '../../support/folder.ts';
import { buzz, silence } from '../../support/sound.ts';
import { say, SENTENCE, toned } from '../../support/speech.ts';

const SYLLABLE = encodeWav(concatenate([silence(0.3), buzz(0.4, () => 150), silence(0.3)]));

/** Reads a file that lies beside `a.wav`, in the folder `awa`. */
async function read(name, text, { files = {}, ...reading } = {}) {
  const folder = folderWith({ [`awa/${name}`]: text, 'awa/a.wav': SYLLABLE, ...files });
  const [dropped, failures] = [{}, []];
  const observer = {
    progress() {},
    dropped: (reason, count) => count && (dropped[reason] = (dropped[reason] ?? 0) + count),
    failed: ({ message }) => failures.push(message.replaceAll(folder.path('awa/'), '')),
  };
  const workspace = new Workspace({ folder: folder.root, overrides: { tiers: reading.tiers } });
  const tokens = await readTokens(folder.path(`awa/${name}`), { workspace, tiers: [], ...reading }, observer);
  const rows = tokens?.map(({ recording, time, tone, speaker, dialect }) =>
    [basename(recording.path), time?.startSeconds, time?.endSeconds, tone, speaker, dialect]
      .filter((part) => part !== undefined)
      .join(' '),
  );
  return { tokens, rows, dropped, failures, gather: () => gatherCorpus(tokens, observer) };
}

describe('a table', () => {
  it.each([
    ['t.tsv', 'audio\tstart\tend\ttone\tspeaker\tdialect\na.wav\t0.25\t0.5\tH\tSira\tKita\n'],
    ['t.txt', 'audio\tstart\tend\ttone\tspeaker\tdialect\na.wav\t0.25\t0.5\tH\tSira\tKita\n'],
    ['t.csv', 'Tones of 2024\r\n\r\nLocuteur;Dialecte;Ton;File;Start;End\r\n;;;;;\r\nSira;Kita; H ;a.wav;0,25;0,5'],
    ['t.csv', 'wav,Start (ms),End (ms),tone_label,speaker_id,dialect\n"a.wav",250,500,H,Sira,Kita\n'],
    ['t.csv', 'clip_name,xmin,xmax,tone,tone_note,speaker,dialect\na.wav,0.25,0.5,H,odd,Sira,Kita\n'],
    ['t.csv', 'audio,offset,duration,tone,speaker,dialect\na,0.25,0.25,H,Sira,Kita\n'],
  ])('is read as people write it (%#)', async (name, text) => {
    expect((await read(name, text)).rows).toEqual(['a.wav 0.25 0.5 H Sira Kita']);
  });

  it("takes the whole recording without a start, and its folder's name without a speaker", async () => {
    expect((await read('t.csv', 'audio,pitch,duration\na.wav,51,0.2', { tiers: ['pitch'] })).rows).toEqual([
      'a.wav 51 awa',
    ]);
  });

  it('has its bad rows named and counted, and the rest read', async () => {
    const lines = [
      'a.wav,0,1,H,x',
      'a.wav,0,,H,x',
      'a.wav,1,0,H,x',
      'a.wav,0,1,,x',
      ',0,1,H,x',
      'a.wav,0,1,H,',
      'a.wav,0,5,1,H,x',
      'b.wav,0,1,H,x',
    ];
    const { rows, dropped, failures } = await read('t.csv', ['audio,start,end,tone,speaker', ...lines].join('\n'));
    expect([rows, dropped]).toEqual([['a.wav 0 1 H x'], { badRow: 6, noSound: 1 }]);
    const causes = [
      /:3: .*start/,
      /:4: .*later end/,
      /:5: .*no tone/,
      /:6: .*no recording/,
      /:7: .*no speaker/,
      /:8: .*6 fields/,
      /b\.wav/,
    ];
    expect(failures).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  it('must say which of two columns holds the tones', async () => {
    await expect(read('t.csv', 'audio,tone_a,tone_b\na.wav,H,L')).rejects.toThrow('tone_a, tone_b');
  });

  it('keeps only the labels asked for, however their accents are typed', async () => {
    const { rows, dropped } = await read('t.csv', 'audio,tone\na.wav,a\u0301\na.wav,?', { tones: ['\u00E1'] });
    expect([rows, dropped]).toEqual([['a.wav \u00E1 awa'], { otherTone: 1 }]);
  });
});

describe('a TextGrid', () => {
  const grid = (tiers) =>
    [`"ooTextFile" "TextGrid" 0 9 <exists> ${Object.keys(tiers).length}`]
      .concat(
        Object.entries(tiers).map(
          ([name, labels]) =>
            `"IntervalTier" "${name}" 0 9 ${labels.length}\n${labels.map((label, i) => `${i} ${i + 1} "${label}"`).join('\n')}`,
        ),
      )
      .join('\n');

  it('gives each labelled interval of its tone tier', async () => {
    const { rows } = await read('a.TextGrid', grid({ words: ['ba', 'ka'], Tones: ['H', 'L', '', 'sil', 'H'] }));
    expect(rows).toEqual(['a.wav 0 1 H awa', 'a.wav 1 2 L awa', 'a.wav 4 5 H awa']);
  });

  it('names speakers in tiers of their own, or in the names of tiers', async () => {
    const tiers = { tone: ['H', 'L'], speaker: ['x', 'y'], dialect: ['d', 'd'] };
    expect((await read('a.TextGrid', grid(tiers))).rows).toEqual(['a.wav 0 1 H x d', 'a.wav 1 2 L y d']);
    expect((await read('a.TextGrid', grid({ 'x - tones': ['H'], 'tone@y': ['L'] }))).rows).toEqual([
      'a.wav 0 1 H x',
      'a.wav 0 1 L y',
    ]);
  });

  it('needs another tier to be named', async () => {
    expect((await read('a.TextGrid', grid({ rime: ['T1'] }))).rows).toBeUndefined();
    expect((await read('a.TextGrid', grid({ rime: ['T1'] }), { tiers: ['rime'] })).rows).toEqual(['a.wav 0 1 T1 awa']);
  });

  it('is refused when it is cut short', async () => {
    await expect(read('a.TextGrid', grid({ tone: ['H', 'L'] }).slice(0, -6))).rejects.toThrow(/a\.TextGrid:\d/);
  });
});

describe("an N'Ko transcript", () => {
  const { samples, vowelSeconds } = say(SENTENCE);
  const files = { 'awa/a.wav': encodeWav(samples) };

  it('gives each vowel where it is spoken, an unmarked one as high', async () => {
    const { tokens } = await read('a.txt', toned(SENTENCE), { files });
    expect(tokens.map(({ tone }) => tone).join(' ')).toBe('high low low high high low low high');
    tokens.forEach(({ time }, i) =>
      expect(Math.abs((time.startSeconds + time.endSeconds) / 2 - vowelSeconds[i])).toBeLessThan(0.07),
    );
  });

  it('gives nothing where it is untoned', async () => {
    const { rows, dropped } = await read('a.txt', stripTones(toned(SENTENCE)), { files });
    expect([rows, dropped]).toEqual([[], { untoned: 8 }]);
  });

  it('gives nothing for the words that a restoration left bare', async () => {
    const [first, ...rest] = toned(SENTENCE).split(' ');
    const text = [first, ...rest.map(stripTones)].join(' ');
    const words = rest.map((word, at) => ({ index: at + 1, spelling: stripTones(word), status: 'bare' }));
    const segments = [{ line: 1, tier: '', letters: stripTones(text), occurrence: 0, follows: 0, precedes: 0, words }];
    const review = { 'awa/a.txt.nko-review.json': JSON.stringify({ format: 'nko-review', version: 1, segments }) };
    const { tokens, dropped } = await read('a.txt', text, { files: { ...files, ...review } });
    expect([tokens.map(({ tone }) => tone), dropped]).toEqual([['high', 'low'], { untoned: 6 }]);
  });

  it('is read when it is named, even if the settings ignore it', async () => {
    const { tokens } = await read('a.txt', toned(SENTENCE), {
      files: { ...files, '.nko.json': '{"ignore": ["awa"]}' },
    });
    expect(tokens).toHaveLength(8);
  });
});

it('reads speaker and dialect from a path by a layout', () => {
  expect({ ...layoutOf('{dialect}/{speaker}_*')('/data/Kita/Sira_01_b.wav') }).toEqual({
    dialect: 'Kita',
    speaker: 'Sira',
  });
  expect({ ...layoutOf('{speaker}')('/data/Sira.flac') }).toEqual({ speaker: 'Sira' });
  expect({ ...layoutOf('{speaker}\\*')('/data/Sira/a.wav') }).toEqual({ speaker: 'Sira' });
  expect(() => layoutOf('{speaker}_*')('/data/Sira.wav')).toThrow('does not fit');
  expect(() => layoutOf('{voice}')).toThrow('must hold');
});

it.each([
  ['t.csv', 'audio,start_ms,end_ms,tone,speaker,dialect\na.wav,0,500,H,"Awa",Kita\na.wav,500,900,L,Awa,Kita\n'],
  [
    'a.TextGrid',
    '"ooTextFile" "TextGrid" 0 1 <exists> 2 "IntervalTier" "tone" 0 1 2 0 0.5 "H" 0.5 1 "L" "IntervalTier" "speaker" 0 1 1 0 1 "Awa"',
  ],
])('a damaged %s is either read or named', (name, text) =>
  fc.assert(
    fc.asyncProperty(damagedBytes(Buffer.from(text)), (bytes) =>
      expectUsedOrNamed(name, () =>
        read(
          name,
          bytes.map((byte) => byte & 0x7f),
        ),
      ),
    ),
  ),
);

describe('the corpus', () => {
  it('drops and counts tokens under 50 ms, too long, or past the end', async () => {
    const times = ['0.3,0.35', '0.35,0.399', '0.4,0.4', '0.97,1.5', '2,3', '0,16'];
    const { gather, dropped } = await read(
      't.csv',
      ['audio,start,end,tone', ...times.map((time, i) => `a.wav,${time},${i}`)].join('\n'),
    );
    expect((await gather()).tokens.map(({ tone }) => tone)).toEqual(['0']);
    expect(dropped).toEqual({ tooShort: 3, noSound: 1, tooLong: 1 });
  });

  it('finds the voice in a recording of one token', async () => {
    const { clips } = await (await read('t.csv', 'audio,tone\na.wav,H')).gather();
    expect(clips[0].clip.units).toEqual([{ startSeconds: expect.closeTo(0.3, 1), endSeconds: expect.closeTo(0.7, 1) }]);
    expect(clips[0].prosody.baselineHz).toBeCloseTo(150, 0);
  });

  it('takes names that differ only in case for one', async () => {
    const { gather } = await read(
      't.csv',
      'audio,start,end,tone,speaker,dialect\na.wav,0,0.5,H,Awa,Kita\na.wav,0.5,1,h,AWA,kita',
    );
    expect((await gather()).tokens).toMatchObject(
      ['H', 'h'].map((tone) => ({ tone, speaker: 'Awa', dialect: 'Kita' })),
    );
  });

  it('goes on past a broken recording', async () => {
    const { gather, dropped, failures } = await read('t.csv', 'audio,tone\na.wav,H\nb.wav,L', {
      files: { 'awa/b.wav': '' },
    });
    expect((await gather()).tokens).toHaveLength(1);
    expect([dropped, failures]).toEqual([{ noSound: 1 }, [expect.stringContaining('b.wav')]]);
  });

  it('refuses several tokens of one recording whose times it did not find', async () => {
    const { gather } = await read('t.csv', 'audio,from,tone\na.wav,0,H\na.wav,1,L');
    await expect(gather()).rejects.toThrow('each needs a start and an end');
  });
});
