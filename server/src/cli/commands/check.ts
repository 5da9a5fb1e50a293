import { Option, type Command } from 'commander';
import { STANDARD_INPUT } from '../../files/read.ts';
import type { Severity } from '../../rules/rule.ts';
import { UserError } from '../../runtime/errors.ts';
import { check } from '../../service/check.ts';
import { safeFixes } from '../../service/fixes.ts';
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
import { REPORTERS } from '../report/reporter.ts';
import { rewrite } from '../rewrite.ts';
import { counted, note, showProgress } from '../terminal.ts';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info', 'hint'];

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

async function run(paths: string[], options: Options): Promise<void> {
  const workspace = workspaceFor(options, { sensitivity: options.sensitivity, ...audioSettings(paths, options) });
  const files = await findFiles(workspace, paths);
  if (options.diff || (options.fix && files.includes(STANDARD_INPUT))) {
    await printFixes(workspace, files, options);
    return;
  }

  const reporter = await REPORTERS[options.format]();
  const counts: Record<Severity, number> = { error: 0, warning: 0, info: 0, hint: 0 };
  const audio = options.audio ? new (await import('../audio-check.ts')).AudioChecker() : undefined;
  let fixed = 0;
  const checked = await forEachFile(files, async (path) => {
    // A file that cannot be fixed can still be checked.
    if (
      options.fix &&
      (await rewrite(workspace, path, { write: true }, (document) => safeFixes(document)).catch(reportFailure))
    )
      fixed++;
    const onProgress = (fractionDone: number): void => {
      showProgress(path, fractionDone);
    };
    for await (const document of workspace.read(path)) {
      reportFaults(document);
      const inText = await check(document, { quick: options.quick, onProgress });
      const problems = audio ? await audio.addTo(inText, document, { onProgress }) : inText;
      await reporter.report(document, problems);
      for (const { severity } of problems) counts[severity]++;
    }
  });
  await reporter.end();
  audio?.summary.print();

  if (options.fix) note(`Fixed ${counted(fixed, 'file')}.`);
  if (checked > 0) note(`Checked ${counted(checked, 'file')}: ${summaryOf(counts)}.`);
  const failing = SEVERITIES.slice(0, SEVERITIES.findIndex((severity) => severity === options.failOn) + 1);
  if (failing.some((severity) => counts[severity] > 0)) process.exitCode ??= EXIT_FOUND_PROBLEMS;
}

/** Standard output carries the fixed text or the diff, so no problems are listed. */
async function printFixes(workspace: Workspace, files: readonly string[], { diff = false }: Options): Promise<void> {
  if (!diff && files.length > 1) throw new UserError('--fix takes standard input alone, or files without it.');
  await forEachFile(files, async (path) => {
    await rewrite(workspace, path, { diff }, (document) => safeFixes(document));
  });
}

function summaryOf(counts: Record<Severity, number>): string {
  const found = SEVERITIES.filter((severity) => counts[severity] > 0);
  const parts = found.map((severity) => counted(counts[severity], severity === 'info' ? 'note' : severity));
  return parts.join(', ') || 'no problems';
}
