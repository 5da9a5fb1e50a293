import { MarkupKind } from 'vscode-languageserver';

export interface Figure {
  readonly svg: string;
  readonly description: string;
}

/** A part of a hover. All its strings are plain text, and show as such whatever they hold. */
export type Block =
  | { readonly heading: string; readonly figure?: Figure | undefined }
  | { readonly paragraph: string }
  | { readonly header: readonly string[]; readonly rows: readonly (readonly string[])[] };

export function render(blocks: readonly Block[], kind: MarkupKind): string {
  const shown = blocks.filter((block) => !('rows' in block) || block.rows.length > 0);
  return shown.map(kind === MarkupKind.Markdown ? toMarkdown : toPlainText).join('\n\n');
}

function toMarkdown(block: Block): string {
  if ('heading' in block)
    return `### ${escaped(block.heading)}${block.figure ? ` &emsp;${imageOf(block.figure)}` : ''}`;
  if ('paragraph' in block) return escaped(block.paragraph);
  const row = (cells: readonly string[]): string => `| ${cells.map(escaped).join(' | ')} |`;
  return [row(block.header), `|${':--|'.repeat(block.header.length)}`, ...block.rows.map(row)].join('\n');
}

function imageOf({ svg, description }: Figure): string {
  return `![${escaped(description)}](data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')})`;
}

function toPlainText(block: Block): string {
  if ('heading' in block) return block.heading;
  if ('paragraph' in block) return block.paragraph;
  return [block.header, ...block.rows].map((cells) => cells.join('  ')).join('\n');
}

/** Inline syntax, table bars, what could start a block, and what would make an address into a link. */
const SYNTAX = /[\\`*_[\]<>|&~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi;

function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(SYNTAX, '\\$&');
}
