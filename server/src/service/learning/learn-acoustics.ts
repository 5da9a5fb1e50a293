import type { LearnedAcoustics, Passage, TonePrior } from '../../prior/prior.ts';
import { fuse } from '../../resolution/fusion.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { median } from '../../runtime/statistics.ts';
import { tonesOf } from '../../script/marking.ts';
import { scoreTones, type ToneScore } from '../../script/scoring.ts';
import type { Document } from '../document/document.ts';
import { Abstentions, hear, recordedSegments } from '../audio/hearing.ts';
import { resolvedSpelling, spokenTrials, type WordTrial } from '../audio/toned-speech.ts';

export interface AcousticLearning {
  readonly acoustics: LearnedAcoustics;
  /** The errors on the part left out. Absent where too little of it could be heard to fit a weight. */
  readonly trial: { readonly text: ToneScore; readonly fused: ToneScore } | undefined;
  readonly abstentions: Abstentions;
}

/** Sentences, with a prior that has not seen them. */
export interface LeftOut {
  readonly passages: readonly Passage[];
  readonly prior: TonePrior;
}

/** Above 1 the sound would count for more than it claims, which holds only for a voice that the model learned from. */
const WEIGHTS = Array.from({ length: 21 }, (_, step) => step / 20);
const LEAST_WORDS = 60;

/** Fits the speakers' baselines and the fusion weight on documents with sound. */
export async function learnAcoustics(
  documents: readonly Document[],
  leftOut: LeftOut | undefined,
): Promise<AcousticLearning> {
  const words = leftOut ? await wordTrials(documents, leftOut) : [];
  const abstentions = new Abstentions();
  for (const { sound } of words) if (sound.abstention) abstentions.add(sound.abstention);
  const baselinesHz = await baselinesOf(documents);
  if (words.filter(isUpToSound).length < LEAST_WORDS)
    return { acoustics: { baselinesHz }, trial: undefined, abstentions };

  // Each half is scored under the weight of the other, so that the gain is not measured on what it was fitted on.
  const halves = [words.slice(0, words.length >> 1), words.slice(words.length >> 1)];
  const scoreAt = (weights: readonly number[]): ToneScore =>
    scoreTones(
      halves.flatMap((half, at) =>
        half.map((word) => ({ reference: word.reference.text, predicted: resolvedSpelling(word, weights[at]!) })),
      ),
    );
  const trial = { text: scoreAt([0, 0]), fused: scoreAt(halves.map(likeliestWeight).reverse()) };
  return { acoustics: { weight: likeliestWeight(words), baselinesHz }, trial, abstentions };
}

async function wordTrials(documents: readonly Document[], { passages, prior }: LeftOut): Promise<WordTrial[]> {
  const texts = new Set(passages.map(({ text }) => text));
  const words: WordTrial[][] = [];
  for (const document of documents) {
    const segments = recordedSegments(document).filter(({ text }) => texts.has(text));
    words.push((await spokenTrials(document, segments, prior)).flatMap((trial) => trial.words));
  }
  return words.flat();
}

function isUpToSound({ judgement, sound }: WordTrial): boolean {
  return judgement.verdict.state !== 'stable' && !sound.abstention;
}

/** The weight under which the true spellings are likeliest. One that the prior does not list has no say. */
function likeliestWeight(words: readonly WordTrial[]): number {
  const losses = WEIGHTS.map(() => 0);
  for (const { reference, judgement, sound } of words.filter(isUpToSound)) {
    const tones = tonesOf(reference.text).join();
    const truth = judgement.prediction.spellings.find(({ text }) => tonesOf(text).join() === tones);
    if (!truth?.probability) continue;
    WEIGHTS.forEach((weight, step) => {
      const fused = fuse(judgement.prediction.spellings, sound.syllables, weight);
      losses[step]! -= Math.log(fused.find(({ text }) => text === truth.text)!.probability);
    });
  }
  return WEIGHTS[losses.indexOf(Math.min(...losses))]!;
}

/** Hearing any one segment of a speaker measures them over the whole of its document. */
async function baselinesOf(documents: readonly Document[]): Promise<Map<string, number>> {
  const measured = new Map<string, Set<number>>();
  for (const document of documents) {
    const named = recordedSegments(document).filter(({ speaker }) => speaker !== undefined);
    const oneEach = new Map(named.toReversed().map((segment) => [segment.speaker, segment]));
    await hear(document, oneEach.values(), {}, ({ segment, phrase }) => {
      if (phrase?.baselineHz) getOrAdd(measured, segment.speaker!, () => new Set<number>()).add(phrase.baselineHz);
    });
  }
  return new Map(Array.from(measured, ([speaker, hertz]) => [speaker, Math.round(median([...hertz])!)]));
}
