import type { Calibration } from '../../research/evaluation/calibration.ts';
import type { Evaluation } from '../../research/evaluation/evaluation.ts';
import type { Comparison } from '../../research/evaluation/splits.ts';
import { countCell, percentCell, table } from '../table.ts';

export function evaluationTables(evaluation: Evaluation): string {
  const { segments, words, units, confusion, calibration } = evaluation;
  const errors = table([
    [`${countCell(segments)} segments, ${countCell(words)} words, ${countCell(units)} syllables`, 'error'],
    ['Tone class (TDER)', percentCell(evaluation.tder)],
    ['Exact mark', percentCell(evaluation.markError)],
    ['High or low', percentCell(evaluation.registerError)],
    ['Word', percentCell(evaluation.wordError)],
    ['Character, with tones (CER)', percentCell(evaluation.tonedCer)],
  ]);
  const matrix = table([
    ['Reference, predicted as', ...Object.keys(confusion.high)],
    ...Object.entries(confusion).map(([toneClass, row]) => [toneClass, ...Object.values(row).map(countCell)]),
  ]);
  return [errors, matrix, ...(calibration ? calibrationTables(calibration) : [])].join('\n');
}

export function comparisonTable({ trainedOn, splits, mean }: Comparison): string {
  const columns = splits.length > 1 ? [...splits, mean] : [mean];
  const row = (label: string, model: keyof typeof mean): string[] => [
    label,
    ...columns.map((errors) => percentCell(errors[model])),
  ];
  return table([
    [
      `TDER; baselines learn from ${trainedOn}`,
      ...(splits.length > 1 ? [...splits.keys()].map((at) => `split ${at + 1}`) : []),
      splits.length > 1 ? 'mean' : '',
    ],
    row('Majority class', 'majority'),
    row('Syllable unigram', 'unigram'),
    row('Previous-tone bigram', 'bigram'),
    row('This prediction', 'evaluated'),
  ]);
}

function calibrationTables({ expectedError, bins, states }: Calibration): string[] {
  return [
    table([
      ['Probability', 'words', 'expected right', 'right'],
      ...bins.map((bin) => [
        `${bin.from} to ${bin.to}%`,
        countCell(bin.words),
        ...[bin.probability, bin.accuracy].map(percentCell),
      ]),
    ]) + `Expected calibration error: ${percentCell(expectedError)}\n`,
    table([
      ['State', 'words', 'of syllables', 'words wrong'],
      ...states.map((row) => [row.state, countCell(row.words), ...[row.unitShare, row.wordError].map(percentCell)]),
    ]),
  ];
}
