// Runs the shipped network, whose layers `models/train/text/network.py` describes.
import { join } from 'node:path';
import { openNetwork, type Network } from '../../runtime/onnx.ts';
import { readingsIn } from '../lexicon/readings.ts';
import { lazyTable } from '../model-files.ts';
import { LOGITS_PER_SLOT } from '../predict/chain.ts';
import { slotCountOf, type Sentence } from '../predict/sentence.ts';
import { FEATURES_PER_GAP } from './context-features.ts';
import { readVocabularies, type Vocabulary } from './vocabulary.ts';
import { wordEncoder, type Encoding } from './word-encoder.ts';
import { familiarityOf } from './word-features.ts';

/** Padding included. Smaller runs pay more for each step in time, and larger ones fall out of the cache. */
const WORDS_PER_RUN = 1024;
const LEAST_ROWS = 8;
const LEAST_FILL = 0.85;

export interface SentenceScores {
  /** `LOGITS_PER_SLOT` for each slot of each word. */
  readonly logits: Float32Array;
  readonly timesSeen: number[];
}

export type ToneNetwork = (sentences: readonly Sentence[]) => Promise<SentenceScores[]>;

export async function openToneNetwork(folder: string): Promise<ToneNetwork> {
  const vocabularies = readVocabularies(join(folder, 'vocabulary.bin'));
  const readings = readingsIn(lazyTable(folder, 'readings')());
  const encode = wordEncoder(await openNetwork(join(folder, 'words.onnx')), vocabularies.syllables, readings);
  const context = await openNetwork(join(folder, 'context.onnx'));

  return async (sentences) => {
    const encodings = await encode(sentences.flatMap((sentence) => sentence.words));
    const longestFirst = sentences.toSorted((a, b) => b.words.length - a.words.length);
    const scores = new Map<Sentence, SentenceScores>();
    while (scores.size < sentences.length) {
      const run = runFrom(longestFirst, scores.size);
      const results = await readInContext(context, run, encodings, vocabularies.gaps);
      run.forEach((sentence, row) => scores.set(sentence, results[row]!));
    }
    return sentences.map((sentence) => scores.get(sentence)!);
  };
}

/** The sentences from `start` on that fit in one run without much padding. */
function runFrom(longestFirst: readonly Sentence[], start: number): Sentence[] {
  const time = longestFirst[start]!.words.length;
  const fitting = longestFirst.slice(start, start + Math.ceil(WORDS_PER_RUN / time));
  return fitting.filter(({ words }, row) => row < LEAST_ROWS || words.length >= LEAST_FILL * time);
}

/** Words are laid out by time and then by sentence, padded to the length of the first sentence. */
async function readInContext(
  { session, Tensor }: Network,
  sentences: readonly Sentence[],
  encodings: ReadonlyMap<string, Encoding>,
  gapRow: Vocabulary,
): Promise<SentenceScores[]> {
  const [time, rows] = [sentences[0]!.words.length, sentences.length];
  const width = encodings.get(sentences[0]!.words[0]!.letters)!.word.length;
  const slotCounts = sentences.map(slotCountOf);
  // One spare slot, since the runtime refuses an empty input.
  const slots = slotCounts.reduce((a, b) => a + b, 1);

  const wordVectors = new Uint8Array(time * rows * width);
  const gaps = new Int32Array(time * rows * 2 * FEATURES_PER_GAP);
  const marks = new Int32Array(time * rows);
  const slotVectors = new Uint8Array(slots * width);
  const slotWords = new Int32Array(slots);
  const familiarity = new Int32Array(slots);
  let slot = 0;
  const timesSeen = sentences.map((sentence, row) =>
    sentence.words.map((word, index) => {
      const place = index * rows + row;
      const encoding = encodings.get(word.letters)!;
      wordVectors.set(encoding.word, place * width);
      marks[place] = sentence.marks[index]!;
      for (let feature = 0; feature < FEATURES_PER_GAP; feature++) {
        gaps[2 * place * FEATURES_PER_GAP + feature] = gapRow(sentence.gaps[index]![feature]!);
        gaps[(2 * place + 1) * FEATURES_PER_GAP + feature] = gapRow(sentence.gaps[index + 1]![feature]!);
      }
      slotVectors.set(encoding.slots, slot * width);
      const wordFamiliarity = familiarityOf(encoding.timesSeen);
      for (const end = slot + word.slots.length; slot < end; slot++) {
        slotWords[slot] = place;
        familiarity[slot] = wordFamiliarity;
      }
      return encoding.timesSeen;
    }),
  );

  const output = await session.run({
    words: new Tensor(wordVectors, [time, rows, width]),
    lengths: new Tensor(
      'int64',
      sentences.map((sentence) => BigInt(sentence.words.length)),
    ),
    gaps: new Tensor(gaps, [time, rows, 2 * FEATURES_PER_GAP]),
    marks: new Tensor(marks, [time, rows]),
    syllables: new Tensor(slotVectors, [slots, width]),
    slot_word: new Tensor(slotWords),
    familiarity: new Tensor(familiarity),
  });
  const logits = output.logits!.data as Float32Array;
  let start = 0;
  return slotCounts.map((count, row) => ({
    logits: logits.subarray(start, (start += count * LOGITS_PER_SLOT)),
    timesSeen: timesSeen[row]!,
  }));
}
