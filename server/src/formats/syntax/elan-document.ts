import { t } from '@vscode/l10n';
import { SaxesParser } from 'saxes';
import { messageOf } from '../../runtime/errors.ts';
import type { Findings } from '../findings.ts';
import type { MappedText } from '../mapping/mapped-text.ts';
import { xmlText } from '../mapping/xml-text.ts';

/** Each new start may read to the end of the file, so their number is bounded. */
const MAX_RESTARTS = 20;
const RESTART = /<(?:ANNOTATION|TIER)[\s>]/g;
const END_OF_BROKEN_VALUE = /<\/?(?:REF_|ALIGNABLE_)?ANNOTATION|$/g;

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Annotation {
  readonly attributes: Attributes;
  value?: MappedText;
}

export interface ElanDocument {
  readonly media: Attributes[];
  /** Only the time slots that are aligned. */
  readonly slotsMs: Map<string | undefined, number>;
  readonly tiers: { readonly attributes: Attributes; readonly annotations: Annotation[] }[];
}

/** After a fault, reading goes on from the next annotation. The parser never loads a DTD or defines an entity. */
export function parseElan(file: string, found: Findings): ElanDocument {
  const document: ElanDocument = { media: [], slotsMs: new Map(), tiers: [] };
  let from = /\S/.test(file) ? 0 : undefined;
  for (let restarts = 0; from !== undefined && restarts <= MAX_RESTARTS; restarts++) {
    const fault = parseFrom(file, from, document);
    if (fault === undefined) break;
    if (restarts === 0) found.fault('file', fault, fault.message);
    RESTART.lastIndex = Math.max(fault.end, from + 1);
    from = RESTART.exec(file)?.index;
  }
  return document;
}

function parseFrom(
  file: string,
  from: number,
  { media, slotsMs, tiers }: ElanDocument,
): { start: number; end: number; message: string } | undefined {
  const parser = new SaxesParser({ xmlns: false, position: false, fragment: from > 0 });
  const position = (): number => Math.min(from + parser.position, file.length);
  // The parser does not say where text starts, so a value is taken from between its tags.
  let valueStart: number | undefined;
  let root: string | undefined;
  const endValue = (end: number): void => {
    const annotation = tiers.at(-1)?.annotations.at(-1);
    if (annotation && valueStart !== undefined) annotation.value = xmlText(file, valueStart, end);
    valueStart = undefined;
  };

  parser.on('opentag', ({ name, attributes, isSelfClosing }) => {
    root ??= name;
    if (name === 'ANNOTATION_VALUE' && !isSelfClosing) valueStart = position();
    else if (name === 'ALIGNABLE_ANNOTATION' || name === 'REF_ANNOTATION')
      tiers.at(-1)?.annotations.push({ attributes });
    else if (name === 'TIER') tiers.push({ attributes, annotations: [] });
    else if (name === 'MEDIA_DESCRIPTOR') media.push(attributes);
    else if (name === 'TIME_SLOT' && attributes.TIME_VALUE) {
      slotsMs.set(attributes.TIME_SLOT_ID, Number(attributes.TIME_VALUE));
    }
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'ANNOTATION_VALUE') endValue(file.lastIndexOf('<', position() - 1));
  });

  try {
    parser.write(file.slice(from)).close();
  } catch (error) {
    const message = t('The XML is not well-formed: {cause}', { cause: messageOf(error) });
    if (valueStart === undefined) return { start: Math.max(position() - 1, 0), end: position(), message };
    // A stray `&` is noticed only at the next semicolon, which may be far away.
    const start = (END_OF_BROKEN_VALUE.lastIndex = valueStart);
    const end = END_OF_BROKEN_VALUE.exec(file)!.index;
    const hasStrayAmpersand = /&(?![#\w]+;)/.test(file.slice(start, end));
    endValue(end);
    return { start, end, message: hasStrayAmpersand ? t('In XML, "&" must be written "&amp;".') : message };
  }
  if (from > 0 || root === 'ANNOTATION_DOCUMENT') return undefined;
  return { start: 0, end: file.length, message: t('An ELAN file must be an ANNOTATION_DOCUMENT.') };
}
