import { expect, test } from 'vitest';
import { changeWords } from '../../server/src/service/document/change.ts';
import { FileRewrite } from '../../server/src/service/rewrite-file.ts';
import { Workspace } from '../../server/src/service/workspace.ts';
import { folderWith } from '../support/folder.ts';
import { SENTENCES } from '../support/sentences.ts';

const PASSAGE = `${SENTENCES.slice(0, 3).join('\n')}\n`;
/** 1,000 lines, which is more than one piece. */
const FILLER = `${'x'.repeat(4500)}\n`.repeat(1000);

test('in a file read in pieces, a doubt stays off an earlier repeat of its line, and follows its line up', async () => {
  const folder = folderWith({ 'a.txt': PASSAGE + FILLER + PASSAGE });
  const [workspace, path] = [new Workspace({ folder: folder.root }), folder.path('a.txt')];
  const file = new FileRewrite(path);
  for await (const document of workspace.read(path)) {
    const words = document.piece.isLast ? document.wordsOf(document.segments[1]).slice(0, 1) : [];
    file.add(document, changeWords(words.map((word) => ({ word, spelling: word.text, standing: { status: 'bare' } }))));
  }
  await file.commit();
  file.discard();

  const linesInDoubt = async () => {
    const lines = [];
    for await (const document of workspace.read(path)) {
      lines.push(...document.review.recordsAfter(new Map(), 'prune').map(({ line }) => line));
    }
    return lines;
  };
  expect(await linesInDoubt()).toEqual([1005]);
  folder.write('a.txt', `\n${PASSAGE}${FILLER}`);
  expect(await linesInDoubt()).toEqual([3]);
});
