import { describe, expect, it } from 'vitest';
import { A, edited, faultsOf, inCorpus, KA, NA, read, seconds, textsOf, twinsOf } from '../support/reading.ts';

const PHRASE = `${A}, ${KA}`;

describe('a table as people save it', () => {
  it.each([
    ['commas', `id,text\n${NA},"${PHRASE}"\n2,${KA}\n`],
    ['semicolons', `ID;Text\r\n${NA};${PHRASE}\r\n2;${KA}\r\n`],
    ['tabs', `id\ttext\n${NA}\t${PHRASE}\n2\t${KA}`],
    ['bars', `id|text\n${NA}|${PHRASE}\n2|${KA}`],
    ['a sep line', `sep=:\nid:text\n${NA}:${PHRASE}\n2:${KA}`],
    ['title rows', `My text,\n${NA} ${NA},\n,\nid,text\n${NA},"${PHRASE}"\n2,${KA}`],
    ['empty rows', `\n\nid,text\n,\n${NA},"${PHRASE}"\n\n2,${KA},,\n,\n`],
    ['quotes everywhere', `"id","text"\n"${NA}", "${PHRASE}" \n"2","${KA}"`],
    ['no header', `a.wav,"${PHRASE}"\n${NA}.wav,${KA}`],
    ['a header of unknown names', `nimoro;kuma\n1;${PHRASE}\n2;${KA}`],
    ["a header in N'Ko", `${NA},${NA}\n1,"${PHRASE}"\n2,${KA}`],
    ['one column', `text\n"${PHRASE}"\n${KA}`],
    ['one column and no header', `"${PHRASE}"\n${KA}`],
  ])('with %s', async (_, file) => {
    expect(await textsOf('a.csv', file)).toEqual([PHRASE, KA]);
    expect(await faultsOf('a.csv', file)).toEqual([]);
  });

  it('does not take a row of data for a header because a cell is a known name', async () => {
    expect(await textsOf('a.csv', `${A},he\n${KA},word\n${NA},text\n`)).toEqual([A, KA, NA]);
    expect(await textsOf('a.csv', `${KA},word\n${A},he\n`)).toEqual([KA, A]);
  });

  it('does not take a sentence for the name of a column', async () => {
    const sentence = `${A} ${KA} ${NA} ${KA}`;
    expect(await textsOf('a.csv', `${sentence},none\n${A},3\n`)).toEqual([sentence, A]);
    expect(await textsOf('a.csv', `phrase,${sentence}\nhe,${A}\n`)).toEqual([sentence, A]);
  });

  it('reads the first column of a table with bars and no header', async () => {
    expect(await textsOf('a.psv', `${A} ${KA}|he has\n${NA}|come\n`)).toEqual([`${A} ${KA}`, NA]);
  });

  it('reports the rest of a broken line, which would pass for an id', async () => {
    const file = `id,text\n1,${A}\n${KA} ${NA}\n${NA}\n`;
    expect(await faultsOf('a.csv', file)).toEqual(['row 3: The header has 2 fields, but this row has 1.']);
  });

  it('gives the header and each row, line breaks in quotes and all', async () => {
    const { header, segments } = await read('a.csv', `title\nid,text\n1,"${A}\r\n""${KA}"""\n`);
    expect(header).toEqual({ start: 0, end: 14 });
    expect(segments).toMatchObject([{ text: `${A}\r\n"${KA}"`, tier: 'text', record: { start: 14, end: 30 } }]);
  });

  it('reports a row with a stray quote or too many fields, and reads the rest', async () => {
    const file = `id,text\n1,"${NA}\n2,${A}\n3,${NA},${NA}\n4,"${KA}"\n`;
    expect(await faultsOf('a.csv', file)).toEqual([
      'row 2: This quote is not closed at the end of its field.',
      'row 4: The header has 2 fields, but this row has 3.',
    ]);
    expect(await textsOf('a.csv', file)).toEqual([A, KA]);
  });

  it('adds quotes only where new text needs them, and once', async () => {
    const file = `id,text\n1,${KA} 5" ${KA}\n2,"${KA}"\n`;
    expect(await edited('a.csv', file, KA, "k'a")).toBe(`id,text\n1,k'a 5" k'a\n2,"k'a"\n`);
    expect(await edited('a.csv', file, KA, 'a,')).toBe(`id,text\n1,"a, 5"" a,"\n2,"a,"\n`);
  });
});

describe('known tables', () => {
  it('Common Voice has no quoting, and its clips are in a folder', async () => {
    const file = `client_id\tpath\tsentence\nawa\ta.mp3\t"${A}\nawa\tb.mp3\t${KA}"\nawa\tc.mp3\t"${NA}"\n`;
    const { segments } = await read('train.tsv', file);
    expect(segments.map(({ text }) => text)).toEqual([`"${A}`, `${KA}"`, `"${NA}"`]);
    expect(segments[1]!.speaker).toBe('awa');
    expect(segments[1]!.audio!.paths[0]).toBe(inCorpus('clips/b.mp3'));
  });

  it('in any other TSV, two stray quotes do not swallow the rows between them', async () => {
    expect(await textsOf('a.tsv', `id\ttext\n1\t"${A}\n2\t${KA}"\n3\t"${NA}"\n`)).toEqual([`"${A}`, `${KA}"`, NA]);
  });

  it.each(['wav', 'WEBM', 'aac'])('a column of .%s names is the audio, with no header to say so', async (kind) => {
    const { segments } = await read('a.csv', `one.${kind},${A}\ntwo.${kind},${KA}\n`);
    expect(segments[1]!.audio!.paths).toContain(inCorpus(`two.${kind}`));
  });

  it('an audiofolder names files below its metadata', async () => {
    const { segments } = await read('metadata.csv', `file_name,kuma\nawa\\1.wav,${A}\n../2.wav,${KA}\n`);
    expect(segments.map(({ audio }) => audio!.paths)).toEqual([[inCorpus('awa/1.wav')], []]);
  });

  it('LJSpeech has an id and two copies of the text', async () => {
    const reading = await read('metadata.csv', `${NA}|${A}.|${A}\n`);
    expect(twinsOf(reading)).toEqual([[`2:${A}`, `3:${A}`]]);
    expect(reading.segments[0]!.audio!.stems).toContain(inCorpus('wavs', NA));
  });

  it("Whisper's table is in milliseconds, and others in seconds", async () => {
    expect((await read('a.tsv', `start\tend\ttext\n500\t2000\t${A}`)).segments[0]!.time).toEqual(seconds(0.5, 2));
    expect((await read('a.csv', `Start;End;Text\n0,5;00:02;${A}`)).segments[0]!.time).toEqual(seconds(0.5, 2));
  });
});
