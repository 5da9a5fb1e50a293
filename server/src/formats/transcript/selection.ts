// Which tiers, fields and stretches of a file are text.

import { containsNko } from '../../script/words.ts';
import type { ReadContext } from '../format.ts';
import { joinTexts, type MappedText, sliceText } from '../mapping/mapped-text.ts';

const URL = /\b(?:(?:https?|ftps?|file):\/\/|www\.)[^\s<>"]+/gi;

const CUSTOMARY =
  /(^|_)(texte?|transcript(ion)?s?|sentences?|utterances?|phrases?|words?|mots?|tx|default)(_(raw|normali[sz]ed))?$/;
const NOT_SPOKEN = /transl|trad|gloss|pred|hypo|count|(^|_)(n|num|en|eng|english|fr|fra|french)_/;

/** Whether a decoded text is worth a segment. */
export function isWanted(context: ReadContext, text: string): boolean {
  return context.anyScript ? /\S/.test(text) : containsNko(text);
}

/** The text to check, if there is any. Addresses are left out: a link whose tones change is broken. */
export function wantedText(context: ReadContext, mapped: MappedText): MappedText | undefined {
  if (!isWanted(context, mapped.text)) return undefined;
  if (!mapped.text.includes('://') && !mapped.text.includes('www.')) return mapped;
  const parts: MappedText[] = [];
  let start = 0;
  for (const url of mapped.text.matchAll(URL)) {
    if (!isWanted(context, url[0])) continue;
    if (start < url.index) parts.push(sliceText(mapped, start, url.index));
    start = url.index + url[0].length;
  }
  if (start < mapped.text.length) parts.push(sliceText(mapped, start, mapped.text.length));
  return parts.some((part) => isWanted(context, part.text)) ? joinTexts(parts, '') : undefined;
}

/** Of a file's tiers that have any text, those to read. */
export function chosenTiers<Tier extends { readonly name: string }>(
  context: ReadContext,
  tiers: readonly Tier[],
): readonly Tier[] {
  if (context.tiers.length > 0) return tiers.filter((tier) => isNamed(context, tier.name));
  return context.anyScript && tiers.length > 1 ? tiers.filter((tier) => isCustomary(tier.name)) : tiers;
}

/** Whether the settings name a tier or field. */
export function isNamed(context: ReadContext, name: string): boolean {
  return context.tiers.some((tier) => tier.trim().toLowerCase() === name.trim().toLowerCase());
}

/** Whether a name is one that people give to the transcript itself, such as `sentence` or `tx@Awa`. */
export function isCustomary(name: string): boolean {
  const plain = plainName(name.split('@')[0]!);
  return CUSTOMARY.test(plain) && !NOT_SPOKEN.test(plain);
}

/** `fileName`, `File name` and `file-name` are all `file_name`. */
export function plainName(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words.join('_').toLowerCase();
}
