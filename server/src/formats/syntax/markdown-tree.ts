import { Tree } from '@lezer/common';
import { type InlineContext, parser, Strikethrough, Table, TaskList } from '@lezer/markdown';
import { t } from '@vscode/l10n';
import { Findings } from '../findings.ts';
import { MAX_NESTING, MAX_PARAGRAPH_MARKUP } from '../limits.ts';
import { wholeLines } from './lines.ts';

const FRONT_MATTER = /^(?:---[ \t]*\n(?!\s*\n)[^]*?\n(?:---|\.\.\.)|\+\+\+[ \t]*\n[^]*?\n\+\+\+)[ \t]*(?=\n|$)/;
const FRONT_MATTER_START = /^(?:---|\+\+\+)[ \t]*\n/;
/** A line that is neither indented nor the start of front matter, after a blank one or with a list's marker. */
const FRESH_START = /(?<=\n[ \t]*\n)(?!---|\+\+\+)\S|(?<=\n)(?:[-+*]|\d+[.)]) /g;
const PLAIN = /[^\\&`<*_~![\]\n]+/y;
const MARKUP = /[`<*_~[\]]/g;

/** A list and its item are two levels of the tree, and the document, paragraph and markers take a few more. */
const MAX_TREE_DEPTH = MAX_NESTING * 2 + 4;

class LimitError extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

const markdown = parser.configure([
  Table,
  TaskList,
  Strikethrough,
  {
    parseInline: [{ name: 'PlainRun', before: 'Escape', parse: skipPlainRun }],
    parseBlock: [
      {
        name: 'NestingLimit',
        before: 'LinkReference',
        parse({ depth, lineStart }) {
          if (depth > MAX_TREE_DEPTH) throw tooDeep(lineStart);
          return false;
        },
      },
    ],
  },
]);

/** The syntax tree of a Markdown file, at the file's own offsets; an empty one if the file is past the limits. */
export function parseMarkdown(file: string, found: Findings): Tree {
  // The parser knows only line feeds, and no front matter. Both are replaced by text of the same length.
  try {
    const tree = markdown.parse(withLineFeeds(file).replace(FRONT_MATTER, (matter) => ' '.repeat(matter.length)));
    checkDepth(tree);
    return tree;
  } catch (thrown) {
    // The parser recurses over nested emphasis before it can be asked how deep that goes.
    const error = thrown instanceof RangeError ? tooDeep(0) : thrown;
    if (!(error instanceof LimitError)) throw error;
    found.fault('file', { start: error.offset, end: error.offset }, error.message);
    return Tree.empty;
  }
}

/** The length of the longest start of a text after which the rest can be parsed as a file of its own, or 0. */
export function wholeBlocks(text: string): number {
  const lines = withLineFeeds(text.slice(0, wholeLines(text)));
  const starts = Array.from(lines.matchAll(FRESH_START), ({ index }) => index);
  if (starts.length === 0 || (FRONT_MATTER_START.test(lines) && !FRONT_MATTER.test(lines))) return 0;
  const tree = parseMarkdown(lines, new Findings());
  const opensBlock = (start: number): boolean => {
    const block = tree.topNode.childAfter(start);
    return (block?.name.endsWith('List') ? block.childAfter(start) : block)?.from === start;
  };
  return starts.findLast(opensBlock) ?? 0;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, (end) => '\n'.padStart(end.length));
}

/** Left alone, the parser tries each of its rules at every character. */
function skipPlainRun(inline: InlineContext, _: number, position: number): number {
  if (position === inline.offset) checkMarkup(inline);
  PLAIN.lastIndex = position - inline.offset;
  return PLAIN.test(inline.text) ? inline.offset + PLAIN.lastIndex : -1;
}

function checkMarkup({ text, offset }: InlineContext): void {
  if ((text.match(MARKUP)?.length ?? 0) <= MAX_PARAGRAPH_MARKUP) return;
  const message = t('This paragraph has more than {limit} signs of markup.', { limit: MAX_PARAGRAPH_MARKUP });
  throw new LimitError(offset, message);
}

function checkDepth(tree: Tree): void {
  let depth = 0;
  tree.iterate({
    enter({ from }) {
      if (++depth > MAX_TREE_DEPTH) throw tooDeep(from);
    },
    leave: () => depth--,
  });
}

function tooDeep(offset: number): LimitError {
  return new LimitError(offset, t('This is nested more than {limit} deep.', { limit: MAX_NESTING }));
}
