import { readdirSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, it } from 'vitest';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { say, toned } from '../support/speech.ts';
import { tinyNetwork } from '../support/tiny-network.ts';

const LESSON = 'sAmi tOsO mita simA tIta sosO mImo';
const VOICES = [112, 115, 118].map((lowHz) => say(LESSON, { lowHz, highHz: 1.25 * lowHz }));

/** Three speakers of two dialects, with a table that gives their high and low vowels these labels. */
function corpus(high = 'H', low = 'L') {
  const tones = LESSON.match(/[aio]/gi).map((vowel) => (/[AIO]/.test(vowel) ? high : low));
  const rows = VOICES.flatMap(({ vowelSeconds }, voice) =>
    vowelSeconds.map((middle, i) =>
      [`${voice}.wav`, middle - 0.05, middle + 0.05, tones[i], `s${voice}`, `d${voice % 2}`].join('\t'),
    ),
  );
  const folder = folderWith({
    ...Object.fromEntries(VOICES.map(({ samples }, voice) => [`${voice}.wav`, encodeWav(samples)])),
    'tokens.tsv': ['audio\tstart\tend\ttone\tspeaker\tdialect', ...rows, `0.wav\t0\t0.04\t${high}\ts0\td0`].join('\n'),
    'tiny/model.onnx': tinyNetwork(),
  });
  const run = (...args) => nko(args, { cwd: folder.root });
  return { ...folder, run, probe: (...args) => run('probe', 'tokens.tsv', '--cache', 'cache', ...args) };
}

it('scores every layer of every model, by speaker and by dialect', () => {
  const { status, json, stderr } = corpus().probe('--model', 'tiny', '--model', 'prosody', '--format', 'json');
  expect([status, json.tokens, json.dropped]).toEqual([0, 42, { tooShort: 1 }]);
  expect(stderr).toContain('dropped 1 under 50 ms');
  const names = [
    'prosody 0',
    ...['tiny', 'tiny+prosody'].flatMap((model) => [0, 1, 2].map((layer) => `${model} ${layer}`)),
  ];
  for (const { layers } of [json, json.byDialect]) {
    expect(layers.map(({ model, layer }) => `${model} ${layer}`)).toEqual(names);
    for (const good of [0, 2, 6])
      expect(layers[good]).toMatchObject({ accuracy: { mean: 100, sd: 0 }, macroF1: { mean: 100, sd: 0 } });
    expect(layers[3].accuracy.mean).toBe(50);
  }
  expect([json.folds.length, json.byDialect.folds]).toEqual([3, [['d0'], ['d1']]]);
});

it('redoes only the embeddings that are missing, damaged or of changed sound', () => {
  const { probe, path, write } = corpus();
  const first = probe('--model', 'tiny');
  expect(first.stdout).toMatch(/tiny, layer 1 +100.0 ± 0.0 +100.0 ± 0.0 +\* best/);
  const folder = path(`cache/${readdirSync(path('cache'))[0]}`);
  const versions = () => readdirSync(folder).map((name) => `${name} ${statSync(`${folder}/${name}`).mtimeMs}`);
  const before = versions();
  const [lost, damaged] = readdirSync(folder).map((name) => `${folder}/${name}`);
  rmSync(lost);
  truncateSync(damaged, 10);
  expect(probe('--model', 'tiny').stdout).toBe(first.stdout);
  const mended = versions();
  expect([mended.length, mended.filter((version) => before.includes(version))]).toEqual([
    before.length,
    before.slice(2),
  ]);

  write('0.wav', encodeWav(VOICES[0].samples));
  expect(probe('--model', 'tiny').stdout).toBe(first.stdout);
  expect(versions()).toEqual(expect.arrayContaining(mended));
  expect(versions()).toHaveLength(mended.length + 1);
});

it('draws a page that stands alone, in which labels stay text', () => {
  const label = '<script>&amp;';
  const { probe, text } = corpus(label, '</text><b>');
  probe('--model', 'tiny', '--model', 'prosody', '--report', 'report.html');
  const { document } = parseHTML(text('report.html'));
  expect(document.querySelectorAll('script, svg b, [src], [href]')).toHaveLength(0);
  // For each way of folding: three heat maps' rows, and a confusion matrix's rows and columns.
  expect([...document.querySelectorAll('svg text')].filter(({ textContent }) => textContent === label)).toHaveLength(
    10,
  );
  const bands = [...document.querySelector('[aria-label=area]').children];
  // Each band has two corners for each layer, and none that belongs to its neighbour.
  expect(bands.map((band) => band.getAttribute('d').split('L').length)).toEqual([4, 6, 6]);
});

it.each(['tiny', 'prosody'])('saves a probe on %s, which then resolves tones', (model) => {
  const { run, text, write } = corpus();
  write(
    'lessons.jsonl',
    VOICES.map((_, speaker) => JSON.stringify({ audio_filepath: `${speaker}.wav`, speaker, text: toned(LESSON) })).join(
      '\n',
    ),
  );
  expect(run('probe', 'lessons.jsonl', '--model', model, '--cache', 'cache', '--out', 'probe.json').status).toBe(0);
  expect(text('probe.json')).toMatch(/^\{\s*"format": "nko-probe",\s*"version": 1,/);
  write('new.wav', encodeWav(say(LESSON, { lowHz: 116, highHz: 146 }).samples));
  write('new.txt', stripTones(toned(LESSON)));
  expect(run('resolve', 'new.txt', '--prior', 'none', '--acoustic', 'probe.json').stdout).toBe(toned(LESSON));

  write(
    'probe.json',
    text('probe.json').replace(/(?<="shape":")\w+/g, (shape) => (shape === 'high' ? 'low' : 'high')),
  );
  write('.nko.json', '{"acoustic": "probe.json", "prior": "none"}');
  expect(run('resolve', 'new.txt').stdout).toBe(toned('samI toso mItA sIma titA sOso mimO'));
});

it('finds from their pitch which tones its labels stand for', () => {
  expect(corpus('T2', 'T1').probe('--out', 'probe.json').stderr).toContain('T1 as low, T2 as high');
});

it("says so when a probe's network has gone", () => {
  const { probe, run, path, write } = corpus();
  probe('--model', 'tiny', '--out', 'probe.json');
  renameSync(path('tiny'), path('moved'));
  write('0.txt', stripTones(toned(LESSON)));
  expect(run('resolve', '0.txt', '--prior', 'none', '--acoustic', 'probe.json').stderr).toMatch(
    /tiny.model\.onnx\. There is no such file/,
  );
});

it.each([
  [['--out', 'tokens.tsv'], 'is not a probe'],
  [['--report', '0.wav'], 'is not an HTML page'],
  [['--out', 'absent/probe.json'], 'there is no folder'],
  [['--model', 'absent'], 'There is no such file'],
  [['--tones', 'H'], 'at least two tones'],
])('refuses %j and changes nothing', (args, cause) => {
  const { probe, list, bytes } = corpus();
  const state = () => [list(), bytes('tokens.tsv').length, bytes('0.wav').length];
  const before = state();
  expect(probe(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(state()).toEqual(before);
});
