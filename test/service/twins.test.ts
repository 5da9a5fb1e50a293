import { describe, expect, it } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { restore } from '../../server/src/service/restoring/restore.ts';
import { openText } from '../support/documents.ts';
import { textGrid, timed, TRANSCRIPTS, wordsOf } from '../support/transcripts.ts';
import { SENTENCES } from '../support/sentences.ts';

const BARE = SENTENCES.map(stripTones);
/** Only the first word keeps its marks, so the others are high, which no model would guess. */
const TYPED = SENTENCES.map((line) => line.replace(/(?<=[\u07EB-\u07ED]).*/, stripTones));

async function restored(fileName: string, file: string) {
  const editor = await openText(file, {}, fileName);
  await editor.apply(await restore(editor.document));
  return editor.text;
}

/** The lines follow each other without a pause, so that a run of words spans several. */
function tiers(sentences: string[], words: string[]) {
  const inTurn = (lines: string[]) =>
    timed(lines).map(({ text, start, end }, index) => ({ text, start: start - 2 * index, end: end - 2 * index }));
  return textGrid({ sentences: inTurn(sentences), words: inTurn(words).flatMap(wordsOf) });
}

describe('restoring words that a file holds twice', () => {
  it("follows a person's toned tier, in its bare words too", async () => {
    expect(await restored('a.TextGrid', tiers(TYPED, BARE))).toBe(tiers(TYPED, TYPED));
    expect(await restored('a.TextGrid', tiers(BARE, TYPED))).toBe(tiers(TYPED, TYPED));
  });

  it("follows the one of Whisper's copies that is toned", async () => {
    const { write } = TRANSCRIPTS['whisper-words'];
    const [typed, bare] = [TYPED, BARE].map((lines) => JSON.parse(write(lines)));
    for (const file of [
      { ...typed, text: bare.text },
      { ...bare, text: typed.text },
    ]) {
      expect(JSON.parse(await restored('a.json', JSON.stringify(file)))).toEqual(typed);
    }
  });

  it('tones both tiers of a sentence that follows a toned one without a pause', async () => {
    const lines = [SENTENCES[0], BARE[1]];
    const expected = (await restored('a.txt', lines.join('\n'))).split('\n');
    expect(expected).not.toEqual(lines);
    expect(await restored('a.TextGrid', tiers(lines, lines))).toBe(tiers(expected, expected));
  });
});
