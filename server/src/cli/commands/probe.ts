import { Option, type Command } from 'commander';
import { formatProbe, isProbe } from '../../acoustic/probe/probe-file.ts';
import { cachePathOf } from '../../files/paths.ts';
import { readText } from '../../files/read.ts';
import { writeFileAtomically } from '../../files/write.ts';
import { bestProbe } from '../../research/probe/best-probe.ts';
import { gatherCorpus } from '../../research/probe/corpus.ts';
import { layoutOf } from '../../research/probe/input/layout.ts';
import { readTokens } from '../../research/probe/input/read.ts';
import { findModels, PROSODY, runStudy, type Study } from '../../research/probe/study.ts';
import { factsOf, nameOf, studyJson, studyText } from '../../research/probe/summary.ts';
import { DROP_REASONS, type DropReason, type Observer, type Token } from '../../research/probe/token.ts';
import { UserError } from '../../runtime/errors.ts';
import { reportFailure } from '../failure.ts';
import {
  appended,
  findFiles,
  forEachFile,
  priorOption,
  withInputs,
  workspaceFor,
  type InputOptions,
} from '../inputs.ts';
import { requirePlaceFor } from '../result-file.ts';
import { counted, note, print, printable, showProgress } from '../terminal.ts';

/** Past this many, bad rows and missing recordings are only counted. */
const MOST_LISTED_FAILURES = 20;

interface Options extends InputOptions {
  readonly model?: string[];
  readonly tones?: string[];
  readonly layout?: string;
  readonly centring: boolean;
  readonly format: 'pretty' | 'json';
  readonly report?: string;
  readonly out?: string;
  readonly cache?: string;
}

export function define(command: Command): void {
  withInputs(command)
    .option(
      '--model <prosody|folder>',
      'pitch features (the default), or an exported wav2vec2 model; may be repeated',
      appended,
    )
    .option('--tones <labels>', 'keep only these labels, as in H,M,L', (labels) => labels.split(','))
    .option('--layout <template>', "read speakers and dialects from recordings' paths, as in {dialect}/{speaker}_*")
    .option('--no-centring', "leave each speaker's mean in their features, as the paper does")
    .addOption(new Option('--format <format>', 'how to print the scores').choices(['pretty', 'json']).default('pretty'))
    .option('--report <file.html>', 'also write a page with charts')
    .option('--out <file>', 'save the best probe, for `nko resolve --acoustic`')
    .option('--cache <folder>', 'where embeddings are kept (default: ~/.cache/nko-tone/embeddings)')
    .addOption(priorOption())
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const { report, out, cache = cachePathOf('embeddings') } = options;
  if (report !== undefined) requirePlaceFor('an HTML page', report, () => /\.html?$/i.test(report));
  if (out !== undefined) requirePlaceFor('a probe', out, () => isProbe(readText(out).text));
  const models = await findModels(options.model ?? [PROSODY]);

  const tally = new Tally();
  const corpus = await gatherCorpus(await readAll(paths, options, tally), tally);
  const counts = tally.summary(corpus.tokens.length);
  note(counts);
  const study = await runStudy(corpus, models, { centresVoices: options.centring, cacheFolder: cache }, tally);
  const facts = factsOf(study);
  facts.forEach(note);
  await print(
    options.format === 'json' ? `${JSON.stringify(studyJson(study, tally.counts))}\n` : printable(studyText(study)),
  );

  if (out !== undefined) await saveProbe(study, out);
  if (report !== undefined) {
    const { htmlReport } = await import('../../research/probe/report.ts');
    writeFileAtomically(report, htmlReport(study, [counts, ...facts]));
  }
}

async function readAll(paths: readonly string[], options: Options, observer: Observer): Promise<Token[]> {
  const { tier: tiers = [], inputFormat: format, tones } = options;
  // Only the built-in aligner is needed, and the `acoustic` setting may name the very probe that is being made.
  const workspace = workspaceFor(options, { acoustic: 'rule' });
  const layout = options.layout === undefined ? undefined : layoutOf(options.layout);
  const byFile: Token[][] = [];
  const unlabelled: string[] = [];
  await forEachFile(await findFiles(workspace, paths), async (path) => {
    const tokens = await readTokens(path, { workspace, tiers, format, layout, tones }, observer);
    if (tokens) byFile.push(tokens);
    else unlabelled.push(path);
  });
  if (unlabelled.length > 0) {
    const wanted = tiers.length > 0 ? `named ${tiers.join(' or ')}` : 'named "tone" (see --tier)';
    note(
      `Skipped ${counted(unlabelled.length, 'file')} with no N'Ko and no tier or column ${wanted}, such as ${unlabelled[0]!}.`,
    );
  }
  return byFile.flat();
}

async function saveProbe(study: Study, path: string): Promise<void> {
  const probe = await bestProbe(study, path);
  writeFileAtomically(path, formatProbe(probe));
  const renamed = probe.tones
    .filter(({ label, shape }) => label !== shape)
    .map(({ label, shape }) => `${label} as ${shape ?? 'no tone'}`);
  note(`Saved ${nameOf(study.main.best)} in ${path}.`);
  if (renamed.length > 0) note(`For N'Ko it reads ${renamed.join(', ')}; edit its "tones" to change that.`);
}

class Tally implements Observer {
  readonly counts = new Map<DropReason, number>([['tooShort', 0]]);
  readonly progress = showProgress;
  readonly #failures = new Set<string>();

  dropped(reason: DropReason, count: number): void {
    if (count > 0) this.counts.set(reason, (this.counts.get(reason) ?? 0) + count);
  }

  failed(error: UserError): void {
    if (this.#failures.add(error.message).size <= MOST_LISTED_FAILURES) reportFailure(error);
  }

  summary(used: number): string {
    const dropped = Array.from(this.counts, ([reason, count]) => `${count} ${DROP_REASONS[reason]}`);
    return `Using ${counted(used, 'token')}; dropped ${dropped.join(', ')}.`;
  }
}
