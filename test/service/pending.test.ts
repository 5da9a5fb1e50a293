import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../server/src/script/span.ts';
import { changeWords } from '../../server/src/service/document/change.ts';
import { safeFixes } from '../../server/src/service/checking/fixes.ts';
import { transliterateToLatin } from '../../server/src/service/latin/transliterate.ts';
import { fromLatin } from '../../server/src/script/from-latin.ts';
import { openText } from '../support/documents.ts';

const PENDING = { status: 'pending', state: 'uncertain', probability: 0.5 } as const;

/** Opens a text whose starred words are pending, and shows it again in the same way. */
async function openStarred(starred: string, name?: string) {
  const editor = await openText(starred.replaceAll('*', ''), {}, name);
  const offsets = Array.from(starred.matchAll(/\*/g), ({ index }, earlier) => index - earlier);
  const words = offsets.map((offset) => editor.document.wordAt(offset)!);
  await editor.apply(changeWords(words.map((word) => ({ word, spelling: word.text, standing: PENDING }))));
  const show = () => {
    const { document } = editor;
    const stars = document.segments
      .flatMap((segment) => document.wordsOf(segment))
      .filter(({ segment, index }) => document.standingsOf(segment).has(index))
      .map((word) => word.segment.source.rangeOf(word).start);
    return applyEdits(
      editor.text,
      stars.map((start) => ({ start, end: start, text: '*' })),
    );
  };
  return { editor, show };
}

async function expectKept(before: string, after: string, name?: string) {
  const { editor, show } = await openStarred(before, name);
  await editor.type(after.replaceAll('*', ''));
  expect(show()).toBe(after);
}

describe('two lines with the same letters', () => {
  const [guess, typed, other, last] = ['*ߊ߬ *ߞߊ߬ ߛߏ', 'ߊ߬ ߞߊ߫ ߛߏ', 'ߖߌ ߡߌ߲߬', 'ߟߏ߲ ߓߍ߯'];
  const alike = guess.replaceAll('*', '');
  test.each([
    ['change places', [other, guess, typed, last], [other, typed, guess, last]],
    ['are shuffled', [guess, other, typed, last], [last, typed, other, guess]],
    ['lose the guessed one', [guess, other, last, typed], [other, last, typed]],
    ['lose the typed one', [typed, other, last, guess], [guess, other, last]],
    ['lose the guessed one, above the typed one', [other, guess, typed, last], [other, typed, last]],
    ['lose the guessed one, below the typed one', [other, typed, guess, last], [other, typed, last]],
    ['lose the guessed one, among typed ones', [typed, guess, typed, typed], [typed, typed, typed]],
    ['lose one of two guessed ones', [guess, guess, typed], [guess, typed]],
    ['lose the typed one, beside the guessed one', [other, guess, typed, last], [other, guess, last]],
    ['lose the guessed one, and the other is edited', [other, guess, typed], [other, 'ߊ߬ ߞߊ߯ ߛߏ']],
    ['agree in marks, and lose the guessed one', [other, guess, alike, last], [other, alike, last]],
    ['agree in marks, and lose the far guessed one', [alike, other, guess, last], [alike, other, last]],
    ['agree in marks, and lose the far typed one', [alike, other, guess, last], [other, guess, last]],
    ['have a guess corrected', [other, guess, typed], [other, '*ߊ߬ ߞߊ߯ ߛߏ', typed]],
  ])('keep their doubts apart when they %s', (_, before, after) => expectKept(before.join('\n'), after.join('\n')));

  test('stay apart when the review is saved after the guessed one is deleted, and that is undone', async () => {
    const [before, after] = [[other, guess, alike].join('\n'), [other, alike].join('\n')];
    const { editor, show } = await openStarred(before);
    await editor.type(after);
    await editor.apply(changeWords([{ word: editor.document.wordAt(0)!, spelling: 'ߖߌ' }]));
    expect(show()).toBe(after);
    await editor.type(before.replaceAll('*', ''));
    expect(show()).toBe(before);
  });
});

test('a renamed column keeps its pending words', () => {
  const rows = '1\t*ߊ߬ ߞߊ߬ ߛߏ\n2\tߖߌ *ߡߌ߲߬\n';
  return expectKept(`id\ttext\n${rows}`, `id\tsentence\n${rows}`, 'a.tsv');
});

test("a deleted column does not pass its pending words to a person's", () =>
  expectKept('a\tb\n*ߊ߬ ߞߊ߬ ߛߏ\tߊ߬ ߞߊ߬ ߖߌ\n', 'id\tb\n1\tߊ߬ ߞߊ߬ ߖߌ\n', 'a.tsv'));

test.each([
  ['*ߘߋ߲\u07F2\u07EC ߞߊ߬', '*ߘߋ߲\u07EC ߞߊ߬'],
  ['ߓߊ߫\u0640*ߟߊ߫ ߞߊ߬ *ߞߊ߬ ߞߊ߬', '*ߓߊ߫\u07FAߟߊ߫ ߞߊ߬ *ߞߊ߬ ߞߊ߬'],
])('a safe fix settles no guess in %s', async (before, after) => {
  const { editor, show } = await openStarred(before);
  await editor.apply(safeFixes(editor.document));
  expect(show()).toBe(after);
});

test("a guess does not come back from Latin as a person's accent", async () => {
  const { editor } = await openStarred('ߊ߬ *ߛߏ ߓߟߏ');
  const latin = applyEdits(editor.text, transliterateToLatin(editor.document).edits);
  expect(latin).toBe('à so bóló`');
  expect(fromLatin(latin)[1].word!.allowedTones).toEqual(fromLatin('so')[0].word!.allowedTones);
});
