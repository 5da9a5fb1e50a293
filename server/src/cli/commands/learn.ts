import type { Command } from 'commander';
import { readBytes } from '../../files/read.ts';
import { writeFileAtomically } from '../../files/write.ts';
import { formatPriorFile, isPriorFile } from '../../prior/learn/prior-file.ts';
import { sum } from '../../runtime/collections.ts';
import type { ToneScore } from '../../script/scoring.ts';
import { learn, Lessons, type Learning } from '../../service/learning/learn.ts';
import { audioSettings, withAudioOptions, type AudioOptions } from '../audio-options.ts';
import { printAbstentions } from '../hearing-summary.ts';
import { findFiles, forEachFile, readWellFormed, withInputs, workspaceFor, type InputOptions } from '../inputs.ts';
import { requirePlaceFor } from '../result-file.ts';
import { counted, note, print, printable } from '../terminal.ts';

interface LearnOptions extends InputOptions, AudioOptions {
  readonly out: string;
  readonly standalone?: boolean;
}

export function define(command: Command): void {
  withAudioOptions(withInputs(command))
    .requiredOption('--out <file>', 'where to write the prior; name it with --prior or in .nko.json')
    .option(
      '--standalone',
      'replace the built-in prior instead of adapting it, for another language in the same script',
    )
    .action(run);
}

async function run(paths: string[], options: LearnOptions): Promise<void> {
  requirePlaceFor('a prior', options.out, () => isPriorFile(readBytes(options.out)));
  // The prior that the settings name may be the very file that is about to be made.
  const workspace = workspaceFor(options, { prior: 'none', ...audioSettings(paths, options) });
  const lessons = new Lessons();
  const files = await forEachFile(await findFiles(workspace, paths), async (path) => {
    for await (const document of readWellFormed(workspace, path)) lessons.add(document);
  });
  if (files === 0) return;

  const learning = await learn(lessons, { standalone: options.standalone ?? false });
  writeFileAtomically(options.out, formatPriorFile(learning.learned));
  await print(trialTable(learning) + soundReport(learning));
  if (learning.sound) printAbstentions(learning.sound.abstentions);
  const words = sum([...learning.learned.spellings.values()]);
  note(`Learned from ${counted(words, 'word')} in ${counted(files, 'file')}, and wrote ${options.out}.`);
  note(
    `Skipped ${counted(lessons.untonedSegments, 'untoned segment')} and ${counted(lessons.pendingWords, 'pending word')}.`,
  );
}

function trialTable({ trial }: Learning): string {
  if (!trial) return 'There is too little text to leave a part out, so the gain was not measured.\n';
  return errorTable('left out', { 'before (built-in)': trial.before, after: trial.after });
}

function soundReport({ sound }: Learning): string {
  if (!sound) return '';
  const { weight, baselinesHz } = sound.acoustics;
  const fit = sound.trial
    ? `${errorTable('left out, with audio', { text: sound.trial.text, 'text and sound': sound.trial.fused })}Fusion weight: ${weight!}\n`
    : 'Too little of the part left out could be heard to fit the fusion weight, so the default stays.\n';
  return `\n${fit}${Array.from(baselinesHz, ([speaker, hertz]) => printable(`Baseline of ${speaker}: ${hertz} Hz\n`)).join('')}`;
}

function errorTable(part: string, scores: Record<string, ToneScore>): string {
  const rows = Object.entries(scores).map(
    ([label, { tder, wordError }]) =>
      `${label.padEnd(18)}${tder.toFixed(1).padStart(6)}%${wordError.toFixed(1).padStart(11)}%\n`,
  );
  const { words } = Object.values(scores)[0]!;
  return `Errors on ${counted(words, 'word')} ${part}:\n${'TDER'.padStart(25)}${'word error'.padStart(12)}\n${rows.join('')}`;
}
