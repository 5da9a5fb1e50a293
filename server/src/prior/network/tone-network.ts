// Runs the shipped network, whose layers `models/train/text/network.py` describes.
import { join } from 'node:path';
import { getOrAdd, sum } from '../../runtime/collections.ts';
import { memoize } from '../../runtime/memoize.ts';
import { openNetwork, type Network } from '../../runtime/onnx.ts';
import { readingsIn, type Readings } from '../lexicon/readings.ts';
import { lazyTable } from '../model-files.ts';
import { LOGITS_PER_SLOT } from '../predict/chain.ts';
import { slotCountOf, type Sentence } from '../predict/sentence.ts';
import { FEATURES_PER_GAP } from './context-features.ts';
import type { VectorTable } from './vector-table.ts';
import { readVocabularies, type Vocabulary } from './vocabulary.ts';
import { WordEncoder, type Encoding } from './word-encoder.ts';

/** Padding included. Smaller runs pay more for each step in time, and larger ones fall out of the cache. */
const WORDS_PER_RUN = 2048;
const LEAST_ROWS = 8;
const LEAST_FILL = 0.85;

const SHORT_WORD = 5;
const CACHED_READINGS = 8000;

export interface SentenceScores {
  /** `LOGITS_PER_SLOT` for each slot of each word. */
  readonly logits: Float32Array;
  readonly timesSeen: number[];
}

interface Encoded {
  readonly sentence: Sentence;
  readonly encodings: readonly Encoding[];
}

export type ToneNetwork = (sentences: readonly Sentence[]) => Promise<SentenceScores[]>;

export async function openToneNetwork(folder: string): Promise<ToneNetwork> {
  const { syllables, gaps } = readVocabularies(join(folder, 'vocabulary.bin'));
  const readings = rememberingShort(readingsIn(lazyTable(folder, 'readings')()));
  const encoder = new WordEncoder(await openNetwork(join(folder, 'words.onnx')), syllables, readings);
  const context = await openNetwork(join(folder, 'context.onnx'));
  return async (sentences) => {
    const encodings = await encoder.encode(sentences);
    const scores = new Map<Sentence, SentenceScores>();
    for (const run of runsOf(sentences.map((sentence, at) => ({ sentence, encodings: encodings[at]! })))) {
      const results = await readInContext(context, run, encoder.vectors, gaps);
      run.forEach(({ sentence }, row) => scores.set(sentence, results[row]!));
    }
    return sentences.map((sentence) => scores.get(sentence)!);
  };
}

/** Short words have dozens of readings, and are asked for again as a part of every longer one. */
function rememberingShort(readings: Readings): Readings {
  const remembered = memoize(readings, CACHED_READINGS);
  return (sounds) => (sounds.length <= SHORT_WORD ? remembered(sounds) : readings(sounds));
}

/** Sentences that fit in one run without much padding, the longest first. */
function* runsOf(sentences: readonly Encoded[]): Generator<Encoded[]> {
  const longestFirst = sentences.toSorted((a, b) => b.encodings.length - a.encodings.length);
  for (let start = 0; start < longestFirst.length;) {
    const time = longestFirst[start]!.encodings.length;
    const fitting = longestFirst.slice(start, start + Math.ceil(WORDS_PER_RUN / time));
    const run = fitting.filter(({ encodings }, row) => row < LEAST_ROWS || encodings.length >= LEAST_FILL * time);
    yield run;
    start += run.length;
  }
}

/** Words are laid out by time and then by sentence, padded to the length of the first sentence. */
async function readInContext(
  { run, Tensor }: Network,
  encoded: readonly Encoded[],
  vectors: VectorTable,
  gapRow: Vocabulary,
): Promise<SentenceScores[]> {
  const sentences = encoded.map(({ sentence }) => sentence);
  const [time, rows] = [sentences[0]!.words.length, sentences.length];
  const slotCounts = sentences.map(slotCountOf);
  // One spare slot, since the runtime refuses an empty input.
  const slots = sum(slotCounts) + 1;

  const wordRows = new Int32Array(time * rows);
  const [gapsBefore, gapsAfter] = [new Int32Array(time * rows), new Int32Array(time * rows)];
  // Nearly all gaps are one of a few.
  const gaps = new Map<readonly number[], number>();
  const indexOf = (gap: readonly number[]): number => getOrAdd(gaps, gap, () => gaps.size);
  const marks = new Int32Array(time * rows);
  const slotRows = new Int32Array(slots);
  const slotWords = new Int32Array(slots);
  const familiarity = new Int32Array(slots);
  let slot = 0;
  const timesSeen = encoded.map(({ sentence, encodings }, row) =>
    sentence.words.map((word, index) => {
      const place = index * rows + row;
      const encoding = encodings[index]!;
      wordRows[place] = encoding.wordRow;
      marks[place] = sentence.marks[index]!;
      gapsBefore[place] = indexOf(sentence.gaps[index]!);
      gapsAfter[place] = indexOf(sentence.gaps[index + 1]!);
      for (const syllable of word.slots) {
        slotRows[slot] = encoding.firstSyllableRow + syllable;
        slotWords[slot] = place;
        familiarity[slot++] = encoding.familiarity;
      }
      return encoding.timesSeen;
    }),
  );

  const output = await run({
    vectors: new Tensor(...vectors.contents),
    word_row: new Tensor(wordRows, [time, rows]),
    lengths: new Tensor(
      'int64',
      sentences.map((sentence) => BigInt(sentence.words.length)),
    ),
    gaps: new Tensor(Int32Array.from([...gaps.keys()].flat(), gapRow), [gaps.size, FEATURES_PER_GAP]),
    gap_before: new Tensor(gapsBefore, [time, rows]),
    gap_after: new Tensor(gapsAfter, [time, rows]),
    marks: new Tensor(marks, [time, rows]),
    slot_row: new Tensor(slotRows),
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
