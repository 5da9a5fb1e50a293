import { MarkupKind } from 'vscode-languageserver';

/** A part of a hover. All its strings are plain text, and show as such whatever they hold. */
export type Block =
  | { readonly heading: string }
  | { readonly paragraph: string }
  | { readonly svg: string; readonly description: string }
  | { readonly header: readonly string[]; readonly rows: readonly (readonly string[])[] };

export function render(blocks: readonly Block[], kind: MarkupKind): string {
  const shown = blocks.filter((block) => !('rows' in block) || block.rows.length > 0);
  return shown.map(kind === MarkupKind.Markdown ? toMarkdown : toPlainText).join('\n\n');
}

function toMarkdown(block: Block): string {
  if ('heading' in block) return `## ${escaped(block.heading)}`;
  if ('paragraph' in block) return escaped(block.paragraph);
  if ('svg' in block)
    return `![${escaped(block.description)}](data:image/svg+xml;base64,${Buffer.from(block.svg).toString('base64')})`;
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = block.header.map(() => ':--');
  return [row(block.header.map(escaped)), row(rule), ...block.rows.map((cells) => row(cells.map(escaped)))].join('\n');
}

function toPlainText(block: Block): string {
  if ('heading' in block) return block.heading;
  if ('paragraph' in block) return block.paragraph;
  if ('svg' in block) return block.description;
  return [block.header, ...block.rows].map((cells) => cells.join('  ')).join('\n');
}

/** Inline syntax, table bars, what could start a block, and what would make an address into a link. */
const SYNTAX = /[\\`*_[\]<>|&~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi;

function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(SYNTAX, '\\$&');
}
