import { describe, expect, it } from 'vitest';
import { readAudio } from '../../server/src/acoustic/audio/read.ts';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { checkAudio } from '../../server/src/service/audio/check-audio.ts';
import { hasRecording, linkRecording } from '../../server/src/service/audio/hearing.ts';
import { resolve } from '../../server/src/service/audio/resolve.ts';
import { restore } from '../../server/src/service/restoring/restore.ts';
import { clipOf, segmentSound } from '../../server/src/service/audio/segment-sound.ts';
import { Workspace } from '../../server/src/service/workspace.ts';
import { openText } from '../support/documents.ts';
import { folderWith } from '../support/folder.ts';
import { say, SENTENCE, toned } from '../support/speech.ts';

const WAV = encodeWav(say(SENTENCE).samples);
const TONED = toned(SENTENCE);
const BARE = stripTones(TONED);

async function openSpoken(text) {
  const folder = folderWith({ 'a.wav': WAV });
  return { folder, editor: await openText(text, { prior: 'none', audio: { 'text.nko': folder.path('a.wav') } }) };
}

describe('resolve', () => {
  it('revisits what restore left pending, and keeps it when the recording is lost', async () => {
    const { folder, editor } = await openSpoken(BARE);
    await editor.apply(await restore(editor.document));
    expect(editor.text).not.toBe(TONED);
    await editor.apply(await resolve(editor.document));
    expect(editor.text).toBe(TONED);

    folder.write('a.wav', '');
    const resolution = await resolve(editor.document);
    expect(resolution.edits).toEqual([]);
    expect(resolution.abstentions.list()).toMatchObject([{ reason: 'unavailable', words: 4 }]);
  });

  it('never changes a person’s marks', async () => {
    const { editor } = await openSpoken(toned(SENTENCE.toLowerCase()));
    expect((await resolve(editor.document)).edits).toEqual([]);
  });

  it('changes only the word that is pointed at, and reports progress', async () => {
    const { editor } = await openSpoken(BARE);
    const progress = [];
    await editor.apply(
      await resolve(editor.document, { within: { start: 6, end: 6 }, onProgress: (done) => progress.push(done) }),
    );
    expect(editor.text).toBe(BARE.split(' ').with(1, TONED.split(' ')[1]).join(' '));
    expect(progress.at(-1)).toBe(1);
  });
});

it('finds nothing to contradict in right marks', async () => {
  const { editor } = await openSpoken(TONED);
  expect(await checkAudio(editor.document)).toMatchObject({ problems: [], heardWords: 4 });
});

it('lays out the evidence of a segment, with a clip of each word', async () => {
  const { folder, editor } = await openSpoken(BARE);
  const { speech, words } = await segmentSound(editor.document, editor.document.segments[0]);
  const { time, syllables, spellings } = words.get(1);
  expect(spellings[0]).toMatchObject({ text: TONED.split(' ')[1], textProbability: 0.25 });
  expect(syllables.map(({ highProbability }) => highProbability > 0.5)).toEqual([false, true]);
  const frame = Math.round(100 * (syllables[1].vowelTime.endSeconds - 0.04 - speech.time.startSeconds));
  expect(speech.pitchHz[frame] / 145).toBeCloseTo(1, 1);

  folder.write('clip.wav', await clipOf(speech.recording, time));
  expect((await readAudio({ path: folder.path('clip.wav') })).length / 16000).toBeCloseTo(
    time.endSeconds - time.startSeconds,
  );
});

it('remembers a recording that the user links', async () => {
  const folder = folderWith({ 'texts/a.txt': BARE, 'sound/take 2.wav': WAV });
  const workspace = new Workspace({ folder: folder.root });
  const isLinked = async () => {
    const document = await workspace.open({ path: folder.path('texts/a.txt'), text: BARE });
    return hasRecording(document, document.segments[0]);
  };
  expect(await isLinked()).toBe(false);
  await linkRecording(workspace, folder.path('texts/a.txt'), folder.path('sound/take 2.wav'));
  expect(await isLinked()).toBe(true);
  expect(JSON.parse(folder.text('.nko.json')).audio).toEqual({ 'texts/a.txt': 'sound/take 2.wav' });
});
