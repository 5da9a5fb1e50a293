import { chmodSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAudio } from '../../server/src/acoustic/audio/read.ts';
import { resample } from '../../server/src/acoustic/audio/resample.ts';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { nko } from '../support/cli.ts';
import { damagedBytes, expectUsedOrNamed } from '../support/damage.ts';
import { folderWith } from '../support/folder.ts';
import { buzz, scratchFile } from '../support/sound.ts';

// Each fixture is six seconds of this tone, written by ffmpeg at a different rate.
const sweepAt = (seconds) => 0.4 * Math.sin(2 * Math.PI * (100 * seconds + 10 * seconds ** 2));
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const errorFrom = (samples, expectedAt) =>
  Math.sqrt(samples.reduce((sum, sample, i) => sum + (sample - expectedAt(i)) ** 2, 0) / samples.length);
const oneSecond = () => Buffer.from(encodeWav(buzz(1, () => 120)));

describe.each(['sweep.flac', 'sweep.mp3', 'sweep.opus', 'sweep.ogg'])('%s', (name) => {
  it('decodes whole', async () => {
    const samples = await readAudio({ path: fixture(name) });
    expect(samples.length / 16000).toBeCloseTo(6, 1);
    expect(errorFrom(samples, (i) => sweepAt(i / 16000))).toBeLessThan(0.05);
  });

  it.each([0.25, 3.5, 5.25])('decodes a span from %s s in phase', async (startSeconds) => {
    const samples = await readAudio({ path: fixture(name) }, { startSeconds, endSeconds: startSeconds + 0.5 });
    expect(samples).toHaveLength(8000);
    expect(errorFrom(samples, (i) => sweepAt(startSeconds + i / 16000))).toBeLessThan(0.05);
  });

  it('has nothing past its end', async () => {
    expect(await readAudio({ path: fixture(name) }, { startSeconds: 60, endSeconds: 61 })).toHaveLength(0);
  });

  it('is known by its content, whatever its name', async () => {
    const path = scratchFile('a.wav', readFileSync(fixture(name)));
    expect((await readAudio({ path })).length / 16000).toBeCloseTo(6, 1);
  });
});

describe('WAV', () => {
  it.each([8000, 16000, 44100, 44101, 96000])('reads a span at %i Hz', async (rate) => {
    const path = scratchFile(
      'a.wav',
      encodeWav(
        Float32Array.from({ length: 3 * rate }, (_, i) => sweepAt(i / rate)),
        rate,
      ),
    );
    const samples = await readAudio({ path }, { startSeconds: 2, endSeconds: 2.5 });
    expect(samples).toHaveLength(8000);
    expect(errorFrom(samples, (i) => sweepAt(2 + i / 16000))).toBeLessThan(0.002);
  });

  it.each([0, 0xffffffff, 0x7ffff000])('trusts the file over a stated size of %i', async (size) => {
    const bytes = oneSecond();
    bytes.writeUInt32LE(size, 40);
    expect(await readAudio({ path: scratchFile('a.wav', bytes) })).toHaveLength(16000);
  });

  it('skips chunks of odd length before the sound, and any after it', async () => {
    const bytes = oneSecond();
    const note = Buffer.from('note\x03\0\0\0abc\0', 'latin1');
    const path = scratchFile('a.wav', Buffer.concat([bytes.subarray(0, 36), note, bytes.subarray(36), note]));
    expect(await readAudio({ path })).toHaveLength(16000);
  });

  it('mixes channels, or takes one', async () => {
    const bytes = Buffer.from(encodeWav(Float32Array.from({ length: 200 }, (_, i) => (i % 2 ? 0.5 : 0.1))));
    bytes.writeUInt16LE(2, 22);
    bytes.writeUInt16LE(4, 32);
    const path = scratchFile('a.wav', bytes);
    expect((await readAudio({ path }))[50]).toBeCloseTo(0.3);
    expect((await readAudio({ path, channel: 1 }))[50]).toBeCloseTo(0.5);
    await expect(readAudio({ path, channel: 2 })).rejects.toThrow('no channel 2');
  });

  it('reads again a file that has changed', async () => {
    const path = scratchFile('a.wav', oneSecond());
    await readAudio({ path });
    writeFileSync(path, encodeWav(new Float32Array(16000)));
    utimesSync(path, 1, 1);
    expect(Math.max(...(await readAudio({ path })))).toBe(0);
  });
});

it.each([
  ['cut after 20 bytes', oneSecond().subarray(0, 20), 'header is damaged'],
  ['with no samples', oneSecond().subarray(0, 44), 'no sound'],
  ['cut within its FLAC header', readFileSync(fixture('sweep.flac')).subarray(0, 20), 'It is damaged'],
  ['that is empty', '', 'empty'],
  ['that is not sound', 'just some words', 'ffmpeg'],
])('names a file %s, and the cause', async (_, bytes, cause) => {
  const path = scratchFile('broken.wav', bytes);
  await expect(readAudio({ path })).rejects.toThrow(new RegExp(`broken\\.wav.*${cause}`));
});

it.each([
  ['WAV', oneSecond()],
  ...['sweep.flac', 'sweep.mp3', 'sweep.opus', 'sweep.ogg'].map((name) => [name, readFileSync(fixture(name))]),
])('a damaged %s is either read or named', async (_, bytes) => {
  const folder = folderWith();
  let count = 0;
  await fc.assert(
    fc.asyncProperty(damagedBytes(bytes), fc.constantFrom(0, 0.4, 3), async (damaged, startSeconds) => {
      const name = `${count++}.sound`;
      folder.write(name, damaged);
      await expectUsedOrNamed(name, async () => {
        const samples = await readAudio({ path: folder.path(name) }, { startSeconds, endSeconds: startSeconds + 0.5 });
        expect(samples.length).toBeLessThanOrEqual(8000);
        expect(samples.every(Number.isFinite)).toBe(true);
      });
    }),
    { numRuns: 15 },
  );
});

it.skipIf(process.platform === 'win32')('never runs an ffmpeg that lies among the files', () => {
  const folder = folderWith({ 'a.m4a': 'not sound', ffmpeg: '#!/bin/sh\n: > ran' });
  chmodSync(folder.path('ffmpeg'), 0o755);
  // Windows looks in the working folder first, as others do under this PATH.
  const { stderr } = nko(['pitch', 'a.m4a'], { cwd: folder.root, env: { PATH: '.' } });
  expect([stderr, folder.list()]).toEqual([expect.stringContaining('Install ffmpeg'), ['a.m4a', 'ffmpeg']]);
});

it('removes what a lower rate cannot hold', () => {
  const whistle = Float32Array.from({ length: 4800 }, (_, i) => Math.sin((2 * Math.PI * 12_000 * i) / 48_000 + 1));
  expect(errorFrom(resample(whistle, 48_000, 16_000).subarray(50, -50), () => 0)).toBeLessThan(0.005);
});
