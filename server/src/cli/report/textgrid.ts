import { groupBy } from '../../runtime/collections.ts';
import type { AlignmentEntry, TimedText } from '../../service/audio/alignment.ts';

/** Praat's long text format, with a tier of words and one of vowels for each speaker or tier of the transcript. */
export function textGridOf(words: readonly AlignmentEntry[]): string {
  const tiers = [
    ...groupBy(words, ({ speaker, tier }) => [...new Set([speaker, tier])].filter(Boolean).join(' ')),
  ].flatMap(([name, own]) => [
    { name: `${name} words`.trim(), labels: own.map(({ text, start, end }) => ({ text, start: start!, end: end! })) },
    { name: `${name} vowels`.trim(), labels: own.flatMap(({ vowels }) => vowels) },
  ]);
  const end = words.reduce((latest, word) => Math.max(latest, word.end!), 0);
  const lines = tiers.flatMap(({ name, labels }, index) => {
    const intervals = partition(labels, end);
    return [
      `    item [${index + 1}]:`,
      '        class = "IntervalTier"',
      `        name = ${quoted(name)}`,
      '        xmin = 0',
      `        xmax = ${end}`,
      `        intervals: size = ${intervals.length}`,
      ...intervals.flatMap((interval, at) => [
        `        intervals [${at + 1}]:`,
        `            xmin = ${interval.start}`,
        `            xmax = ${interval.end}`,
        `            text = ${quoted(interval.text)}`,
      ]),
    ];
  });
  const head = ['File type = "ooTextFile"', 'Object class = "TextGrid"', '', 'xmin = 0', `xmax = ${end}`];
  return [...head, 'tiers? <exists>', `size = ${tiers.length}`, 'item []:', ...lines, ''].join('\n');
}

/** A tier has no gaps and no overlaps, so pauses get empty labels and a label that starts too early is cut. */
function partition(labels: readonly TimedText[], endSeconds: number): TimedText[] {
  const intervals: TimedText[] = [];
  let reached = 0;
  const extend = (text: string, end: number): void => {
    if (end > reached) intervals.push({ text, start: reached, end });
    reached = Math.max(reached, end);
  };
  for (const { text, start, end } of labels.toSorted((a, b) => a.start - b.start)) {
    extend('', start);
    extend(text, end);
  }
  extend('', endSeconds);
  return intervals;
}

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}
