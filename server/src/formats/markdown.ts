import type { SyntaxNode, Tree } from '@lezer/common';
import { Findings } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { type MappedText, sliceText } from './mapping/mapped-text.ts';
import type { Spelling } from './mapping/piece-map.ts';
import { likeNeighbour, WITH_REFERENCES } from './mapping/references.ts';
import { addReference, addTaggedText } from './mapping/tagged-text.ts';
import { TextBuilder } from './mapping/text-builder.ts';
import { parseMarkdown, wholeBlocks } from './syntax/markdown-tree.ts';
import { sameStemAudio } from './transcript/audio-link.ts';
import { isWanted, wantedText } from './transcript/selection.ts';

const TEXT_BLOCK = /^(Paragraph|Task|TableCell|(ATX|Setext)Heading\d)$/;
const STYLED_TEXT = /^(Emphasis|StrongEmphasis|Strikethrough|Link|Image)$/;
/** Inline markup with a gap in it. The rest, such as the stars of emphasis, may stand inside a word. */
const WORD_BREAK = /^(InlineCode|Autolink|HardBreak)$/;
const FOOTNOTE = /^\[\^[^\s\]]+\]$/;
const NKO_DEFINITION = /\]:(?<=[\u07C0-\u07FF](?:[^[\]]|\\[[\]]){0,999}\]:)/;
const HTML_CODE = /<(script|style|pre|code)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/gi;

/** A paragraph is cut at the first line break after this many characters, so that a keystroke rechecks little. */
const LONG_PARAGRAPH = 1000;

const WITH_BACKSLASHES: Spelling = (text, neighbour) =>
  likeNeighbour(text.replace(/[\\`*_[\]<>&|~#]/g, '\\$&').replace(/[\r\n]/g, ' '), neighbour);

/** Markdown: each paragraph, heading and table cell is a segment. */
export function open(context: ReadContext): Reader {
  const audio = sameStemAudio(context.path);
  return {
    read(file) {
      const found = new Findings();
      const tree = parseMarkdown(file, found);
      const labels = definedLabels(context, file, tree);
      tree.iterate({
        enter({ name, node }) {
          if (name !== 'HTMLBlock' && !TEXT_BLOCK.test(name)) return true;
          const raw = file.slice(node.from, node.to);
          if (!isWanted(context, raw) && !raw.includes('&#')) return false;
          const builder = new TextBuilder(file, name === 'HTMLBlock' ? WITH_REFERENCES : WITH_BACKSLASHES);
          if (name === 'HTMLBlock') addHtml(builder, raw, node.from);
          else addInline(builder, file, node, labels);
          for (const part of cutIfLong(builder.build())) {
            const wanted = wantedText(context, part);
            if (wanted) found.segments.push({ text: wanted.text, source: wanted.source, tier: '', audio });
          }
          return false;
        },
      });
      return found.toReading();
    },
    // A definition changes how its label is read anywhere in the file.
    cutting: (file) => (NKO_DEFINITION.test(file) ? undefined : { layout: '', wholeRecords: wholeBlocks }),
  };
}

/** The text of a node is what its children leave uncovered, and the text of those that only style it. */
function addInline(builder: TextBuilder, file: string, node: SyntaxNode, labels: ReadonlySet<string>): void {
  let copied = node.from;
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const { name, from, to } = child;
    const raw = file.slice(from, to);
    builder.copy(copied, from);
    const closing = name === 'HTMLTag' ? endOfCode(file, child) : undefined;
    child = closing ?? child;
    copied = child.to;
    if (closing) builder.separate(copied);
    else if (name === 'Escape') builder.decode(raw[1]!, from, to);
    else if (name === 'Entity') addReference(builder, raw, from);
    else if (name === 'HTMLTag') addTaggedText(builder, raw.replace(/(?<=.)[<>](?=.)/gs, ' '), from);
    // In `[label]` and `[^label]` the text is the name of a definition, and must go on matching it.
    else if (WORD_BREAK.test(name) || FOOTNOTE.test(raw) || labels.has(labelKey(raw))) builder.separate(to);
    else if (STYLED_TEXT.test(name)) addInline(builder, file, child, labels);
  }
  builder.copy(copied, node.to);
}

/** The `</code>` that closes a tag, if that is `<code>`. */
function endOfCode(file: string, tag: SyntaxNode): SyntaxNode | undefined {
  const rawOf = ({ from, to }: SyntaxNode): string => file.slice(from, to);
  if (!/^<code[\s>]/i.test(rawOf(tag))) return undefined;
  let next = tag.nextSibling;
  while (next && !/^<\/?code[\s>]/i.test(rawOf(next))) next = next.nextSibling;
  return next && rawOf(next).startsWith('</') ? next : undefined;
}

/** Right-to-left Markdown is often wrapped in `<div dir="rtl">`, so the text of HTML is read too. */
function addHtml(builder: TextBuilder, raw: string, start: number): void {
  let copied = 0;
  for (const code of raw.matchAll(HTML_CODE)) {
    addTaggedText(builder, raw.slice(copied, code.index), start + copied);
    copied = code.index + code[0].length;
    builder.separate(start + copied);
  }
  addTaggedText(builder, raw.slice(copied), start + copied);
}

function definedLabels(context: ReadContext, file: string, tree: Tree): Set<string> {
  const labels = new Set<string>();
  tree.iterate({
    enter({ name, node }) {
      const label = name === 'LinkReference' ? node.getChild('LinkLabel') : null;
      const text = label ? file.slice(label.from, label.to) : '';
      if (isWanted(context, text)) labels.add(labelKey(text));
      return !TEXT_BLOCK.test(name);
    },
  });
  return labels;
}

function labelKey(link: string): string {
  return link
    .replace(/^!|\[\]$/g, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

function cutIfLong(block: MappedText): MappedText[] {
  const { text } = block;
  if (text.length <= LONG_PARAGRAPH) return [block];
  const parts: MappedText[] = [];
  const lineBreak = /\r\n?|\n|$/g;
  for (let start = 0; start < text.length; start = lineBreak.lastIndex) {
    lineBreak.lastIndex = Math.min(start + LONG_PARAGRAPH, text.length);
    parts.push(sliceText(block, start, lineBreak.exec(text)!.index));
  }
  return parts;
}
