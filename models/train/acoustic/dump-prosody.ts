// Writes what the register model learns from, on the product's own alignment: dump-prosody.ts MANIFEST OUT MODELS
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spectrumOf } from '../../../server/src/acoustic/align/spectrum.ts';
import { readAudio } from '../../../server/src/acoustic/audio/read.ts';
import { dot } from '../../../server/src/acoustic/audio/resample.ts';
import { medianHz } from '../../../server/src/acoustic/pitch/semitones.ts';
import { trackPitch } from '../../../server/src/acoustic/pitch/track.ts';
import { PROSODY_FEATURES, prosodyFeatures } from '../../../server/src/acoustic/register/prosody.ts';
import { tonesOf } from '../../../server/src/script/marking.ts';
import { registerOf } from '../../../server/src/script/tones.ts';
import { alignText, readCorpus } from './corpus.ts';
import { uniform, vary, type Example } from './vary.ts';

const CLEAN_VARIANTS = 16;
const NOISY_VARIANTS = 6;

const [manifest, out, models] = process.argv.slice(2) as [string, string, string];
const heard: { example: Omit<Example, 'baselineHz'>; variants: number }[] = [];
for (const { path, text } of readCorpus(manifest)) {
  const samples = await readAudio({ path });
  heard.push({ example: await exampleOf(text, samples), variants: CLEAN_VARIANTS });
  heard.push({ example: await exampleOf(text, withNoise(samples)), variants: NOISY_VARIANTS });
}
const baselineHz = medianHz(heard.map(({ example }) => medianHz(example.track.hertz) ?? 0))!;

mkdirSync(out, { recursive: true });
writeFileSync(join(out, 'prosody.f32'), '');
const registers: number[][] = [];
for (const { example, variants } of heard.filter(({ example }) => example.vowels.length > 0)) {
  for (let variant = 0; variant < variants; variant++) {
    const varied = vary({ ...example, baselineHz });
    appendFileSync(join(out, 'prosody.f32'), new Uint8Array(prosodyFeatures(varied).buffer));
    registers.push(varied.vowels.map(({ isHigh }) => Number(isHigh)));
  }
}
writeFileSync(join(out, 'prosody.json'), JSON.stringify({ features: PROSODY_FEATURES, registers }));

async function exampleOf(text: string, samples: Float32Array): Promise<Omit<Example, 'baselineHz'>> {
  const tones = tonesOf(text);
  const vowels = (await alignText(text, spectrumOf(samples), models))
    .flatMap(({ syllables }, word) => syllables.map(({ vowel }) => ({ ...vowel, word })))
    .map((vowel, index) => ({ ...vowel, isHigh: registerOf(tones[index]!) === 'high' }));
  return { track: trackPitch(samples), vowels };
}

/** From hiss to rumble, between 0 and 20 dB below the recording. */
function withNoise(samples: Float32Array): Float32Array {
  const colour = uniform(0, 0.95);
  const noisy = new Float32Array(samples.length);
  for (let at = 1; at < noisy.length; at++) noisy[at] = colour * noisy[at - 1]! + uniform(-1, 1);
  const powerOf = (values: Float32Array): number => dot(values, 0, values, 0, values.length - (values.length % 4));
  const gain = Math.sqrt(powerOf(samples) / powerOf(noisy)) * 10 ** -uniform(0, 1);
  for (let at = 0; at < noisy.length; at++) noisy[at] = samples[at]! + gain * noisy[at]!;
  return noisy;
}
