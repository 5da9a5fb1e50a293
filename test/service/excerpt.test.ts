import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merged } from '../../server/src/lsp/synced-text.ts';
import { applyEdits, touches } from '../../server/src/script/span.ts';
import { quickProblems } from '../../server/src/service/checking/quick-problems.ts';
import { changeWords } from '../../server/src/service/document/change.ts';
import { excerptOf } from '../../server/src/service/document/excerpt.ts';
import { openText } from '../support/documents.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const LINES = [SENTENCES.join(' ').repeat(2), SENTENCES[1]];
const PENDING = { status: 'pending', state: 'uncertain', probability: 0.5 } as const;

const replacementOf = ({ start, end, text }) => ({ start, end, length: text.length });

test.each(['text', 'webvtt', 'textgrid-words', 'elan-references', 'json', 'nemo'])(
  'an excerpt finds what a whole reading does, in the words that were typed: %s',
  async (name) => {
    const { fileName, write } = TRANSCRIPTS[name];
    const editor = await openText(write(LINES), { prior: 'none' }, fileName);
    const wordsOf = () => editor.document.segments.flatMap((segment) => editor.document.wordsOf(segment));
    const guesses = wordsOf().filter(({ index }) => index % 2 === 0);
    await editor.apply(changeWords(guesses.map((word) => ({ word, spelling: word.text, standing: PENDING }))));
    const [earlier, words] = [editor.document, wordsOf()];

    const typing = fc.tuple(fc.constantFrom(...words), fc.nat(1), fc.constantFrom('\u07EB', BAD, ` ${BAD}`));
    await fc.assert(
      fc.asyncProperty(typing, async ([{ segment, end }, deleted, text]) => {
        const edit = { ...segment.source.rangeOf({ start: end - deleted, end }), text };
        await editor.type(applyEdits(earlier.piece.text, [edit]));
        const { document, changed } = excerptOf(earlier, replacementOf(edit), editor.text)!;
        const found = (document) =>
          quickProblems(document)
            .filter((problem) => touches(problem, changed))
            .map(({ start, end, message }) => `${start}-${end} ${message}`);
        expect(found(document)).toEqual(found(editor.document));
      }),
      { numRuns: 20 },
    );
  },
);

test.each([
  ['in a key', 'text', 'x'],
  ['that ends the string', GOOD, '"'],
])('typing %s has no excerpt', async (_, neighbour, text) => {
  const { document, text: source } = await openText(`{"text": "${GOOD}"}`, {}, 'a.json');
  const edit = { start: source.indexOf(neighbour) + 1, end: source.indexOf(neighbour) + 1, text };
  expect(excerptOf(document, replacementOf(edit), applyEdits(source, [edit]))).toBeUndefined();
});

test('merged edits cover all that has changed', () => {
  const edit = fc.tuple(fc.nat(10), fc.nat(3), fc.constantFrom('', 'X', 'YZ'));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (steps) => {
      const before = 'abcdefghijklmnopqrstuvwxyz';
      const edits = steps.map(([start, length, text]) => ({ start, end: start + length, text }));
      const after = edits.reduce((text, edit) => applyEdits(text, [edit]), before);
      const { start, end, length } = edits.map(replacementOf).reduce(merged);
      expect(applyEdits(before, [{ start, end, text: after.slice(start, start + length) }])).toBe(after);
    }),
  );
});
