import * as Plot from '@observablehq/plot';
import { escapeUTF8 as escaped } from 'entities/escape';
import { groupBy } from '../../runtime/collections.ts';
import { drawChart } from '../chart.ts';
import { sharesOf } from './scores.ts';
import { bestOf, type LayerResult, type Study, type Validation } from './study.ts';
import { foldScoresOf, headingOf, nameOf, spreadText } from './summary.ts';

const WIDTH = 760;
const CELL_HEIGHT = 36;
const PERCENT: Plot.ScaleOptions = { type: 'linear', scheme: 'blues', domain: [0, 100] };
/** On a cell darker than this, a figure is written in white. */
const DARK_PERCENT = 60;

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; max-width: ${WIDTH}px; margin: 2rem auto; padding: 0 1rem; color: #111; background: #fff }
h2 { margin-top: 2.5rem } h3 { margin: 2rem 0 0 } figure { margin: 0.5rem 0 } p { margin: 0.5rem 0 } details { margin: 2rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin: 0.5rem 0 }
th, td { padding: 0.15rem 1.5rem 0.15rem 0; text-align: left; border-bottom: 1px solid #ddd; overflow-wrap: anywhere }`;

/** One page that needs no other file, no script and no network. `facts` are plain sentences about the data. */
export function htmlReport({ tones, main, byDialect }: Study, facts: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Tone recognition by layer</title>
<style>${STYLE}</style>
<h1>Tone recognition by layer</h1>
${facts.map((fact) => `<p>${escaped(fact)}</p>`).join('\n')}
${[main, byDialect].flatMap((validation) => (validation ? section(validation, tones) : [])).join('\n')}
</html>
`;
}

function section(validation: Validation, tones: readonly string[]): string {
  const { layers, best } = validation;
  const models = [...groupBy(layers, ({ model }) => model).values()];
  return `<h2>${escaped(headingOf(validation))}</h2>
${table(models.map(bestOf))}
<p>The best one's macro-F1 in each fold: ${escaped(foldScoresOf(validation))}.</p>
<h3>Macro-F1 by layer</h3>
<p>Lines are means over the folds, and bands one standard deviation. The star marks the best.</p>
${layerCurves(validation)}
<h3>Accuracy of each tone by layer</h3>
<p>The percentage of each tone's tokens that were recognised.</p>
${models.map((own) => toneHeatMap(own, tones)).join('\n')}
<h3>Confusions of ${escaped(nameOf(best))}</h3>
<p>Counts of tokens, shaded by their share of the row.</p>
${confusionMatrix(best, tones)}
<details><summary>Every layer</summary>${table(layers)}</details>`;
}

function table(layers: readonly LayerResult[]): string {
  const rows = layers.map(
    (layer) => `<tr><td>${escaped(nameOf(layer))}<td>${spreadText(layer.accuracy)}<td>${spreadText(layer.macroF1)}`,
  );
  return `<table><tr><th>Model<th>Accuracy %<th>Macro-F1 %\n${rows.join('\n')}</table>`;
}

function layerCurves({ layers, best }: Validation): string {
  const numbers = [...new Set(layers.map(({ layer }) => layer))].sort((a, b) => a - b);
  const [first, last] = numbers.length > 1 ? [numbers[0]!, numbers.at(-1)!] : [numbers[0]! - 1, numbers[0]! + 1];
  const points = layers.flatMap(({ model, layer, network, macroF1: { mean, sd } }) =>
    // Pitch features have no layers, so they run level across the chart.
    (network ? [layer] : [first, last]).map((x) => ({
      model,
      x,
      mean,
      low: Math.max(0, mean - sd),
      high: Math.min(100, mean + sd),
    })),
  );
  return drawChart({
    width: WIDTH,
    height: 380,
    marginTop: 30,
    marginBottom: 40,
    ariaLabel: 'Macro-F1 by layer',
    x: { label: 'Layer', ticks: numbers, tickFormat: 'd', inset: 12 },
    y: { label: 'Macro-F1 (%)', grid: true, nice: true },
    color: { type: 'categorical', domain: [...new Set(layers.map(({ model }) => model))], legend: true },
    marks: [
      Plot.areaY(points, { x: 'x', y1: 'low', y2: 'high', z: 'model', fill: 'model', fillOpacity: 0.12 }),
      Plot.lineY(points, { x: 'x', y: 'mean', stroke: 'model', strokeWidth: 2, marker: 'dot' }),
      Plot.dot([[best.layer, best.macroF1.mean]], { symbol: 'star', r: 7, fill: 'black', stroke: 'white' }),
    ],
  });
}

function toneHeatMap(layers: readonly LayerResult[], tones: readonly string[]): string {
  const cells = layers.flatMap(({ layer, confusion }) =>
    sharesOf(confusion).map((row, tone) => ({ x: layer, y: tone, percent: row[tone]!, text: row[tone]!.toFixed(0) })),
  );
  const { model, network } = layers[0]!;
  const x = network ? { label: 'Layer' } : { axis: null };
  return `<p><b>${escaped(model)}</b></p>${heatMap(cells, tones, x, 'Tone')}`;
}

function confusionMatrix({ confusion }: LayerResult, tones: readonly string[]): string {
  const cells = sharesOf(confusion).flatMap((row, y) =>
    row.map((percent, x) => ({ x, y, percent, text: String(confusion[y]![x]) })),
  );
  return heatMap(cells, tones, { label: 'Recognised as', tickFormat: (tone: number) => tones[tone]! }, 'Labelled');
}

interface Cell {
  readonly x: number;
  /** The index of a tone. */
  readonly y: number;
  readonly percent: number;
  readonly text: string;
}

function heatMap(cells: Cell[], tones: readonly string[], x: Plot.ScaleOptions, rowLabel: string): string {
  const marginLeft = Math.min(200, 40 + 8 * Math.max(...tones.map(({ length }) => length)));
  const marginBottom = x.axis === null ? 4 : 40;
  const columns = new Set(cells.map((cell) => cell.x)).size;
  return drawChart({
    width: Math.min(WIDTH, marginLeft + 2 * CELL_HEIGHT * columns),
    height: marginBottom + CELL_HEIGHT * tones.length,
    margin: 0,
    marginLeft,
    marginBottom,
    padding: 0.04,
    x: { tickSize: 0, ...x },
    y: { label: rowLabel, tickSize: 0, tickFormat: (tone: number) => tones[tone]! },
    color: PERCENT,
    marks: [
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'percent' }),
      Plot.text(cells, {
        x: 'x',
        y: 'y',
        text: 'text',
        fill: ({ percent }: Cell) => (percent > DARK_PERCENT ? 'white' : 'black'),
      }),
    ],
  });
}
