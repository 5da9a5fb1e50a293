import { expect, test } from 'vitest';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { startEditor } from '../support/lsp.ts';

const DOUBLED_MARK = 'ߓߊ\u07EC\u07EC';

test('diagnostics, hovers and the messages of workers are in French', async () => {
  const editor = await startEditor({ locale: 'fr', files: { 'a.wav': '', '.nko.json': '{"prior": "none"}' } });
  const tab = await editor.open(`ߓߊ߯‸ߙߊ ${DOUBLED_MARK}`);
  expect((await tab.diagnostics()).map(({ message }) => message)).toContainEqual(
    expect.stringContaining('porte plusieurs fois le signe de ton bas bref (U+07EC) sur une même lettre.'),
  );
  expect(await tab.hover()).toContain('| ߓߊ߯ | báa | haut long | signe de ton haut long (U+07EF) |');

  await editor.execute(COMMANDS.checkAudio, { uri: tab.uri });
  expect(editor.messages.at(-1)).toMatch(/^Impossible de lire l’enregistrement .*a\.wav\. Le fichier est vide\./);
});

test.each([
  ['fr-CA', 'porte plusieurs fois'],
  ['FR_ml.UTF-8', 'porte plusieurs fois'],
  // North Frisian.
  ['frr', 'more than once'],
])('the locale %s gets "%s"', async (locale, words) => {
  const tab = await (await startEditor({ locale })).open(DOUBLED_MARK);
  expect((await tab.firstDiagnostics())[0].message).toContain(words);
});
