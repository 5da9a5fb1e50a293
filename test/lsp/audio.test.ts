import { expect, test } from 'vitest';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { FULL_CLIENT, startEditor } from '../support/lsp.ts';
import { say, SENTENCE, toned } from '../support/speech.ts';

const WAV = encodeWav(say(SENTENCE).samples);
const TONED = toned(SENTENCE);
const BARE = stripTones(TONED);
const start = (files, more = { capabilities: FULL_CLIENT }) =>
  startEditor({ files: { '.nko.json': '{"prior": "none"}', ...files }, ...more });

test.each([
  ['a plain client', {}],
  ['a full client', FULL_CLIENT],
])('%s resolves a word, and then the rest, each in one edit', async (_, capabilities) => {
  const tab = await (await start({ 'a.wav': WAV }, { capabilities })).open(BARE);
  await tab.act('Resolve tone from audio for this word');
  expect(tab.text).toBe([TONED.split(' ')[0], ...BARE.split(' ').slice(1)].join(' '));
  await tab.act('Resolve tone from audio for this line');
  expect([tab.text, tab.version]).toEqual([TONED, 3]);
});

test('missing audio gets one clear message, and the text decides', async () => {
  const editor = await start({});
  const tab = await editor.open(`{"audio_filepath": "lost.wav", "text": "‸${BARE}"}`, 'a.jsonl');
  await tab.act('Resolve tone from audio for the whole document');
  expect(editor.messages).toEqual([expect.stringMatching(/Cannot find the recording .*lost\.wav/)]);
  expect(await tab.codes()).toContain('unreviewed-tone');
});

test('a recording that the user links is remembered, and brings the actions', async () => {
  const editor = await start({ 'sound/take 1.wav': WAV });
  const tab = await editor.open(BARE);
  expect((await tab.titles()).join()).not.toContain('audio');
  await tab.execute(COMMANDS.linkRecording, editor.folder.path('sound/take 1.wav'));
  expect(JSON.parse(editor.folder.text('.nko.json')).audio).toEqual({ 'a.nko': 'sound/take 1.wav' });
  await tab.act('Resolve tone from audio for this line');
  expect(tab.text).toBe(TONED);
});

test('a mark that the recording contradicts stays flagged through other edits, until it is fixed', async () => {
  const editor = await start({ 'a.wav': WAV });
  const tab = await editor.open(toned(SENTENCE.replace('mAta', 'matA')));
  await tab.act('Check tones against audio');
  await tab.type('  ');
  const flagged = (await tab.diagnostics()).filter(({ code }) => code === 'contradicted-tone');
  expect(flagged.map(({ range }) => tab.document.getText(range))).toEqual([toned('matA')]);

  tab.range = flagged[0].range;
  await tab.act(/^Change to/);
  expect([tab.text.trim(), await tab.codes()]).toEqual([TONED, []]);
});

test.each([
  ['our client', { isOwnClient: true }, /!\[.+\]\(data:image\/svg\+xml;base64,/],
  ['another', {}, /Pitch: \S+ [·▁-█]*[▅-█]+[·▁-█]* \S+ [·▁-█]*[▁-▄]/],
])('the hover of %s sets text and sound side by side, with the pitch', async (_, options, plot) => {
  const tab = await (await start({ 'a.wav': WAV }, { options })).open(TONED);
  await expect.poll(() => tab.hover()).toMatch(/Text\s+\| Sound\s+\| Both/);
  expect(await tab.hover()).toMatch(plot);
});
