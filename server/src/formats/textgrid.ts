import { t } from '@vscode/l10n';
import { Findings, type Unit } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { quotedText } from './mapping/doubled-quotes.ts';
import type { AudioLink } from './segment.ts';
import { forEachLine } from './syntax/lines.ts';
import { PraatSyntaxError, PraatTokens } from './syntax/praat-tokens.ts';
import { timeSpan } from './syntax/times.ts';
import { sameStemAudio } from './transcript/audio-link.ts';
import { addTiers, type Tier } from './transcript/tiers.ts';

/** The Montreal Forced Aligner names tiers `Awa - words`. */
const SPEAKER = /^(.+) - (?:words|phones)$/;

const QUOTED_LINE = /^\s*(?:(\w+)\s*=\s*)?"/;
const TIER_CLASS = /^(IntervalTier|TextTier)$/;

/** Praat TextGrids. The long and the short layout have one grammar. */
export function open(context: ReadContext): Reader {
  return {
    read(file) {
      const found = new Findings();
      addTiers(context, tiersOf(file, context.path, found), found);
      return found.toReading();
    },
  };
}

/** Every tier with its labels as they stand. Faults go to `found`. */
export function tiersOf(file: string, path: string, found: Findings): Tier[] {
  const audio = sameStemAudio(path);
  const tiers: Tier[] = [];
  const tokens = new PraatTokens(file);
  try {
    if (/\S/.test(file)) readTiers(file, tokens, tiers, audio);
  } catch (error) {
    if (!(error instanceof PraatSyntaxError)) throw error;
    found.fault('file', error.span, error.message);
    salvageLabels(file, tokens.position, tiers, audio);
  }
  return tiers;
}

function readTiers(file: string, tokens: PraatTokens, tiers: Tier[], audio: AudioLink): void {
  readHeader(file, tokens);
  for (let tierCount = tokens.flag() ? tokens.count() : 0; tierCount > 0; tierCount--) {
    const tierClass = tokens.string().text;
    if (!TIER_CLASS.test(tierClass)) tokens.reject(t('Expected a tier, of the class "IntervalTier" or "TextTier".'));
    const name = tokens.string().text;
    const speaker = SPEAKER.exec(name)?.[1];
    const items: Unit[] = [];
    tiers.push({ name, items });
    tokens.number();
    tokens.number();
    for (let itemCount = tokens.count(); itemCount > 0; itemCount--) {
      const start = tokens.number();
      const end = tierClass === 'TextTier' ? start : tokens.number();
      const { text, source } = tokens.string();
      if (text !== '') items.push({ text, source, tier: name, time: timeSpan(start, end), speaker, audio });
    }
  }
  tokens.end();
}

function readHeader(file: string, tokens: PraatTokens): void {
  const refuse = (message: string): never => {
    throw new PraatSyntaxError({ start: 0, end: file.search(/[\r\n]|$/) }, message);
  };
  if (file.startsWith('ooBinaryFile')) refuse(t('This is a binary TextGrid. In Praat, use "Save as text file".'));
  if (/^\s*"?Praat chronological/.test(file)) {
    refuse(t('This is a chronological TextGrid. In Praat, use "Save as text file".'));
  }
  if (!/^[^"]*"ooTextFile[^"]*"[^"]*"TextGrid"/.test(file)) {
    refuse(t('A TextGrid must start with the file type "ooTextFile" and the class "TextGrid".'));
  }
  tokens.string();
  tokens.string();
  tokens.number();
  tokens.number();
}

/** After a fault the tokens cannot be trusted, but a line that starts a string is still most likely a label. */
function salvageLabels(file: string, from: number, tiers: Tier[], audio: AudioLink): void {
  let isTierName = false;
  forEachLine(file, ({ start, end }) => {
    const line = file.slice(start, end).trimEnd();
    const [lead, key] = QUOTED_LINE.exec(line) ?? [];
    if (lead === undefined || start + lead.length <= from) return;
    const { text, source } = quotedText(file, start + lead.length, start + line.length - (line.endsWith('"') ? 1 : 0));
    const isTierClass = TIER_CLASS.test(text);
    const tier = tiers.at(-1);
    if (isTierName || key === 'name') tiers.push({ name: text, items: [] });
    else if (tier && !isTierClass && text !== '') tier.items.push({ text, source, tier: tier.name, audio });
    isTierName = isTierClass;
  });
}
