import { plot, type PlotOptions } from '@observablehq/plot';
import { parseHTML } from 'linkedom';

/**
 * Draws an Observable Plot chart without a browser. The result is a whole SVG file, or an HTML `<figure>` if the
 * options ask for a legend, title or caption. The library is large, so reach this module through `await import()`.
 */
export function drawChart(options: PlotOptions): string {
  const { document } = parseHTML('<html></html>') as { document: never };
  const chart = plot({ ...options, document }) as Markup;
  // Without a background of its own, a chart is black on black in a dark viewer.
  chart.setAttribute('style', 'background: white; color: black; font-size: 12px');
  if (chart.localName === 'svg') chart.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return chart.outerHTML;
}

/** The little that is needed of the DOM's types, which the server is compiled without. */
interface Markup {
  readonly localName: string;
  readonly outerHTML: string;
  setAttribute(name: string, value: string): void;
}
