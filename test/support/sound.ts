import { SAMPLE_RATE } from '../../server/src/acoustic/audio/samples.ts';
import { folderWith } from './folder.ts';

/** A buzz with falling harmonics, whose pitch at each time is given. */
export function buzz(seconds, hertzAt, rate = SAMPLE_RATE) {
  let phase = 0;
  return Float32Array.from({ length: Math.round(seconds * rate) }, (_, i) => {
    phase += (2 * Math.PI * hertzAt(i / rate)) / rate;
    return [1, 2, 3, 4, 5].reduce((sum, harmonic) => sum + (0.2 * Math.sin(harmonic * phase)) / harmonic, 0);
  });
}

export function noise(seconds, level = 0.1) {
  let state = 1949;
  return Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, () => {
    state = (state * 48271) % 0x7fffffff;
    return level * (state / 0x40000000 - 1);
  });
}

export const silence = (seconds) => new Float32Array(Math.round(seconds * SAMPLE_RATE));

/** The path of a file that lasts as long as the test. */
export const scratchFile = (name, bytes) => folderWith({ [name]: bytes }).path(name);
