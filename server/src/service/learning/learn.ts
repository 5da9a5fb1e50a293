import { builtinPrior } from '../../prior/builtin.ts';
import { foldsOf } from '../../prior/learn/folds.ts';
import type { Learned } from '../../prior/learn/prior-file.ts';
import { learnedPrior, learnFrom } from '../../prior/learned.ts';
import { opennessOf, type Passage, type TonePrior } from '../../prior/prior.ts';
import { UserError } from '../../runtime/errors.ts';
import { stripTones } from '../../script/marking.ts';
import { scoreTones, type ToneScore } from '../../script/scoring.ts';
import { splitWords } from '../../script/words.ts';
import type { Document } from '../document/document.ts';
import { recordedSegments } from '../audio/hearing.ts';
import { learnAcoustics, type AcousticLearning, type LeftOut } from './learn-acoustics.ts';
import { passageOf } from '../document/predict.ts';

/** One part in this many is left out to measure the gain. */
const PARTS = 10;
/** Enough to measure on; more would only take longer. */
const MOST_TRIAL_PASSAGES = 2000;

/** The text of some documents that people have toned, and a count of what they have not. */
export class Lessons {
  /** By their text: a sentence that several speakers read is learned once, and never tested on itself. */
  readonly passages = new Map<string, Passage>();
  /** Those that have sound to learn from too. */
  readonly recorded: Document[] = [];
  untonedSegments = 0;
  pendingWords = 0;

  add(document: Document): void {
    if (document.isSoundCode) return;
    if (recordedSegments(document).length > 0) this.recorded.push(document);
    for (const segment of document.segments.filter(({ isCopy }) => !isCopy)) {
      const passage = passageOf(document, segment);
      if (passage.openWords === 'all') {
        this.untonedSegments++;
      } else {
        this.pendingWords += passage.openWords.length;
        const rival = this.passages.get(passage.text);
        if (!rival || rival.openWords.length > passage.openWords.length) this.passages.set(passage.text, passage);
      }
    }
  }
}

export interface Learning {
  readonly learned: Learned;
  /** Absent where there is too little text to leave any out. */
  readonly trial: Trial | undefined;
  /** Absent where no recording is linked. */
  readonly sound: AcousticLearning | undefined;
}

/** The errors on a part that was left out: of the built-in prior, and of one learned from the other parts. */
export interface Trial {
  readonly before: ToneScore;
  readonly after: ToneScore;
}

/** Learns a prior from all the lessons, and beside it measures what learning gains. */
export async function learn(lessons: Lessons, options: { standalone: boolean }): Promise<Learning> {
  const passages = [...lessons.passages.values()];
  const [learned, leftOut] = await Promise.all([learnFrom(passages, options), leaveOut(passages, options)]);
  if (learned.spellings.size === 0) throw new UserError('found no toned words to learn from, so nothing was written.');
  const trial = leftOut && (await tryOut(leftOut));
  const sound = lessons.recorded.length > 0 ? await learnAcoustics(lessons.recorded, leftOut) : undefined;
  return { learned: { ...learned, acoustics: sound?.acoustics }, trial, sound };
}

async function leaveOut(all: readonly Passage[], options: { standalone: boolean }): Promise<LeftOut | undefined> {
  const passages = foldsOf(all, PARTS).pop()!.slice(0, MOST_TRIAL_PASSAGES);
  if (passages.length === 0) return undefined;
  const isLeftOut = new Set(passages);
  const rest = all.filter((passage) => !isLeftOut.has(passage));
  return { passages, prior: learnedPrior(await learnFrom(rest, options)) };
}

async function tryOut({ passages, prior }: LeftOut): Promise<Trial | undefined> {
  const trial = { before: await scoreOn(passages, builtinPrior()), after: await scoreOn(passages, prior) };
  return trial.after.units > 0 ? trial : undefined;
}

async function scoreOn(passages: readonly Passage[], prior: TonePrior): Promise<ToneScore> {
  const predictions = await prior.predict(passages.map(({ text }) => ({ text: stripTones(text), openWords: 'all' })));
  return scoreTones(
    passages.flatMap((passage, at) => {
      const isOpen = opennessOf(passage);
      return splitWords(passage.text)
        .map((word, index) => ({ reference: word.text, predicted: predictions[at]![index]!.spellings[0]!.text }))
        .filter((_, index) => !isOpen(index));
    }),
  );
}
