// The files that users store come back edited by hand, badly merged or cut short.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPriorFile } from '../../server/src/prior/learn/prior-file.ts';
import { learnFrom } from '../../server/src/prior/learned.ts';
import { check } from '../../server/src/service/checking/check.ts';
import { restore } from '../../server/src/service/restoring/restore.ts';
import { Workspace } from '../../server/src/service/workspace.ts';
import { damagedJson, expectUsedOrNamed } from '../support/damage.ts';
import { folderWith } from '../support/folder.ts';

const TEXT = 'ߞߊ߬ ߓߊ߫ ߟߊ\nߞߊ ߓߊ ߟߊ ߞߊ ߓߊ\n';
const words = [
  { index: 0, spelling: 'ߞߊ߬', status: 'pending', state: 'uncertain', probability: 0.5 },
  { index: 2, spelling: 'ߟߊ', status: 'bare' },
];
const segments = [{ line: 1, tier: '', letters: 'ߞߊ ߓߊ ߟߊ', marks: 1, occurrence: 0, follows: 0, precedes: 0, words }];
const FILES = {
  '.nko.json': JSON.stringify({
    version: 1,
    rules: { 'unknown-word': 'hint' },
    words: ['ߞߊ߬'],
    ignore: ['old/'],
    tiers: [],
    audio: { 'a.txt': 'a.wav' },
  }),
  'a.txt.nko-review.json': JSON.stringify({ format: 'nko-review', version: 1, segments }),
  'prior.json': formatPriorFile(await learnFrom([{ text: 'ߞߊ߬ ߓߊ߫ ߟߊ', openWords: [] }], { standalone: true })),
};

test.each(Object.keys(FILES))('a damaged %s is either used or named', async (name) => {
  const folder = folderWith({ 'a.txt': TEXT, ...FILES });
  await fc.assert(
    fc.asyncProperty(damagedJson(FILES[name]), async (text) => {
      folder.write(name, text);
      const workspace = new Workspace({ folder: folder.root, overrides: { prior: 'prior.json' } });
      await expectUsedOrNamed(name, async () => {
        expect((await workspace.find([folder.root])).errors).toEqual([]);
        for await (const document of workspace.read(folder.path('a.txt'))) {
          await check(document);
          await restore(document);
        }
      });
    }),
  );
});
