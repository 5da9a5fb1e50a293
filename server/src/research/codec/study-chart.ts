import { dot, frame, gridY, line, text } from '@observablehq/plot';
import { drawChart } from '../chart.ts';
import { BUDGETS, type CodePoint } from './rate-distortion.ts';
import type { Findings } from './study.ts';

const COLOURS: Readonly<Record<CodePoint['code'], string>> = {
  'level-only lexical': '#b8762b',
  'lexical with contour': '#7fa8e8',
  featural: '#1f3f95',
  "N'Ko marks": '#c0392b',
};
const COLUMNS = 3;
const PANEL = { width: 290, height: 230 };

/** An SVG file with a panel for each corpus: pitch error against the code's budget, with its tokens in the key. */
export function studyChart(findings: readonly Findings[]): string {
  const panels = findings.map(({ name, rateDistortion }, index) => ({
    ...rateDistortion,
    name,
    column: index % COLUMNS,
    row: Math.floor(index / COLUMNS),
  }));
  const points = panels.flatMap(({ points, column, row }) => points.map((point) => ({ ...point, column, row })));
  const inPanel = { fx: 'column', fy: 'row' };
  const colour = ({ code }: CodePoint): string => COLOURS[code];
  const curve = { ...inPanel, x: 'entries', y: 'cents', z: 'code' };
  const key = [...new Map(points.map((point) => [point.code, point])).values()].map((point, index) =>
    text([{ ...point, column: 0, row: 0 }], {
      ...inPanel,
      text: () => `● ${point.code}, ${point.tokens} ${point.tokens === 1 ? 'token' : 'tokens'}`,
      fill: COLOURS[point.code],
      fontWeight: 'bold',
      frameAnchor: 'top-left',
      dx: 215 * index,
      dy: -26,
    }),
  );
  return drawChart({
    width: PANEL.width * COLUMNS + 80,
    height: PANEL.height * Math.ceil(panels.length / COLUMNS) + 100,
    marginTop: 45,
    marginBottom: 50,
    marginLeft: 60,
    ariaLabel: 'Pitch error against code budget',
    x: {
      type: 'log',
      ticks: BUDGETS,
      tickFormat: 'd',
      inset: 14,
      label: 'Entries in the code',
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y: { zero: true, insetTop: 28, label: 'Pitch error (cents)', labelAnchor: 'center', labelArrow: 'none' },
    fx: { axis: null, padding: 0.05 },
    fy: { axis: null, padding: 0.08 },
    marks: [
      gridY(),
      frame({ stroke: '#bbb' }),
      // The two codes that tie lie on one curve, so the dearer is drawn wide beneath the other.
      line(points, { ...curve, stroke: colour, strokeWidth: ({ tokens }: CodePoint) => (tokens === 1 ? 1.5 : 7) }),
      dot(
        points.filter(({ tokens }) => tokens === 1),
        { ...curve, fill: colour, r: 3.5 },
      ),
      text(panels, {
        ...inPanel,
        text: ({ name, advantage }: (typeof panels)[number]) => `${name}: ${advantage.toFixed(2)}×`,
        frameAnchor: 'top-right',
        fontWeight: 'bold',
        dx: -8,
        dy: 7,
      }),
      ...key,
    ],
  });
}
