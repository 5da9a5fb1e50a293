import { statSync } from 'node:fs';
import { t } from '@vscode/l10n';
import { AUDIO_EXTENSIONS } from '../../formats/audio-names.ts';
import type { AudioLink } from '../../formats/segment.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Recording } from './read.ts';

/** The first place that a link names which holds a file. */
export function findRecording(link: AudioLink | undefined): Recording {
  const { paths = [], stems = [], channel, refusal } = link ?? {};
  for (const path of placesOf(paths, stems)) {
    if (identityOf(path) !== undefined) return { path, channel };
  }
  if (refusal !== undefined) throw new UserError(refusal);
  const [path = stems[0] && `${stems[0]}.wav`] = paths;
  throw new UserError(path ? t('Cannot find the recording {path}.', { path }) : t('No recording is linked.'));
}

/** A key for what is derived from a file, which changes when the file does. Undefined if there is no such file. */
export function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? `${path}:${stats.size}:${stats.mtimeMs}` : undefined;
  } catch {
    // A transcript may name a path that this system cannot even look for.
    return undefined;
  }
}

function* placesOf(paths: readonly string[], stems: readonly string[]): Generator<string> {
  yield* paths;
  for (const stem of stems) {
    for (const extension of AUDIO_EXTENSIONS) yield* [`${stem}.${extension}`, `${stem}.${extension.toUpperCase()}`];
  }
}
