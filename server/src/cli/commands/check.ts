import { Option, type Command } from 'commander';
import { isStream, sizeOf } from '../../files/paths.ts';
import type { Severity } from '../../rules/rule.ts';
import { sum } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import { check } from '../../service/checking/check.ts';
import type { Document } from '../../service/document/document.ts';
import { hasSafeFix, safeFixes } from '../../service/checking/fixes.ts';
import type { Problem } from '../../service/checking/problem.ts';
import type { Workspace } from '../../service/workspace.ts';
import type { Settings } from '../../settings/settings.ts';
import { audioSettings, withAudioOptions, type AudioOptions } from '../audio-options.ts';
import { EXIT_FOUND_PROBLEMS, reportFailure } from '../failure.ts';
import {
  findFiles,
  forEachFile,
  priorOption,
  reportFaults,
  withInputs,
  workspaceFor,
  type InputOptions,
} from '../inputs.ts';
import { readAhead } from '../read-ahead.ts';
import { REPORTERS } from '../report/reporter.ts';
import { rewrite } from '../rewrite.ts';
import { counted, note, progressOf } from '../terminal.ts';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info', 'hint'];

/** Tuning the engine costs a few milliseconds, which less text than this would not win back. */
const WORTH_TUNING_BYTES = 2 ** 18;

interface Options extends InputOptions, AudioOptions {
  readonly format: keyof typeof REPORTERS;
  readonly failOn: Severity | 'never';
  readonly sensitivity?: Settings['sensitivity'];
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly quick?: boolean;
  readonly audio?: boolean;
}

export function define(command: Command): void {
  withAudioOptions(withInputs(command))
    .addOption(new Option('--format <format>', 'how to report').choices(Object.keys(REPORTERS)).default('pretty'))
    .option('--fix', 'apply the fixes that cannot change meaning')
    .option('--diff', 'print what --fix would change, and write nothing')
    .option('--quick', 'skip the context model: rules and word list only')
    .addOption(new Option('--audio', 'also check typed tones against the linked audio').conflicts('quick'))
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 on a problem of this severity or worse')
        .choices([...SEVERITIES, 'never'])
        .default('error'),
    )
    .addOption(
      new Option('--sensitivity <level>', 'how readily typed tones are doubted').choices(['low', 'normal', 'high']),
    )
    .addOption(priorOption())
    .action(run);
}

/** Finds a document's problems. */
type Checker = (document: Document) => Promise<Problem[]>;
type Counts = Record<Severity, number>;

async function run(paths: string[], options: Options): Promise<void> {
  const workspace = workspaceFor(options, { sensitivity: options.sensitivity, ...audioSettings(paths, options) });
  if (!options.quick) (await import('../../runtime/memory.ts')).limitHeapGrowth();
  const files = await findFiles(workspace, paths);
  if (sum(files.map(sizeOf)) > WORTH_TUNING_BYTES) (await import('../../runtime/compiler.ts')).optimiseSparingly();
  const audio = options.audio ? new (await import('../audio-check.ts')).AudioChecker() : undefined;
  const problemsOf: Checker = async (document) => {
    const onProgress = progressOf(document.path);
    const inText = await check(document, { quick: options.quick, onProgress });
    return audio ? audio.addTo(inText, document, { onProgress }) : inText;
  };

  const counts: Counts = { error: 0, warning: 0, info: 0, hint: 0 };
  const handle = options.diff || (options.fix && files.some(isStream)) ? printFixes : reportProblems;
  const checked = await handle(workspace, files, options, problemsOf, counts);
  audio?.summary.print();
  if (checked > 0) note(`Checked ${counted(checked, 'file')}: ${summaryOf(counts)}.`);
  const failing = SEVERITIES.slice(0, SEVERITIES.findIndex((severity) => severity === options.failOn) + 1);
  if (failing.some((severity) => counts[severity] > 0)) process.exitCode ??= EXIT_FOUND_PROBLEMS;
}

async function reportProblems(
  workspace: Workspace,
  files: readonly string[],
  { format, fix, quick, audio }: Options,
  problemsOf: Checker,
  counts: Counts,
): Promise<number> {
  const reporter = await REPORTERS[format]();
  let fixed = 0;
  const checkFile = async (path: string, turn?: Promise<void>): Promise<void> => {
    // A file that cannot be fixed can still be checked.
    if (fix && (await rewrite(workspace, path, { write: true }, safeFixes).catch(reportFailure))) fixed++;
    for await (const document of workspace.read(path)) {
      const problems = await problemsOf(document);
      await turn;
      reportFaults(document);
      await reporter.report(document, problems);
      for (const { severity } of problems) counts[severity]++;
    }
  };
  // Only the context model gains by reading ahead, and a file must not be fixed before its turn.
  const checked = await forEachFile(files, fix || quick || audio ? checkFile : readAhead(files, checkFile));
  await reporter.end();
  if (fix) note(`Fixed ${counted(fixed, 'file')}.`);
  return checked;
}

/** Standard output carries the fixed text or the diff, so the problems that remain are counted but not listed. */
function printFixes(
  workspace: Workspace,
  files: readonly string[],
  { format, diff = false }: Options,
  problemsOf: Checker,
  counts: Counts,
): Promise<number> {
  if (!diff && files.length > 1)
    throw new UserError('--fix takes standard input or a pipe alone, or files without it.');
  if (format !== 'pretty')
    throw new UserError(`${diff ? '--diff' : 'the fixed text'} and --format ${format} both need standard output.`);
  return forEachFile(files, async (path) => {
    await rewrite(workspace, path, { diff }, async (document) => {
      for (const problem of await problemsOf(document)) if (diff || !hasSafeFix(problem)) counts[problem.severity]++;
      return safeFixes(document);
    });
  });
}

function summaryOf(counts: Counts): string {
  const found = SEVERITIES.filter((severity) => counts[severity] > 0);
  const parts = found.map((severity) => counted(counts[severity], severity === 'info' ? 'note' : severity));
  return parts.join(', ') || 'no problems';
}
