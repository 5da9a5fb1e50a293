import { describe, expect, it } from 'vitest';
import { A, edited, faultsOf, KA, NA, textsOf } from '../support/reading.ts';

// In these examples NA is what must not be read.
describe.each(['\n', '\r\n', '\r'])('Markdown with the line end %j', (lineEnd) => {
  it.each([
    ['front matter', `---\ntitle: ${NA}\n---\n${KA}`],
    ['fenced code', `\`\`\`${NA}\n${NA}\n\`\`\`\n${KA}\n\n~~~\n${NA}`],
    ['indented code', `${KA}\n\n    ${NA}`],
    ['inline code', `${KA}\`${NA}\`${KA}`],
    ['inline code in tags', `${KA} <code>${NA} *${NA}*</code> ${KA} <code> ${KA}`],
    ['footnote labels', `${KA}[^${NA}]\n\n[^${NA}]: ${KA} ${KA}`],
    ['link destinations', `[${KA}](/${NA}) ![${KA}](${NA}.png) <https://example.org/${NA}>`],
    ['link labels', `[${KA}][${NA}] [${NA}] [${NA}][] [${KA}]\n\n[${NA}]: /${NA}`],
    ['inline HTML', `${KA} <span title="${NA} > a">${KA}</span><!-- ${NA} -->`],
    ['the tags and code of HTML blocks', `<div dir="rtl" id="${NA}">\n${KA}<br>${KA}<code>${NA}</code>\n</div>`],
    [
      'nothing in lists, quotations, tables and headings',
      `> - [ ] ${KA}\n>   ${KA}\n\n${KA}\n===\n\n|${KA}|\n|-|\n|~~${KA}~~|`,
    ],
  ])('skips %s', async (_, example) => {
    const file = example.replaceAll('\n', lineEnd);
    expect(await edited('a.md', file, /[\u07CA-\u07F2]+/, A)).toBe(file.replaceAll(KA, A));
  });
});

describe('Markdown', () => {
  it('reads a paragraph as one text, without its markers and escapes', async () => {
    expect(await textsOf('a.md', `> ${A} \\* *${KA}*\n> &#x7CA; &unknown;`)).toEqual([
      `${A} * ${KA}\n \u07CA &unknown;`,
    ]);
  });

  it('cuts a very long paragraph at line ends', async () => {
    const file = Array(1000).fill(`${A} ${KA}`).join('\n');
    const texts = await textsOf('a.md', file);
    expect(texts).toHaveLength(7);
    expect(texts.join('\n')).toBe(file);
  });

  it.each([
    ['quotations', '>'.repeat(100_000), /nested more than 100/],
    ['emphasis', `${'*'.repeat(4999)}${KA}${'*'.repeat(4999)}`, /nested more than 100/],
    ['brackets', '['.repeat(100_000), /more than 10000 signs/],
  ])('refuses endless %s', async (_, file, cause) => {
    expect(await faultsOf('a.md', file)).toEqual([expect.stringMatching(cause)]);
  });
});
