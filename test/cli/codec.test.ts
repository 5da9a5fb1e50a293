import { describe, expect, it } from 'vitest';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { silence } from '../support/sound.ts';

const CODE = 'ߕߊ߫ ߛߌ߲߬ ߣߍ߯ ߟߐ ߕߋ߲߱\nߟߎ߮ ߛߏ߰ ߣߊ߭\n';
const TIMBRE = '\u032C\u0329\u033A\u031D';

function runnerIn(files) {
  const folder = folderWith(files);
  return { folder, run: (args, input?) => nko(args.split(' '), { cwd: folder.root, input }) };
}

describe('synth and encode', () => {
  it.each(['', ' --baseline 220'])('give the code back with flags "%s"', (flags) => {
    const { run } = runnerIn({ 'a.fac': CODE });
    expect(run(`synth a.fac --out a.wav${flags}`).status).toBe(0);
    const { stdout, stderr } = run(`encode a.wav${flags}`);
    expect(stdout).toBe(CODE);
    expect(stderr).toContain('not a transcript');
  });

  it('report the round trip, and times and descriptors', () => {
    const { run } = runnerIn({});
    expect(run('synth - --out a.wav --round-trip', CODE).stdout).toMatch(/Wrong tone +0\.00%/);
    const [first] = run('encode a.wav --format json --timbre').json;
    expect(first).toMatchObject({ start: 0, text: `ߕߊ߫${TIMBRE}`, manner: 'plosive', tone: 'high', length: 'short' });
    expect(first.descriptors.pitchHz).toBeCloseTo(190, -1);
  });

  it('write nothing for silence', () => {
    expect(runnerIn({ 'a.wav': encodeWav(silence(1)) }).run('encode a.wav')).toMatchObject({ status: 0, stdout: '' });
  });

  it.each([
    ['encode empty.wav', /empty\.wav.*empty/],
    ['encode old.wav --baseline 0', /hertz from 20/],
    ['synth empty.fac --out old.wav', /empty\.fac: no syllables/],
    ['synth bad.fac --out old.wav', /bad\.fac:1:4: .*more than one tone mark/],
    ['synth a.fac --out old.wav', /old\.wav: exists/],
    ['synth a.fac --out a.fac', /name it \.wav/],
    ['eval --codec nowhere', /nowhere/],
    ['eval', /takes a reference/],
  ])('refuse `%s`, and harm no file', (args, message) => {
    const files = { 'a.fac': CODE, 'bad.fac': 'ߕߊ ߕߊ\u07EB\u07EC', 'empty.fac': '', 'empty.wav': '', 'old.wav': 'old' };
    const { folder, run } = runnerIn(files);
    expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(Object.fromEntries(folder.list().map((name) => [name, folder.text(name)]))).toEqual(files);
  });
});

it('exports the codebook', () => {
  const { version, syllables } = nko(['codebook']).json;
  expect([version, syllables.length]).toEqual([1, 2800]);
  expect(syllables.find(({ text }) => text === 'ߞߊ߲߮')).toMatchObject({
    manner: 'plosive',
    nasalCoda: true,
    tone: 'falling',
    length: 'long',
  });
});

describe('a .fac file', () => {
  const rulesOf = (name, text) =>
    runnerIn({ [name]: text })
      .run(`check --format json ${name}`)
      .json.map(({ rule }) => rule);
  const bare = `${'ߕߋ ߛߌ߲ ߣߍ ߟߐ '.repeat(6)}\n`;

  it('is the only place for timbre marks', () => {
    const text = `ߕߊ߫${TIMBRE} ${`ߛߌ߲߬${TIMBRE}`.normalize('NFC')}\n`;
    expect(rulesOf('a.fac', text)).toEqual([]);
    expect(rulesOf('a.txt', text).filter((rule) => rule === 'foreign-combining-mark')).toHaveLength(2);
  });

  it('answers to no word list, prior or spelling habit', () => {
    expect(rulesOf('A.FAC', `${CODE}${bare}ߕߊ߱ߛߌ߮ߟߎ߫ ߞߊ߬ߕߊ߬\n`)).toEqual([]);
  });

  it('still has errors', () => {
    expect(rulesOf('a.fac', `ߕߊ\u07EB\u07EC ߕߊ\u0301${TIMBRE} ߕ\u0325ߊ ߕߊ\u031E\u031D`)).toEqual([
      'multiple-tone-marks',
      ...Array(3).fill('foreign-combining-mark'),
    ]);
  });

  it('is left alone by restore', () => {
    const { folder, run } = runnerIn({ 'a.fac': bare });
    expect(run('restore --write a.fac').status).toBe(0);
    expect([folder.list(), folder.text('a.fac')]).toEqual([['a.fac'], bare]);
  });
});
