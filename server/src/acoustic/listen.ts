import type { AudioLink, Segment } from '../formats/segment.ts';
import { getOrAdd, groupBy } from '../runtime/collections.ts';
import { mapConcurrently } from '../runtime/concurrency.ts';
import { UserError } from '../runtime/errors.ts';
import type { Habits } from '../script/habits.ts';
import { abstentionFor } from './abstention.ts';
import { alignStretch } from './align/stretch.ts';
import { findRecording } from './audio/find.ts';
import type { Excerpt } from './audio/read.ts';
import { hearPhrases, type HeardWord } from './heard.ts';
import { baselineOf } from './register/baseline.ts';
import type { Ear } from './register/estimator.ts';
import { stretchesOf, wordsOf, type Stretch } from './stretches.ts';

export interface Listening {
  /** All the segments of a transcript, which place the wanted ones and give the speakers' baselines. */
  readonly segments: readonly Segment[];
  readonly wanted: ReadonlySet<Segment>;
  /** Takes the place of the transcript's own links. */
  readonly link?: AudioLink | undefined;
  readonly habits: Habits;
  readonly ear: Ear;
  /** By speaker, for those who say too little in this transcript. */
  readonly baselinesHz?: ReadonlyMap<string, number> | undefined;
  readonly signal?: AbortSignal | undefined;
}

/**
 * Hears each word with a vowel in the wanted segments, on all cores, and hands the words over as they come, so that
 * hours of sound need not be held. A recording that is missing or broken is an abstention, not a failure.
 */
export async function listen(listening: Listening, onHeard: (words: HeardWord[]) => void): Promise<void> {
  const { segments, wanted, link, baselinesHz } = listening;
  const stretches = stretchesOf(segments);
  const excerptOf = ({ segments: [first], span }: Stretch): Excerpt => ({
    recording: findRecording(link ?? first!.audio),
    span,
  });
  const byVoice = groupBy(stretches, ({ voice }) => voice);
  const baselines = new Map<string, Promise<number | undefined>>();
  const baselineFor = (voice: string): Promise<number | undefined> =>
    getOrAdd(
      baselines,
      voice,
      async () => (await baselineOf(byVoice.get(voice)!, excerptOf)) ?? baselinesHz?.get(voice),
    );

  const asked = stretches.filter((stretch) => stretch.segments.some((segment) => wanted.has(segment)));
  await mapConcurrently(asked, async (stretch) => {
    for await (const words of hearStretch(stretch, excerptOf, baselineFor, listening)) {
      onHeard(words.filter(({ segment }) => wanted.has(segment)));
    }
  });
}

async function* hearStretch(
  stretch: Stretch,
  excerptOf: (stretch: Stretch) => Excerpt,
  baselineFor: (voice: string) => Promise<number | undefined>,
  { wanted, habits, ear, signal }: Listening,
): AsyncGenerator<HeardWord[]> {
  signal?.throwIfAborted();
  const words = wordsOf(stretch, habits);
  const needed = 1 + words.findLastIndex(({ segment }) => wanted.has(segment));
  let done = 0;
  let abstention = abstentionFor('silent');
  try {
    const excerpt = excerptOf(stretch);
    for await (const phrases of alignStretch(excerpt, words, ear.models)) {
      const baselineHz = await baselineFor(stretch.voice);
      const heard = await hearPhrases(
        phrases,
        (order) => words[done + order]!,
        { ...excerpt, baselineHz, voice: stretch.voice },
        ear,
      );
      signal?.throwIfAborted();
      yield heard;
      done += heard.length;
      // Words that are left when the sound ends share the fate of the last that was tried.
      abstention = heard.at(-1)?.abstention ?? abstentionFor('silent');
      if (done >= needed) return;
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    abstention = { reason: 'unavailable', message: error.message };
  }
  yield words.slice(done).map(({ segment, index }) => ({ segment, index, syllables: [], abstention }));
}
