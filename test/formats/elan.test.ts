import { describe, expect, it } from 'vitest';
import { A, edited, faultsOf, inCorpus, KA, NA, read, seconds, textsOf, twinsOf } from '../support/reading.ts';

const PHRASE = `${A} ${KA}`;

const eaf = (tiers: string, media = '') => `<ANNOTATION_DOCUMENT><HEADER>${media}</HEADER><TIME_ORDER>
<TIME_SLOT TIME_SLOT_ID="t1" TIME_VALUE="1000"/><TIME_SLOT TIME_SLOT_ID="open"/>
<TIME_SLOT TIME_SLOT_ID="t2" TIME_VALUE="2000"/></TIME_ORDER>\n${tiers}</ANNOTATION_DOCUMENT>`;
const tier = (name: string, ...annotations: string[]) =>
  `<TIER TIER_ID="${name}" PARTICIPANT="${NA}" ANNOTATOR="a > b">\n${annotations.join('\n')}\n</TIER>\n`;
const annotation = (kind: string, attributes: string, value: string) =>
  `<ANNOTATION><${kind} ${attributes}><ANNOTATION_VALUE>${value}</ANNOTATION_VALUE></${kind}></ANNOTATION>`;
const aligned = (id: string, value: string, first = 't1', last = 't2') =>
  annotation('ALIGNABLE_ANNOTATION', `ANNOTATION_ID="${id}" TIME_SLOT_REF1="${first}" TIME_SLOT_REF2="${last}"`, value);
const ref = (id: string, parent: string, value: string, more = '') =>
  annotation('REF_ANNOTATION', `ANNOTATION_ID="${id}" ANNOTATION_REF="${parent}" ${more}`, value);

describe('ELAN', () => {
  it('gives an annotation under an unaligned slot the span around it, never zero', async () => {
    const file = eaf(
      tier('phrase', aligned('a1', 'one two')) +
        tier('words', aligned('a2', 'one', 't1', 'open'), aligned('a3', 'two', 'open', 't2')) +
        tier('nko', ref('a4', 'a3', KA)),
    );
    expect((await read('a.eaf', file)).segments).toMatchObject([{ tier: 'nko', speaker: NA, time: seconds(1, 2) }]);
  });

  it('orders a subdivision by its links, and ties it to its parent', async () => {
    const words = tier('w', ref('a3', 'a1', KA, 'PREVIOUS_ANNOTATION="a2"'), ref('a2', 'a1', A));
    const file = eaf(tier('s', aligned('a1', PHRASE)) + words);
    const reading = await read('a.eaf', file);
    expect(reading.segments.map(({ text }) => text)).toEqual([PHRASE, PHRASE]);
    expect(twinsOf(reading)).toEqual([A, KA].map((word) => [`s:${word}`, `w:${word}`]));
    expect(await edited('a.eaf', file, KA, 'ka')).toBe(file.replaceAll(KA, 'ka'));
  });

  it('prefers the sentence as context even where the word tier comes first', async () => {
    const file = eaf(tier('w', ref('a2', 'a1', A), ref('a3', 'a1', KA)) + tier('s', aligned('a1', PHRASE)));
    expect(twinsOf(await read('a.eaf', file))[0]).toEqual([`s:${A}`, `w:${A}`]);
  });

  it('survives cycles and long chains of references', async () => {
    const chain = Array.from({ length: 5000 }, (_, at) => ref(`c${at}`, `c${at + 1}`, PHRASE));
    const cycle = [ref('a', 'b', PHRASE, 'PREVIOUS_ANNOTATION="b"'), ref('b', 'a', PHRASE, 'PREVIOUS_ANNOTATION="a"')];
    const { segments } = await read('a.eaf', eaf(tier('t', ...chain, aligned('c5000', ''), ...cycle)));
    expect([segments[0]!.time, segments.at(-1)!.time, segments.length]).toEqual([seconds(1, 2), undefined, 5002]);
  });

  it('marks a value from a controlled vocabulary', async () => {
    const { segments } = await read('a.eaf', eaf(tier('t', ref('a', 'x', A, 'CVE_REF="e1"'), ref('b', 'x', KA))));
    expect(segments.map(({ isReadOnly }) => isReadOnly)).toEqual([true, false]);
  });

  it('edits in and around CDATA and comments', async () => {
    const file = eaf(tier('t', aligned('a', `${KA}<!-- ${NA} --> <![CDATA[<${KA}]]> &lt;`)));
    expect(await textsOf('a.eaf', file)).toEqual([`${KA} <${KA} <`]);
    expect(await textsOf('a.eaf', await edited('a.eaf', file, KA, `${A}]]>&`))).toEqual([`${A}]]>& <${A}]]>& <`]);
  });

  it('looks for the sound before the video, beside the file too, and adds its origin', async () => {
    const media = `<MEDIA_DESCRIPTOR MEDIA_URL="v.mp4" MIME_TYPE="video/mp4"/>
      <MEDIA_DESCRIPTOR MEDIA_URL="file:///C:/Users/Awa/My%20talk.WAV" RELATIVE_MEDIA_URL="file:/./in/a b.wav"
        MIME_TYPE="audio/x-wav" TIME_ORIGIN="500"/>`;
    const { audio, time } = (await read('a.eaf', eaf(tier('t', aligned('a', PHRASE)), media))).segments[0]!;
    expect(time).toEqual(seconds(1.5, 2.5));
    expect(audio!.paths[0]).toBe(inCorpus('in/a b.wav'));
    expect(audio!.paths).toContain(inCorpus('My talk.WAV'));
    expect(audio!.stems).toEqual([inCorpus('a')]);
  });

  it('defines no entity from a DTD', async () => {
    const file = `<!DOCTYPE a [<!ENTITY e "${NA}">]>${eaf(tier('t', aligned('a', `${A} &e;`)))}`;
    expect(await faultsOf('a.eaf', file)).toEqual([expect.stringMatching(/^file 5: .*undefined entity/)]);
    expect(await textsOf('a.eaf', file)).toEqual([`${A} &e;`]);
  });

  it.each([
    [`${A} & ${KA}`, /^file 5: .*"&amp;"/],
    [`${A} < ${KA}`, /^file 5: The XML is not well-formed/],
  ])('reads on after the half-typed value %j', async (value, fault) => {
    const file = eaf(tier('t', aligned('a', value), aligned('b', PHRASE)) + tier('u', ref('c', 'b', PHRASE)));
    expect(await faultsOf('a.eaf', file)).toEqual([expect.stringMatching(fault)]);
    expect((await read('a.eaf', file)).segments).toMatchObject([
      { text: value },
      { tier: 't' },
      { tier: 'u', time: seconds(1, 2) },
    ]);
  });

  it('finds fault with other XML, and with a file that is cut short', async () => {
    expect(await faultsOf('a.eaf', '<html/>')).toEqual([expect.stringContaining('ANNOTATION_DOCUMENT')]);
    expect(await faultsOf('a.eaf', `<ANNOTATION_DOCUMENT>${'<a>'.repeat(100_000)}`)).toEqual([
      expect.stringContaining('unclosed'),
    ]);
  });
});
