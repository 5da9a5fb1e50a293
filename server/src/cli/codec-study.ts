import { extname } from 'node:path';
import { writeFileAtomically } from '../files/write.ts';
import { corporaAt, sampleOf } from '../research/codec/corpora.ts';
import { studySpeech, studySynthetic } from '../research/codec/study.ts';
import { UserError } from '../runtime/errors.ts';
import { reportFailure } from './failure.ts';
import { studyTables } from './report/codec-tables.ts';
import { figuresAsJson } from './table.ts';
import { note, print, showProgress } from './terminal.ts';

export interface StudyOptions {
  readonly format: 'table' | 'json';
  readonly plot?: string;
  readonly minutes?: string;
}

const MINUTES = { usual: 3, most: 60 };

/** `nko eval --codec`: synthetic material, then a sample of each corpus of speech. */
export async function studyCodec(paths: readonly string[], options: StudyOptions): Promise<void> {
  const { format, plot } = options;
  const minutes = Number(options.minutes ?? MINUTES.usual);
  if (!(minutes > 0 && minutes <= MINUTES.most)) throw new UserError(`--minutes takes a number up to ${MINUTES.most}.`);
  if (plot !== undefined && extname(plot).toLowerCase() !== '.svg')
    throw new UserError(`${plot}: the plot is SVG, so name it .svg.`);

  const corpora = paths.flatMap(corporaAt);
  const findings = [studySynthetic()];
  for (const [index, corpus] of corpora.entries()) {
    showProgress(corpus.name, index / corpora.length);
    try {
      findings.push(studySpeech(corpus.name, await sampleOf(corpus, 60 * minutes, reportFailure)));
    } catch (error) {
      reportFailure(error);
    }
  }
  await print(format === 'json' ? figuresAsJson(findings) : studyTables(findings));
  if (paths.length === 0) note('Name folders of recordings to measure real speech too.');
  if (plot === undefined) return;
  const { studyChart } = await import('../research/codec/study-chart.ts');
  writeFileAtomically(plot, `${studyChart(findings)}\n`);
}
