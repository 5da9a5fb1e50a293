// Toned transcripts with their sound are the truth that fusion is fitted on and measured against.
import type { HeardWord } from '../../acoustic/heard.ts';
import type { Segment } from '../../formats/segment.ts';
import { opennessOf, type TonePrior } from '../../prior/prior.ts';
import { fuseJudgement, type Judgement, type WordEvidence } from '../../resolution/fusion.ts';
import { judge } from '../../resolution/gate.ts';
import { stripTones } from '../../script/marking.ts';
import { splitWords, type Word } from '../../script/words.ts';
import type { Document } from '../document/document.ts';
import { hear, type HearingOptions } from './hearing.ts';
import { passageOf } from '../document/predict.ts';

/** A segment, with what text and sound say of each word that a person toned, neither having seen a mark. */
export interface SpokenTrial {
  readonly text: string;
  readonly words: readonly WordTrial[];
}

export interface WordTrial {
  readonly reference: Word;
  readonly judgement: Judgement;
  readonly sound: WordEvidence;
}

export async function spokenTrials(
  document: Document,
  segments: readonly Segment[],
  prior: TonePrior,
  options: HearingOptions = {},
): Promise<SpokenTrial[]> {
  const sounds = new Map(segments.map((segment) => [segment, new Map<number, WordEvidence>()]));
  const keep = ({ segment, index, syllables, abstention }: HeardWord): void => {
    sounds.get(segment)!.set(index, { syllables, abstention });
  };
  const [predictions] = await Promise.all([
    prior.predict(
      segments.map(({ text }) => ({ text: stripTones(text), openWords: 'all' })),
      options.signal,
    ),
    hear(document, segments, { ...options, habits: prior.habits }, keep),
  ]);

  return segments.map((segment, at) => {
    const isOpen = opennessOf(passageOf(document, segment));
    const verdicts = judge(predictions[at]!);
    const words = splitWords(segment.text).flatMap((reference, index) => {
      const sound = sounds.get(segment)!.get(index);
      const judgement = { prediction: predictions[at]![index]!, verdict: verdicts[index]! };
      return sound && !isOpen(index) ? { reference, judgement, sound } : [];
    });
    return { text: segment.text, words };
  });
}

/** The spelling that `resolve` would write; at a weight of 0, the one that `restore` would. */
export function resolvedSpelling({ judgement, sound }: WordTrial, weight: number): string {
  return fuseJudgement(judgement, sound, weight).prediction.spellings[0]!.text;
}
