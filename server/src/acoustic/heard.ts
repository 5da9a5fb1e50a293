import type { Segment, TimeSpan } from '../formats/segment.ts';
import { abstentionFor, type Abstention } from './abstention.ts';
import type { AlignedPhrase } from './align/window.ts';
import { FRAMES_PER_SECOND, type FrameSpan } from './frames.ts';
import type { SpokenSyllable } from './pronounce.ts';
import type { Ear, SpokenPhrase } from './register/estimator.ts';
import { evidenceOf, type SyllableEvidence } from './register/evidence.ts';
import type { StretchWord } from './stretches.ts';

/** What the sound says of one word. */
export interface HeardWord {
  readonly segment: Segment;
  /** Which of `splitWords(segment.text)` it is. */
  readonly index: number;
  /** None if the word was not found. */
  readonly syllables: readonly HeardSyllable[];
  /** The run of words that it was heard in, with their pitch and the speaker's baseline. */
  readonly phrase?: SpokenPhrase;
  /** If present, the syllables' evidence is not to be used, and under a `mismatch` nor are their times. */
  readonly abstention: Abstention | undefined;
}

export interface HeardSyllable extends SpokenSyllable {
  readonly time: TimeSpan;
  readonly vowelTime: TimeSpan;
  readonly evidence: SyllableEvidence;
}

/** Reads the tones of aligned phrases. `wordAt` gives the text's word for each aligned one, counted across phrases. */
export async function hearPhrases(
  aligned: readonly AlignedPhrase[],
  wordAt: (order: number) => StretchWord,
  { recording, baselineHz, voice }: Pick<SpokenPhrase, 'recording' | 'baselineHz' | 'voice'>,
  ear: Ear,
): Promise<HeardWord[]> {
  const phrases = aligned.map(({ startSeconds, track, words }): SpokenPhrase => {
    const vowels = words.flatMap(({ syllables }) => syllables.map(({ vowel }) => vowel));
    return { recording, startSeconds, track, vowels, baselineHz, voice };
  });
  const estimates = await ear.estimate(phrases);

  let order = 0;
  return phrases.flatMap((phrase, at) => {
    const evidence = evidenceOf(phrase, estimates[at]!);
    const timeOf = ({ start, end }: FrameSpan): TimeSpan => ({
      startSeconds: phrase.startSeconds + start / FRAMES_PER_SECOND,
      endSeconds: phrase.startSeconds + end / FRAMES_PER_SECOND,
    });
    return aligned[at]!.words.map(({ syllables: places, flaw, trust }) => {
      const { segment, index, syllables: spoken } = wordAt(order++);
      const syllables = places.map((place, i) => {
        return {
          ...spoken[i]!,
          time: timeOf(place),
          vowelTime: timeOf(place.vowel),
          evidence: scaled(evidence.shift()!, trust),
        };
      });
      return {
        segment,
        index,
        syllables,
        ...(places.length > 0 && { phrase }),
        abstention: flaw && abstentionFor(flaw),
      };
    });
  });
}

/** From the start of the first syllable to the end of the last; undefined if there are none. */
export function timeAcross(syllables: readonly HeardSyllable[]): TimeSpan | undefined {
  const [first, last] = [syllables[0], syllables.at(-1)];
  return first && last && { startSeconds: first.time.startSeconds, endSeconds: last.time.endSeconds };
}

function scaled({ high, rising, falling, long }: SyllableEvidence, by: number): SyllableEvidence {
  return { high: by * high, rising: by * rising, falling: by * falling, long: by * long };
}
