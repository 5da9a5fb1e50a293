import type { Command } from 'commander';
import { resolve } from '../../service/audio/resolve.ts';
import { audioSettings, withAudioOptions, type AudioOptions } from '../audio-options.ts';
import { HearingSummary } from '../hearing-summary.ts';
import { workspaceFor } from '../inputs.ts';
import { runRestoring, withRestoringOptions, type RestoringOptions } from '../restoring.ts';

export function define(command: Command): void {
  withAudioOptions(withRestoringOptions(command)).action(run);
}

async function run(paths: string[], options: RestoringOptions & AudioOptions): Promise<void> {
  const summary = new HearingSummary();
  const workspace = workspaceFor(options, audioSettings(paths, options));
  await runRestoring(workspace, paths, options, async (document, work, onWords) => {
    const resolution = await resolve(document, work);
    await onWords(resolution.words);
    summary.add(resolution);
    return resolution;
  });
  summary.print();
}
