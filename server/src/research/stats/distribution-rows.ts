import { percent } from '../../runtime/statistics.ts';
import type { ToneDistribution } from '../../script/distribution.ts';
import { codePointOf } from '../../script/names.ts';
import { toneMarkOf } from '../../script/tones.ts';

export interface Share {
  readonly label: string;
  readonly syllables: number;
  readonly percent: number;
}

/** The three views of a distribution that its table and its chart show, by title. */
export function viewsOf({ marks, classes, kinds, syllables: all }: ToneDistribution): [string, Share[]][] {
  const shares = (counts: Readonly<Record<string, number>>, labelOf = (key: string): string => key): Share[] =>
    Object.entries(counts).map(([key, syllables]) => ({
      label: labelOf(key),
      syllables,
      percent: percent(syllables, all),
    }));
  return [
    ['Mark', shares(marks, markLabel)],
    ['Class', shares(classes)],
    ['Kind', shares(kinds)],
  ];
}

function markLabel(tone: string): string {
  const mark = toneMarkOf(tone);
  return mark ? `${mark.length} ${mark.shape} ${codePointOf(tone)}` : 'no mark';
}
