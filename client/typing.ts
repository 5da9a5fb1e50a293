import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { COMMANDS } from '../server/src/lsp/messages.ts';
import { codePointOf, nameOf } from '../server/src/script/names.ts';
import { TONE_MARKS } from '../server/src/script/tones.ts';
import type { Server } from './server.ts';

/** The letter a, for a mark to sit on. */
const SAMPLE_VOWEL = '\u07CA';

/** Commands that set the tone of the vowel at each caret. */
export function registerTyping(server: Server): vscode.Disposable[] {
  // A key that is pressed twice in quick succession must see what its first press did.
  let queue = Promise.resolve();
  const setTone = (tone: string): Promise<void> => {
    const editor = vscode.window.activeTextEditor;
    const run = async (): Promise<void> => {
      if (!editor) return;
      const others = editor.selections.slice(1).map(({ end: { line, character } }) => ({ line, character }));
      await server.execute(COMMANDS.setTone, editor.document, editor.selection, tone, others);
    };
    return (queue = queue.then(run, run));
  };
  return [
    vscode.commands.registerCommand('nko.nextTone', () => setTone('next')),
    vscode.commands.registerCommand('nko.previousTone', () => setTone('previous')),
    vscode.commands.registerCommand('nko.setTone', async (key?: { number?: number }) => {
      // A key gives the number that the picker shows.
      const tone = key?.number ? (TONE_MARKS[key.number - 1]?.character ?? '') : await pickTone();
      if (tone !== undefined) await setTone(tone);
    }),
  ];
}

async function pickTone(): Promise<string | undefined> {
  const items = TONE_MARKS.map(({ character, finalOnly }) => ({
    tone: character,
    name: nameOf(character)!,
    description: [codePointOf(character), ...(finalOnly ? [t('last vowel only')] : [])].join(' · '),
  }));
  const none = { tone: '', name: t('no mark'), description: t('reads as short high') };
  const picked = await vscode.window.showQuickPick(
    // The left-to-right marks keep the number and the name on their own sides of the sample.
    [...items, none].map(({ tone, name, description }, index) => ({
      tone,
      label: `${index + 1}\u200E   ${SAMPLE_VOWEL}${tone}\u200E   ${name}`,
      description,
    })),
    { placeHolder: t('The tone of the vowel at the caret') },
  );
  return picked?.tone;
}
