import { axisY, barX, gridX, ruleX, text } from '@observablehq/plot';
import type { ToneDistribution } from '../../script/distribution.ts';
import { drawChart } from '../chart.ts';
import { viewsOf, type Share } from './distribution-rows.ts';

const COLOURS = ['#4269d0', '#3c8f6b', '#b8762b'];

/** An SVG bar chart of the marks, the five classes, and register against contour. */
export function distributionChart(distribution: ToneDistribution): string {
  // One axis holds all three views, each under a heading row, so that every bar has the same thickness and scale.
  const rows = viewsOf(distribution).flatMap(([title, shares], view) => [
    { key: title, label: title, percent: undefined, colour: undefined },
    ...shares.map(({ label, percent }) => ({ key: `${title} ${label}`, label, percent, colour: COLOURS[view] })),
  ]);
  const [headings, bars] = [rows.filter((row) => !row.colour), rows.filter((row) => row.colour)];
  const labels = new Map(rows.map(({ key, label }) => [key, label]));
  const axisFor = (shown: typeof rows, fontWeight: string): ReturnType<typeof axisY> =>
    axisY(
      shown.map(({ key }) => key),
      { text: (key: string) => labels.get(key), tickSize: 0, fontWeight },
    );
  const { syllables, toneDensity } = distribution;
  const title = `Tones of ${syllables.toLocaleString('en')} written syllables; ${toneDensity.toFixed(1)} marks for every 100 characters`;
  return drawChart({
    width: 680,
    height: 520,
    marginLeft: 150,
    marginRight: 50,
    marginTop: 40,
    marginBottom: 45,
    ariaLabel: title,
    x: { label: 'Share of syllables (%)', labelAnchor: 'center', labelArrow: 'none' },
    y: { domain: [...labels.keys()], label: null, padding: 0.25 },
    marks: [
      text([title], { frameAnchor: 'top-left', dx: -135, dy: -26, fontSize: 14, fontWeight: 'bold' }),
      gridX(),
      axisFor(headings, 'bold'),
      axisFor(bars, 'normal'),
      barX(bars, { x: 'percent', y: 'key', fill: 'colour' }),
      text(bars, {
        x: 'percent',
        y: 'key',
        text: ({ percent }: Share) => `${percent.toFixed(1)}%`,
        textAnchor: 'start',
        dx: 4,
      }),
      ruleX([0]),
    ],
  });
}
