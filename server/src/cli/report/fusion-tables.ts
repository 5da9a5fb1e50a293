import type { Estimate } from '../../research/evaluation/bootstrap.ts';
import type { Errors, FusionEvaluation } from '../../research/evaluation/hypotheses.ts';
import { countCell, table } from '../table.ts';

export function fusionTables({
  segments,
  units,
  abstainedWords,
  weight,
  text,
  fused,
  h1,
  h2,
  h3,
}: FusionEvaluation): string {
  const errorRow = (label: string, measure: keyof Errors): string[] => [
    label,
    cell(text[measure]),
    cell(fused[measure]),
  ];
  const errors = table([
    ['Error in percent, with 95% interval', 'text', 'text and sound'],
    errorRow('Tone class (TDER)', 'tder'),
    errorRow('High or low', 'registerError'),
    errorRow('Character, with tones (CER)', 'tonedCer'),
  ]);
  const hypotheses = table([
    ['Hypothesis', 'TDER points', 'outcome'],
    ['H1 Gain from sound', cell(h1.gain), h1.outcome],
    [`H2 Loss without contour (${countCell(h2.contourUnits)} contour marks)`, cell(h2.change), h2.outcome],
    ['H3 Gain where text is unsure, less elsewhere', cell(h3.difference), h3.outcome],
    ['     uncertain and novel words', cell(h3.unsureGain), ''],
    ['     stable and boundary words', cell(h3.otherGain), ''],
  ]);
  const heading =
    `With sound: ${countCell(segments)} segments, ${countCell(units)} syllables, at a fusion weight of ${weight}. ` +
    `The audio abstained on ${countCell(abstainedWords)} words.\n`;
  return [heading, errors, hypotheses].join('\n');
}

function cell({ value, low, high }: Estimate): string {
  return Number.isNaN(value) ? '-' : `${value.toFixed(2)} [${low.toFixed(2)}, ${high.toFixed(2)}]`;
}
