import { dirname } from 'node:path';
import { Findings, type Unit } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import type { AudioLink, TimeSpan } from './segment.ts';
import { type Annotation, type Attributes, type ElanDocument, parseElan } from './syntax/elan-document.ts';
import { timeSpan } from './syntax/times.ts';
import { namedAudio, sameStemAudio } from './transcript/audio-link.ts';
import { addTiers } from './transcript/tiers.ts';

/** ELAN's annotation files. */
export function open(context: ReadContext): Reader {
  return {
    read(file) {
      const found = new Findings();
      const document = parseElan(file, found);
      // The first recording may be the video.
      const media = document.media.find(({ MIME_TYPE }) => MIME_TYPE?.startsWith('audio')) ?? document.media[0] ?? {};
      const audio = audioOf(context.path, media);
      const timeOf = timeFinder(document, Number(media.TIME_ORIGIN) || 0);
      const tiers = document.tiers.map(({ attributes: { TIER_ID: tier = '', PARTICIPANT }, annotations }) => {
        const speaker = PARTICIPANT === '' ? undefined : PARTICIPANT;
        const items = inChainOrder(annotations).flatMap(({ attributes, value }): Unit | [] => {
          if (!value?.text) return [];
          const isReadOnly = attributes.CVE_REF !== undefined;
          return { text: value.text, source: value.source, tier, time: timeOf(attributes), speaker, audio, isReadOnly };
        });
        if (items.every((item) => item.time)) items.sort((a, b) => a.time!.startSeconds - b.time!.startSeconds);
        return { name: tier, items };
      });
      addTiers(context, tiers, found);
      return found.toReading();
    },
  };
}

function audioOf(path: string, { RELATIVE_MEDIA_URL, MEDIA_URL }: Attributes): AudioLink {
  const links = [RELATIVE_MEDIA_URL, MEDIA_URL].flatMap((url) => (url ? namedAudio(url, [dirname(path)]) : []));
  const paths = [...new Set(links.flatMap((link) => link.paths))];
  return { paths, stems: sameStemAudio(path).stems, refusal: paths.length === 0 ? links[0]?.refusal : undefined };
}

/** An annotation that has no times of its own gets those of the nearest aligned span around it. */
function timeFinder(document: ElanDocument, originMs: number): (annotation: Attributes) => TimeSpan | undefined {
  const byId = new Map<string | undefined, Attributes>();
  const slotBefore = new Map<string | undefined, string | undefined>();
  const slotAfter = new Map<string | undefined, string | undefined>();
  for (const { attributes } of document.tiers.flatMap((tier) => tier.annotations)) {
    const { ANNOTATION_ID: id, TIME_SLOT_REF1: first, TIME_SLOT_REF2: last } = attributes;
    byId.set(id, attributes);
    if (first !== undefined && !slotAfter.has(first)) slotAfter.set(first, last);
    if (last !== undefined && !slotBefore.has(last)) slotBefore.set(last, first);
  }
  const secondsAt = (slot: string): number | undefined => {
    const ms = document.slotsMs.get(slot);
    return ms === undefined ? undefined : (ms + originMs) / 1000;
  };
  const startOf = chainFollower(secondsAt, (slot) => slotBefore.get(slot));
  const endOf = chainFollower(secondsAt, (slot) => slotAfter.get(slot));
  return chainFollower(
    (annotation: Attributes) => timeSpan(startOf(annotation.TIME_SLOT_REF1), endOf(annotation.TIME_SLOT_REF2)),
    ({ ANNOTATION_REF: parent }) => (parent === undefined ? undefined : byId.get(parent)),
  );
}

/** Returns a function that finds the first value along a chain. No link is followed twice, so cycles end. */
function chainFollower<Link, Value>(
  valueAt: (link: Link) => Value | undefined,
  next: (link: Link) => Link | undefined,
): (first: Link | undefined) => Value | undefined {
  const known = new Map<Link, Value | undefined>();
  return (first) => {
    const passed: Link[] = [];
    let value: Value | undefined;
    for (let link = first; link !== undefined; link = next(link)) {
      value = valueAt(link) ?? known.get(link);
      if (value !== undefined || known.has(link)) break;
      known.set(link, undefined);
      passed.push(link);
    }
    for (const link of passed) known.set(link, value);
    return value;
  };
}

/** The parts of a subdivided annotation may be stored in any order; each names the one before it. */
function inChainOrder(annotations: readonly Annotation[]): Annotation[] {
  const chained = annotations.filter(({ attributes }) => attributes.PREVIOUS_ANNOTATION !== undefined);
  const successors = new Map(chained.map((annotation) => [annotation.attributes.PREVIOUS_ANNOTATION, annotation]));
  const heads = annotations.filter(({ attributes }) => attributes.PREVIOUS_ANNOTATION === undefined);
  const ordered = new Set<Annotation>();
  for (const first of [...heads, ...chained]) {
    let annotation: Annotation | undefined = first;
    for (; annotation && !ordered.has(annotation); annotation = successors.get(annotation.attributes.ANNOTATION_ID)) {
      ordered.add(annotation);
    }
  }
  return [...ordered];
}
