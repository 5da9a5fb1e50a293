// Makes examples/market.vtt and its synthetic recording. eSpeak NG says each syllable, and Praat gives it its tone.
// It needs those two and ffmpeg: `npx tsx scripts/record-example.ts`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readAudio } from '../server/src/acoustic/audio/read.ts';
import { concatenate, SAMPLE_RATE } from '../server/src/acoustic/audio/samples.ts';
import { encodeWav } from '../server/src/acoustic/audio/wav.ts';
import { transpose } from '../server/src/acoustic/pitch/semitones.ts';
import { CONSONANT_SOUNDS, VOWEL_SOUNDS } from '../server/src/script/inventory.ts';
import { stripTones } from '../server/src/script/marking.ts';
import { syllablesOf, type Syllable } from '../server/src/script/syllables.ts';
import { registerOf, toneClassOf } from '../server/src/script/tones.ts';
import { splitWords } from '../server/src/script/words.ts';

const VOICES = { A: { variant: 'f2', medianHz: 200 }, B: { variant: 'm3', medianHz: 120 } };
const SEMITONES = { high: 2.2, low: -2.2, driftPerSecond: -0.6 };
const PAUSE_SECONDS = 0.4;
const WORDS_PER_MINUTE = { short: 200, long: 130 };
/** Where eSpeak's Swahili voice spells a sound otherwise than we do. */
const PHONEMES: Readonly<Record<string, string>> = { ɛ: 'e', ɔ: 'o', ɲ: 'n^', j: 'dZ', y: 'j', gb: 'b' };

const LINES: readonly (readonly [keyof typeof VOICES, string])[] = [
  ['A', 'ߒ ߧߋ߫ ߥߊ߫ ߟߊ߫ ߟߐ߯ߝߍ ߘߐ߫ ߓߌ߬.'],
  ['B', 'ߌ ߦߋ߫ ߡߎ߲߬ ߛߊ߲߬ ߠߊ߫؟'],
  ['A', 'ߒ ߧߋ߫ ߡߊ߬ߟߏ ߣߌ߫ ߖߍ߮ ߛߊ߲߬ ߠߊ߫.'],
  ['B', 'ߖߍ߮ ߛߐ߲߬ߞߐ ߞߊ߫ ߜߍߟߍ߲߫ ߓߌ߬.'],
  ['A', 'ߒ ߝߊ߬ ߓߘߊ߫ ߥߊߘߌ ߘߌ߫ ߒ ߡߊ߬.'],
  ['B', 'ߛߊ߲ߖߌ ߓߘߊ߫ ߣߊ߬، ߓߊ ߓߘߊ߫ ߝߊ߫.'],
  ['A', 'ߊ߲ ߧߋ߫ ߛߌߟߊ ߕߊ߬ ߖߏߣߊ߫.'],
];

const folder = mkdtempSync(join(tmpdir(), 'nko-'));
const inFolder = (name: string): string => join(folder, name);
const pause = new Float32Array(PAUSE_SECONDS * SAMPLE_RATE);
const sounds: Float32Array[] = [];
const cues: string[] = [];
let elapsed = 0;
for (const [speaker, text] of LINES) {
  const sound = await say(text, VOICES[speaker]);
  const end = elapsed + sound.length / SAMPLE_RATE;
  cues.push(`${timestamp(elapsed)} --> ${timestamp(end)}\n<v ${speaker}>${stripTones(text)}\n`);
  sounds.push(sound, pause);
  elapsed = end + PAUSE_SECONDS;
}
const header = ['WEBVTT\n', 'NOTE The voices of market.opus are synthetic.\n'];
writeFileSync('examples/market.vtt', [...header, ...cues].join('\n'));
writeFileSync(inFolder('all.wav'), encodeWav(concatenate(sounds)));
const label = ['-metadata', 'comment=Synthetic speech'];
execFileSync('ffmpeg', [
  '-v',
  'error',
  '-y',
  '-i',
  inFolder('all.wav'),
  '-b:a',
  '24k',
  ...label,
  'examples/market.opus',
]);
rmSync(folder, { recursive: true });

async function say(text: string, { variant, medianHz }: (typeof VOICES)['A']): Promise<Float32Array> {
  const parts: Float32Array[] = [pause.subarray(pause.length / 2)];
  const points: string[] = [];
  let startSeconds = PAUSE_SECONDS / 2;
  for (const syllable of splitWords(text).flatMap((word) => syllablesOf(word.text))) {
    const sound = await saySyllable(syllable, variant);
    const seconds = sound.length / SAMPLE_RATE;
    const first = registerOf(syllable.tone);
    const last = toneClassOf(syllable.tone) === 'rising' ? 'high' : first;
    for (const [share, register] of [
      [0.3, first],
      [0.9, last],
    ] as const) {
      const at = startSeconds + share * seconds;
      points.push(
        `Add point: ${at}, ${transpose(medianHz, SEMITONES[register] + SEMITONES.driftPerSecond * (at - 1))}`,
      );
    }
    parts.push(sound);
    startSeconds += seconds;
  }
  const flat = concatenate([...parts, parts[0]!]);
  writeFileSync(inFolder('line.wav'), encodeWav(flat));

  const script = [
    'Read from file: "line.wav"',
    'manipulation = To Manipulation: 0.01, 60, 400',
    `Create PitchTier: "tones", 0, ${flat.length / SAMPLE_RATE}`,
    ...points,
    'plusObject: manipulation',
    'Replace pitch tier',
    'selectObject: manipulation',
    'Get resynthesis (overlap-add)',
    'Save as WAV file: "toned.wav"',
  ];
  writeFileSync(inFolder('tone.praat'), script.join('\n'));
  execFileSync('praat', ['--run', inFolder('tone.praat')]);
  return readAudio({ path: inFolder('toned.wav') });
}

async function saySyllable({ onset, vowel, isNasal, length }: Syllable, variant: string): Promise<Float32Array> {
  const phonemeOf = (sound = ''): string => PHONEMES[sound] ?? sound;
  const nucleus = vowel in VOWEL_SOUNDS ? `'${phonemeOf(VOWEL_SOUNDS[vowel])}` : "'n-";
  const phonemes = `[[${phonemeOf(CONSONANT_SOUNDS[onset])}${nucleus}${isNasal ? 'n' : ''}]]`;
  const options = ['-v', `sw+${variant}`, '-s', `${WORDS_PER_MINUTE[length]}`, '-z', '-w', inFolder('said.wav')];
  execFileSync('espeak-ng', [...options, phonemes]);
  const sound = await readAudio({ path: inFolder('said.wav') });
  return sound.subarray(
    0,
    sound.findLastIndex((sample) => Math.abs(sample) > 0.01),
  );
}

function timestamp(seconds: number): string {
  return new Date(Math.round(1000 * seconds)).toISOString().slice(14, 23);
}
