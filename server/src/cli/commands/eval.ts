import { Option, type Command } from 'commander';
import { evaluate, type Trial } from '../../research/evaluation/evaluation.ts';
import { FusionTrials } from '../../research/evaluation/fusion-trials.ts';
import { compareOverSplits, compareTrainedOn, type Comparison } from '../../research/evaluation/splits.ts';
import {
  countedSegments,
  pairedTrials,
  parseReport,
  reportedTrials,
  restoredTrials,
  trustedSegments,
} from '../../research/evaluation/trials.ts';
import { readTextIfPresent } from '../../files/read.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Document } from '../../service/document/document.ts';
import type { Workspace } from '../../service/workspace.ts';
import { audioSettings, withAudioOptions, type AudioOptions } from '../audio-options.ts';
import {
  findFiles,
  forEachFile,
  priorOption,
  readWellFormed,
  withInputOptions,
  workspaceFor,
  type InputOptions,
} from '../inputs.ts';
import { comparisonTable, evaluationTables } from '../report/evaluation-tables.ts';
import { fusionTables } from '../report/fusion-tables.ts';
import type { StudyOptions } from '../codec-study.ts';
import { figuresAsJson } from '../table.ts';
import { counted, note, print, progressOf } from '../terminal.ts';

interface Options extends InputOptions, AudioOptions, StudyOptions {
  readonly codec?: boolean;
  readonly baselines?: boolean;
  readonly train?: string;
  readonly audio: boolean;
}

export function define(command: Command): void {
  withAudioOptions(withInputOptions(command))
    .argument('[reference]', 'toned text: a file, or without a prediction also a folder; with --codec, recordings')
    .argument(
      '[prediction]',
      'the same text with other tones, or a report of `restore --format json`; by default, ours',
    )
    .option('--baselines', "add the paper's three baselines, over five splits of the reference")
    .option('--train <path>', 'add the baselines, trained on this text instead')
    .option('--no-audio', "leave out the paper's three hypotheses, which are tested where audio is linked")
    .option('--codec', 'study the sound code instead, on synthetic pitch and on any recordings named')
    .addOption(
      new Option('--plot <file>', 'with --codec, also draw the study into this SVG file').implies({ codec: true }),
    )
    .addOption(
      new Option('--minutes <count>', 'with --codec, how much of each corpus to sample; by default, 3').implies({
        codec: true,
      }),
    )
    .addOption(new Option('--format <format>', 'how to print the figures').choices(['table', 'json']).default('table'))
    .addOption(priorOption())
    .allowExcessArguments()
    .action(run);
}

async function run(
  reference: string | undefined,
  prediction: string | undefined,
  options: Options,
  { args }: Command,
): Promise<void> {
  if (options.codec) return (await import('../codec-study.ts')).studyCodec(args, options);
  if (reference === undefined || args.length > 2)
    throw new UserError('eval takes a reference and, if you wish, a prediction.');
  return evaluateText(reference, prediction, options);
}

async function evaluateText(reference: string, prediction: string | undefined, options: Options): Promise<void> {
  const workspace = workspaceFor(options, audioSettings([reference], options));
  const withSound = options.audio && prediction === undefined ? new FusionTrials() : undefined;
  const documents =
    prediction === undefined
      ? await ourTrials(workspace, reference, withSound)
      : [await givenTrials(workspace, reference, prediction)];
  const evaluation = evaluate(documents.flat());
  if (evaluation.units === 0) throw new UserError(`${reference}: no toned N'Ko to measure against.`);

  const baselines = await comparisonOf(workspace, documents, options);
  const audio = withSound?.evaluate();
  await print(
    options.format === 'json'
      ? figuresAsJson({ ...evaluation, baselines, audio })
      : evaluationTables(evaluation) +
          (baselines ? `\n${comparisonTable(baselines)}` : '') +
          (audio ? `\n${fusionTables(audio)}` : ''),
  );
}

/** One list for each file. */
async function ourTrials(workspace: Workspace, reference: string, withSound?: FusionTrials): Promise<Trial[][]> {
  const files: Trial[][] = [];
  let skipped = 0;
  await forEachFile(await findFiles(workspace, [reference]), async (path) => {
    const onProgress = progressOf(path);
    const trials = await fromEachPiece(workspace, path, async (document) => {
      const segments = trustedSegments(document);
      await withSound?.add(document, segments, { onProgress });
      skipped += countedSegments(document).length - segments.length;
      return restoredTrials(workspace, document, segments, { onProgress });
    });
    if (trials.length > 0) files.push(trials);
  });
  if (skipped > 0) note(`Left out ${counted(skipped, 'segment')} with no tones or with unreviewed ones.`);
  return files;
}

async function givenTrials(workspace: Workspace, reference: string, prediction: string): Promise<Trial[]> {
  const report = /\.json$/i.test(prediction) ? parseReport(readTextIfPresent(prediction) ?? '') : undefined;
  if (!report) {
    const texts = (path: string): Promise<string[]> => textsOf(workspace, path, countedSegments);
    return pairedTrials(await texts(reference), await texts(prediction), prediction);
  }
  const trials = await fromEachPiece(workspace, reference, (document) => reportedTrials(document, report));
  const unused = [...report.values()].flat()[0];
  if (unused)
    throw new UserError(`${prediction}: “${unused.text}” of line ${unused.line} is not there in ${reference}.`);
  return trials;
}

async function comparisonOf(
  workspace: Workspace,
  documents: Trial[][],
  options: Options,
): Promise<Comparison | undefined> {
  if (options.train === undefined) return options.baselines ? compareOverSplits(documents) : undefined;
  const files: string[][] = [];
  await forEachFile(await findFiles(workspace, [options.train]), async (path) => {
    files.push(await textsOf(workspace, path, trustedSegments));
  });
  if (files.flat().length === 0) throw new UserError(`${options.train}: no toned N'Ko to train on.`);
  return compareTrainedOn(files.flat(), documents.flat());
}

function textsOf(workspace: Workspace, path: string, choose: (document: Document) => Segment[]): Promise<string[]> {
  return fromEachPiece(workspace, path, (document) => choose(document).map(({ text }) => text));
}

async function fromEachPiece<T>(
  workspace: Workspace,
  path: string,
  take: (document: Document) => T[] | Promise<T[]>,
): Promise<T[]> {
  const pieces: T[][] = [];
  for await (const document of readWellFormed(workspace, path)) pieces.push(await take(document));
  return pieces.flat();
}
