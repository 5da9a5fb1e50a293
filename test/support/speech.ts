// A toy voice, just good enough for the aligner, so that tests know every time and tone of what is "said".
import { concatenate, SAMPLE_RATE } from '../../server/src/acoustic/audio/samples.ts';
import { noise, silence } from './sound.ts';

const FORMANTS = { a: [750, 1300, 2500], i: [290, 2200, 2900], o: [540, 880, 2400], m: [250, 1200, 2300] };
const LETTERS = { a: '\u07CA', i: '\u07CC', o: '\u07CF', m: '\u07E1', s: '\u07DB', t: '\u07D5' };
const SECONDS = { vowel: 0.13, consonant: 0.09, pause: 0.4 };

export const SENTENCE = 'sAti tosO mAta sitA';

/** Latin in which a capital vowel is high and a small one low, as toned N'Ko. */
export const toned = (latin) =>
  latin.replace(/\w/g, (letter, at) => {
    const isFinal = !/\w/.test(latin[at + 1] ?? '');
    const mark = /[aio]/.test(letter) ? '\u07EC' : /[AIO]/.test(letter) && isFinal ? '\u07EB' : '';
    return LETTERS[letter.toLowerCase()] + mark;
  });

/** Says such Latin, with a pause at each end and each line break. Also gives the middle of each vowel, in seconds. */
export function say(latin, { lowHz = 115, highHz = 145 } = {}) {
  const parts = [];
  const vowelSeconds = [];
  let [hertz, phase, elapsed] = [lowHz, 0, 0];
  const add = (samples) => {
    parts.push(samples);
    elapsed += samples.length / SAMPLE_RATE;
  };
  const voice = (seconds, formants, targetHz, gain) => {
    const source = silence(seconds).map(() => {
      hertz += (targetHz - hertz) / 300;
      phase = (phase + hertz / SAMPLE_RATE) % 1;
      return gain * (0.5 - phase);
    });
    return formants.reduce((sound, formant) => resonate(sound, formant), source);
  };

  for (const letter of `\n${latin}\n`.replaceAll(' ', '')) {
    const formants = FORMANTS[letter.toLowerCase()];
    if (letter === '\n') add(silence(SECONDS.pause));
    else if (letter === 's') add(hiss(SECONDS.consonant));
    else if (letter === 't') add(concatenate([silence(SECONDS.consonant - 0.01), hiss(0.01)]));
    else if (letter === 'm') add(resonate(voice(SECONDS.consonant, formants, hertz, 0.05), 500));
    else {
      vowelSeconds.push(elapsed + SECONDS.vowel / 2);
      add(voice(SECONDS.vowel, formants, /[AIO]/.test(letter) ? highHz : lowHz, 0.2));
    }
  }
  const room = noise(elapsed + 1, 0.0005);
  return { samples: concatenate(parts).map((sample, at) => sample + room[at]), vowelSeconds };
}

const hiss = (seconds) => resonate(noise(seconds, 0.003), 5500, 1500);

function resonate(samples, hertz, bandwidthHz = 100) {
  const radius = Math.exp((-Math.PI * bandwidthHz) / SAMPLE_RATE);
  const [b, c] = [2 * radius * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE), -(radius ** 2)];
  let [last, beforeLast] = [0, 0];
  return samples.map((sample) => {
    [last, beforeLast] = [(1 - b - c) * sample + b * last + c * beforeLast, last];
    return last;
  });
}
