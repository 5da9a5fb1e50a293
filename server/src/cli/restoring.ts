// What `restore` and `resolve` share: their flags, their report and their summary.
import { Option, type Command } from 'commander';
import { GATE_STATES, type GateState } from '../resolution/gate.ts';
import { UserError } from '../runtime/errors.ts';
import { optimiseSparingly } from '../runtime/compiler.ts';
import { limitHeapGrowth } from '../runtime/memory.ts';
import { wordEntry } from '../service/entries.ts';
import type { restoreInParts } from '../service/restoring/restore.ts';
import type { Workspace } from '../service/workspace.ts';
import { findFiles, forEachFile, priorOption, withInputs, type InputOptions } from './inputs.ts';
import { JsonArray } from './json-array.ts';
import { readAhead, type HandlerInTurn } from './read-ahead.ts';
import { requireFit, rewrite, withDestination, writesFile, type Destination } from './rewrite.ts';
import { counted, note, progressOf } from './terminal.ts';

export interface RestoringOptions extends InputOptions, Destination {
  readonly format: 'text' | 'json';
  readonly respell?: boolean;
}

export function withRestoringOptions(command: Command): Command {
  return withDestination(withInputs(command))
    .addOption(
      new Option('--format <format>', 'print the file, or an entry for each word')
        .choices(['text', 'json'])
        .default('text'),
    )
    .option('--respell', "also turn a recogniser's spelling into the standard one")
    .addOption(priorOption());
}

export async function runRestoring(
  workspace: Workspace,
  paths: readonly string[],
  options: RestoringOptions,
  findTones: typeof restoreInParts,
): Promise<void> {
  const report = options.format === 'json' ? new JsonArray() : undefined;
  if (report && options.diff) throw new UserError('--diff and --format json both need standard output.');
  limitHeapGrowth();
  optimiseSparingly();
  const files = await findFiles(workspace, paths);
  requireFit(files, options);

  const counts: Record<GateState, number> = { stable: 0, boundary: 0, uncertain: 0, novelty: 0 };
  let unclearSegments = 0;
  const restoreFile: HandlerInTurn = async (path, turn) => {
    const onProgress = progressOf(path);
    await rewrite(workspace, path, { ...options, isQuiet: report !== undefined }, async (document) => {
      const change = await findTones(document, { respell: options.respell, onProgress }, async (words) => {
        await turn;
        await report?.add(words, (word) => wordEntry(document, word));
        for (const { state } of words) counts[state]++;
      });
      await turn;
      unclearSegments += change.unclearSegments;
      return change;
    });
  };
  const done = await forEachFile(files, readAhead(files, restoreFile));
  await report?.end();
  if (unclearSegments > 0) {
    note(`Left ${counted(unclearSegments, 'short segment')} without marks alone: in toned text, that can be right.`);
  }
  if (done > 0) noteStates('Restored', counts, options);
}

/** Ends a run with its count of words by state. */
export function noteStates(verb: string, counts: Record<GateState, number>, destination: Destination): void {
  const total = GATE_STATES.reduce((sum, state) => sum + counts[state], 0);
  if (total > counts.stable && writesFile(destination)) {
    note('Words that are not stable are pending in the .nko-review.json beside their file.');
  }
  note(`${verb} ${counted(total, 'word')}: ${GATE_STATES.map((state) => `${counts[state]} ${state}`).join(', ')}.`);
}
