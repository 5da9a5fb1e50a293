import { existsSync, mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Option, type Command } from 'commander';
import { onFile } from '../../files/file-errors.ts';
import { writeFileAtomically } from '../../files/write.ts';
import { groupBy } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import { align, alignmentEntries, type AlignmentEntry } from '../../service/audio/alignment.ts';
import { Abstentions } from '../../service/audio/hearing.ts';
import { audioSettings, withAudioOptions, type AudioOptions } from '../audio-options.ts';
import { reportFailure } from '../failure.ts';
import {
  findFiles,
  forEachFile,
  priorOption,
  readWellFormed,
  withInputs,
  workspaceFor,
  type InputOptions,
} from '../inputs.ts';
import { JsonArray } from '../json-array.ts';
import { textGridOf } from '../report/textgrid.ts';
import { counted, note, print, progressOf } from '../terminal.ts';

interface Options extends InputOptions, AudioOptions {
  readonly format: 'json' | 'textgrid';
  readonly outFolder?: string;
}

export function define(command: Command): void {
  withAudioOptions(withInputs(command))
    .addOption(new Option('--format <format>', 'how to write the times').choices(['json', 'textgrid']).default('json'))
    .addOption(
      new Option('--out-folder <folder>', 'write a new TextGrid for each recording').implies({ format: 'textgrid' }),
    )
    .addOption(priorOption())
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const workspace = workspaceFor(options, audioSettings(paths, options));
  const report = options.format === 'json' ? new JsonArray() : undefined;
  const forGrids: AlignmentEntry[] = [];
  const misses = new Abstentions();
  let found = 0;
  await forEachFile(await findFiles(workspace, paths), async (path) => {
    const onProgress = progressOf(path);
    for await (const document of readWellFormed(workspace, path)) {
      const entries = alignmentEntries(document, await align(document, { onProgress }));
      await report?.add(entries, (entry) => entry);
      for (const entry of entries) {
        if (entry.start === null) misses.add(entry.abstention!);
        else found++;
        if (!report && entry.start !== null) forGrids.push(entry);
      }
    }
  });
  await (report ? report.end() : writeTextGrids(forGrids, options.outFolder));

  for (const { reason, words, message } of misses.list()) {
    const summary = `Could not align ${counted(words, 'word')}. ${message}`;
    if (reason === 'unavailable') reportFailure(new UserError(summary));
    else note(summary);
  }
  note(`Aligned ${counted(found, 'word')}.`);
}

async function writeTextGrids(entries: readonly AlignmentEntry[], folder: string | undefined): Promise<void> {
  const byRecording = groupBy(entries, ({ audio }) => audio!);
  if (folder === undefined) {
    if (byRecording.size > 1) throw new UserError('A TextGrid holds one recording; use --out-folder for several.');
    if (entries.length > 0) await print(textGridOf(entries));
    return;
  }
  onFile(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [recording, own] of byRecording) {
    const path = join(folder, `${parse(recording).name}.TextGrid`);
    // A TextGrid of this name may well be the transcript itself.
    if (existsSync(path)) reportFailure(new UserError(`${path}: already exists, so it was not written.`));
    else writeFileAtomically(path, textGridOf(own));
  }
}
