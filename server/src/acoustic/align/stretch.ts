import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { identityOf } from '../audio/find.ts';
import type { Excerpt } from '../audio/read.ts';
import { runAcoustic } from '../pool.ts';
import type { StretchWord } from '../stretches.ts';
import type { AlignedPhrase, WindowResult, WindowTask } from './window.ts';

/** More than anyone says in a window, so that lines which are not spoken can be passed over. */
const SYLLABLES_PER_WINDOW = 400;

/** Counted in frames: about an hour and a half of speech. */
const recent = new LRUCache<string, WindowResult>({
  maxSize: 500_000,
  sizeCalculation: ({ phrases }) => phrases.reduce((size, { track }) => size + track.hertz.length, 100),
});

/** Finds words in their sound, a window at a time. The phrases take up the words in order, unless the sound ends. */
export async function* alignStretch(
  { recording, span }: Excerpt,
  words: readonly StretchWord[],
  models: string,
): AsyncGenerator<readonly AlignedPhrase[]> {
  let startSeconds: number | undefined = span.startSeconds;
  for (let done = 0; done < words.length && startSeconds !== undefined;) {
    const task: WindowTask = { recording, span: { ...span, startSeconds }, words: nextWords(words, done), models };
    const { phrases, nextSeconds } = await alignCached(task);
    yield phrases;
    done += phrases.reduce((count, phrase) => count + phrase.words.length, 0);
    startSeconds = nextSeconds;
  }
}

/** Without their segments, which do not travel between threads. */
function nextWords(words: readonly StretchWord[], first: number): WindowTask['words'] {
  const next = [];
  for (let at = first, count = 0; at < words.length && count < SYLLABLES_PER_WINDOW; at++) {
    const { syllables, follows, time } = words[at]!;
    next.push({ syllables, follows, time: time && { startSeconds: time.startSeconds, endSeconds: time.endSeconds } });
    count += syllables.length;
  }
  return next;
}

/** The key leaves out where letters lie in their words, so that a change of tone marks costs no new alignment. */
async function alignCached(task: WindowTask): Promise<WindowResult> {
  const sounds = JSON.stringify(task, (name, value: unknown) =>
    name === 'start' || name === 'end' ? undefined : value,
  );
  const key = createHash('sha256')
    .update(`${identityOf(task.recording.path)}${sounds}`)
    .digest('base64');
  const result = recent.get(key) ?? (await runAcoustic('alignWindow', task));
  recent.set(key, result);
  return result;
}
