import { describe, expect, it } from 'vitest';
import { A, faultsOf, inCorpus, KA, NA, read, seconds, textsOf } from '../support/reading.ts';

describe('plain text', () => {
  it('gives each line with its record, and the audio of the same stem', async () => {
    const { segments } = await read('a.nqo.txt', `${A}\r\nLatin\r${KA}`);
    expect(segments).toMatchObject([
      { text: A, record: { start: 0, end: 4 }, audio: { stems: [inCorpus('a.nqo'), inCorpus('a')] } },
      { text: KA, record: { start: 10, end: 13 } },
    ]);
  });
});

describe('Kaldi', () => {
  const readWith = async (files: Record<string, string>) =>
    (await read('text', `u1   ${A} ${KA}\n${NA}\nu2\t${KA}\n`, { sibling: (name) => files[name] })).segments;

  it("never takes an id for text, even in N'Ko", async () => {
    expect((await readWith({})).map(({ text }) => text)).toEqual([`${A} ${KA}`, KA]);
  });

  it('finds times, speaker, channel and recording in the other files', async () => {
    const [first, second] = await readWith({
      segments: 'u1  r1 1.5 3 1\r\nu2 r1 3 -1\r\n',
      'wav.scp': 'r1 audio/my talk.wav\r\n',
      utt2spk: 'u1 awa\n',
    });
    expect([first!.time, first!.speaker, first!.audio!.channel]).toEqual([seconds(1.5, 3), 'awa', 1]);
    expect(first!.audio!.paths).toContain(inCorpus('../../audio/my talk.wav'));
    expect(second!.time).toEqual(seconds(3, Infinity));
  });

  it.each(['sox a.wav -t wav - |', '-', 'a.ark:123', 'https://example.org/a.wav'])(
    'does not follow %j',
    async (entry) => {
      const [first] = await readWith({ 'wav.scp': `u1 ${entry} \n` });
      expect(first!.audio).toEqual({ paths: [], stems: [], refusal: expect.stringContaining(entry) });
    },
  );
});

describe('Audacity labels', () => {
  it('reads decimal commas, points and empty labels, and skips frequencies', async () => {
    const { segments, faults } = await read('a.txt', `1,5\t2,5\t${A} ${KA}\n\\\t100\t200\n4\t7\n\n8.25\t${KA} ${NA}\n`);
    expect(segments.map(({ time }) => time)).toEqual([seconds(1.5, 2.5), seconds(8.25, 8.25)]);
    expect(faults).toEqual([]);
  });

  it('passes over a title', async () => {
    const file = `Labels of the talk\n\n1.000000\t2.000000\t${A}\n3e0\t4\t${KA}\n`;
    expect(await read('a.txt', file)).toMatchObject({ segments: [{ time: seconds(1, 4) }], faults: [] });
  });

  it('reports a bad row and reads the rest', async () => {
    const file = `1\t2\t${A} ${KA}\nsoon\t${NA}\n3\t4\t${KA} ${NA}\n`;
    expect(await faultsOf('a.txt', file)).toEqual([expect.stringMatching(/^row 2: /)]);
    expect(await textsOf('a.txt', file)).toHaveLength(2);
  });

  it('joins one-word labels until a long pause', async () => {
    const { segments } = await read('a.txt', `1\t2\t${A}\n2\t2.5\tsil\n2.5\t3\t ${KA} \n9\t10\t${NA}\n`);
    expect(segments).toMatchObject([{ text: `${A} ${KA}`, time: seconds(1, 3) }, { text: NA }]);
    expect(segments[0]!.timedSpans!()).toEqual([
      { start: 0, end: 2, ...seconds(1, 2) },
      { start: 3, end: 6, ...seconds(2.5, 3) },
    ]);
  });

  it('ends a run that never pauses', async () => {
    const file = Array.from({ length: 300 }, (_, at) => `${at}\t${at + 1}\t${KA}\n`).join('');
    expect((await textsOf('a.txt', file)).map((text) => text.split(' ').length)).toEqual([120, 120, 60]);
  });
});
