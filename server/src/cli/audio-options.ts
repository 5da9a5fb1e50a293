import type { Command } from 'commander';
import { isFolder } from '../files/paths.ts';
import { UserError } from '../runtime/errors.ts';
import type { SettingsFile } from '../settings/schema.ts';

export interface AudioOptions {
  readonly acoustic?: string;
  readonly recording?: string;
}

export function withAudioOptions(command: Command): Command {
  return command
    .option(
      '--acoustic <builtin|rule|path>',
      "what reads tone from sound; `rule` is pitch against the speaker's median",
    )
    .option('--recording <file>', 'the audio of the one transcript, in place of what it links to');
}

export function audioSettings(paths: readonly string[], { acoustic, recording }: AudioOptions): SettingsFile {
  if (recording === undefined) return { acoustic };
  if (paths.length > 1 || isFolder(paths[0]!)) throw new UserError('--recording takes one transcript.');
  return { acoustic, audio: { [paths[0]!]: recording } };
}
