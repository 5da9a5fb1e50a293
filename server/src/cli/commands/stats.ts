import { Option, type Command } from 'commander';
import { viewsOf } from '../../research/stats/distribution-rows.ts';
import { partition, SETS, type SetName } from '../../research/stats/partition.ts';
import { countedSegments } from '../../research/evaluation/trials.ts';
import { UserError } from '../../runtime/errors.ts';
import { percent } from '../../runtime/statistics.ts';
import { ToneCounter, type ToneDistribution } from '../../script/distribution.ts';
import { codePointOf } from '../../script/names.ts';
import {
  findFiles,
  forEachFile,
  priorOption,
  readWellFormed,
  withInputs,
  workspaceFor,
  type InputOptions,
} from '../inputs.ts';
import { SetFiles } from '../set-files.ts';
import { countCell, figuresAsJson, percentCell, table } from '../table.ts';
import { counted, note, print } from '../terminal.ts';

interface Options extends InputOptions {
  readonly format: 'table' | 'json' | 'svg';
  readonly partition?: boolean;
  readonly out?: string;
}

type RowCounts = Record<SetName, number>;

export function define(command: Command): void {
  withInputs(command)
    .addOption(
      new Option('--format <format>', 'how to print the figures').choices(['table', 'json', 'svg']).default('table'),
    )
    .option('--partition', 'also sort the rows into train-ready, review and excluded')
    .addOption(
      new Option('--out <folder>', "write each file's three sets into this folder").implies({ partition: true }),
    )
    .addOption(priorOption())
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const workspace = workspaceFor(options, options.partition ? {} : { prior: 'none' });
  const counter = new ToneCounter();
  const rowCounts = options.partition ? { 'train-ready': 0, review: 0, excluded: 0 } : undefined;
  let untoned = 0;
  const done = await forEachFile(await findFiles(workspace, paths), async (path) => {
    const files = options.out === undefined ? undefined : new SetFiles(path, options.out);
    try {
      for await (const document of readWellFormed(workspace, path)) {
        for (const segment of countedSegments(document)) {
          counter.add(segment.text);
          if (document.toningOf(segment) === 'untoned') untoned++;
        }
        if (!rowCounts) continue;
        const rows = await partition(document);
        for (const { set } of rows) rowCounts[set]++;
        files?.add(document, rows);
      }
      await files?.commit();
    } finally {
      files?.discard();
    }
  });
  if (done === 0) return;

  const { distribution } = counter;
  if (distribution.syllables === 0) throw new UserError(`no N'Ko in ${paths.join(', ')}`);
  await print(await FORMATS[options.format](distribution, rowCounts));
  if (untoned > 0)
    note(`The figures include ${counted(untoned, 'untoned segment')}, whose vowels all count as unmarked.`);
  if (options.out !== undefined) note(`Wrote the sets of ${counted(done, 'file')} to ${options.out}.`);
}

const FORMATS = {
  table: asTables,
  json: asJson,
  svg: async (distribution: ToneDistribution): Promise<string> =>
    `${(await import('../../research/stats/distribution-chart.ts')).distributionChart(distribution)}\n`,
};

function asTables(distribution: ToneDistribution, rowCounts: RowCounts | undefined): string {
  const tables = [
    table([
      ['Words', countCell(distribution.words)],
      ['Written syllables', countCell(distribution.syllables)],
      ["N'Ko characters", countCell(distribution.characters)],
      ['Tone density', percentCell(distribution.toneDensity)],
    ]),
    ...viewsOf(distribution).map(([title, shares]) =>
      table([
        [title, 'syllables', 'share'],
        ...shares.map((share) => [share.label, countCell(share.syllables), percentCell(share.percent)]),
      ]),
    ),
  ];
  return (rowCounts ? [...tables, partitionTable(rowCounts)] : tables).join('\n');
}

function partitionTable(rowCounts: RowCounts): string {
  const all = SETS.reduce((sum, set) => sum + rowCounts[set], 0);
  return table([
    ['Set', 'rows', 'share'],
    ...SETS.map((set) => [set, countCell(rowCounts[set]), percentCell(percent(rowCounts[set], all))]),
  ]);
}

function asJson(distribution: ToneDistribution, rowCounts: RowCounts | undefined): string {
  const marks = Object.entries(distribution.marks).map(
    ([mark, count]) => [mark ? codePointOf(mark) : 'none', count] as const,
  );
  return figuresAsJson({ ...distribution, marks: Object.fromEntries(marks), partition: rowCounts });
}
