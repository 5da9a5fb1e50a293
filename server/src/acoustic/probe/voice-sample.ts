import type { Segment } from '../../formats/segment.ts';
import { batches, evenSample } from '../../runtime/collections.ts';
import { splitWords } from '../../script/words.ts';
import { listen, type Listening } from '../listen.ts';
import { earNamed, type SpokenPhrase } from '../register/estimator.ts';
import { stretchesOf } from '../stretches.ts';

const MOST_STRETCHES = 16;
const WORDS = 120;
/** One segment may hold a whole text. */
const MOST_VOWELS = 600;

/** A few phrases of one voice, spread over the transcript. They are the same for one word as for the whole. */
export async function sampleOf(voice: string, listening: Omit<Listening, 'ear'>): Promise<SpokenPhrase[]> {
  const stretches = stretchesOf(listening.segments).filter((stretch) => stretch.voice === voice);
  const chosen = evenSample(stretches, MOST_STRETCHES);
  const wordsEach = WORDS / chosen.length;
  const segments = chosen.flatMap(({ segments }) =>
    firstOf(segments, ({ text }) => splitWords(text).length, wordsEach),
  );

  // Words come in no set order, but those of one segment do.
  const heard = new Map<Segment, SpokenPhrase[]>(segments.map((segment) => [segment, []]));
  await listen({ ...listening, wanted: new Set(segments), ear: earNamed('rule') }, (words) => {
    for (const { segment, phrase, abstention } of words) if (phrase && !abstention) heard.get(segment)!.push(phrase);
  });
  return firstOf(new Set([...heard.values()].flat()), ({ vowels }) => vowels.length, MOST_VOWELS);
}

function firstOf<T>(items: Iterable<T>, sizeOf: (item: T) => number, enough: number): T[] {
  const [first = []] = batches(items, sizeOf, enough);
  return first;
}
