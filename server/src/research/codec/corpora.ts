import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { FRAMES_PER_SECOND } from '../../acoustic/frames.ts';
import { onFile } from '../../files/file-errors.ts';
import { isAudioFile } from '../../formats/audio-names.ts';
import { getOrAdd, groupBy } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import { seededRandom } from '../../runtime/random.ts';
import { descriptorsOfRecording } from './descriptors.ts';
import { eventsOf, type SoundEvent } from './events.ts';

export interface Corpus {
  readonly name: string;
  /** Recordings in the same folder are taken for one speaker's. */
  readonly paths: readonly string[];
}

/**
 * A recording or a folder of them is one corpus, and its subfolders are speakers. Where those have subfolders in their
 * turn, each is a corpus.
 */
export function corporaAt(path: string): Corpus[] {
  const name = basename(resolve(path));
  if (!onFile(path, () => statSync(path)).isDirectory()) return [{ name, paths: [path] }];
  const below = onFile(path, () => readdirSync(path, { recursive: true, encoding: 'utf8' }))
    .filter((file) => isAudioFile(file) && !basename(file).startsWith('.'))
    .sort();
  if (below.length === 0) throw new UserError(`${path}: no recordings in this folder.`);
  const isCollection = below.some((file) => file.split(sep).length > 2);
  const groups = groupBy(below, (file) => (isCollection && file.includes(sep) ? file.split(sep)[0]! : name));
  return Array.from(groups, ([name, files]) => ({ name, paths: files.map((file) => join(path, file)) }));
}

/** The events of each speaker in a repeatable random sample of the recordings, `seconds` long in all. */
export async function sampleOf(
  { paths }: Corpus,
  seconds: number,
  onFailure: (error: unknown) => void,
): Promise<SoundEvent[][]> {
  const random = seededRandom();
  const shuffled = paths.map((path) => ({ path, rank: random() })).sort((a, b) => a.rank - b.rank);
  const speakers = new Map<string, SoundEvent[][]>();
  let framesLeft = Math.round(seconds * FRAMES_PER_SECOND);
  for (const { path } of shuffled) {
    if (framesLeft <= 0) break;
    try {
      const descriptors = await descriptorsOfRecording({ path }, Math.ceil(framesLeft / FRAMES_PER_SECOND));
      getOrAdd(speakers, dirname(path), () => []).push(eventsOf(descriptors));
      framesLeft -= descriptors.power.length;
    } catch (error) {
      onFailure(error);
    }
  }
  return Array.from(speakers.values(), (recordings) => recordings.flat());
}
