import { t } from '@vscode/l10n';
import type { WordPlace } from '../../formats/segment.ts';
import type { Spelling } from '../../prior/prior.ts';
import { isMostlyNko } from '../../script/direction.ts';
import { stripTones, tonesOf } from '../../script/marking.ts';
import { lettersOf } from '../../script/words.ts';
import { describableWordAt, orWithout, wordingOf, type Lenience, type Wording } from './describe.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { latinCompletions } from '../latin/latin-completions.ts';
import { surroundingsOf } from './surroundings.ts';

const MAX_SPELLINGS = 6;
const MAX_LONGER_WORDS = 8;
const LEAST_PROBABILITY = 0.005;
const CONTEXT_WORDS = 10;

export interface Completion extends Wording {
  /** Among the spellings of the letters as typed. A longer word has none. */
  readonly probability: number | undefined;
  /** Why it differs from what was typed, where that is not plain. */
  readonly note?: string | undefined;
}

export interface Completions {
  /** What each completion replaces. */
  readonly typed: WordPlace;
  /** The best first. */
  readonly completions: readonly Completion[];
}

/** Toned spellings of the word at a caret, and of longer words that start like it, ranked in context. */
export async function complete(
  document: Document,
  sourceOffset: number,
  lenience: Lenience,
): Promise<Completions | undefined> {
  const typed = describableWordAt(document, sourceOffset);
  if (!typed || typed.segment.isReadOnly) return undefined;
  const { lexicon } = document.prior;
  const letters = lettersOf(typed.text);
  const longer = longerWords(document, letters);
  const [own = [], ...others] = await spellingsAt(document, typed, [letters, ...longer.keys()], lenience);

  const accepted = [...document.settings.acceptedWords].filter((word) => stripTones(word).startsWith(letters));
  const spellings = own
    .filter(({ text, probability }) => probability >= LEAST_PROBABILITY || lexicon.glossOf(text))
    .slice(0, MAX_SPELLINGS);
  const fitting = (options: readonly Spelling[]): Spelling | undefined =>
    options.find(({ text }) => keepsMarks(typed, text)) ?? options[0];
  const words = [
    ...accepted.slice(0, MAX_LONGER_WORDS),
    ...others.flatMap((options) => fitting(options)?.text ?? []),
  ].map((text) => ({ text, probability: undefined }));

  // Letters that are no word yet are more likely the start of one.
  const ranked = lexicon.knows(letters) ? [...spellings, ...words] : [...words, ...spellings];
  const distinct = ranked.filter(({ text }, index) => ranked.findIndex((other) => other.text === text) === index);
  const completions = distinct
    .toSorted((a, b) => Number(keepsMarks(typed, b.text)) - Number(keepsMarks(typed, a.text)))
    .map(({ text, probability }) => ({ ...wordingOf(text, lexicon), probability }));
  return { typed, completions };
}

/**
 * The same for a Latin word that ends at a caret. Unless the document `isDeclaredNko`, it must be mostly N'Ko: an
 * English page that quotes one word is none of our business.
 */
export async function completeLatin(
  document: Document,
  { segment, start: caret }: WordPlace,
  { signal, isDeclaredNko }: { signal?: AbortSignal; isDeclaredNko: boolean },
): Promise<Completions | undefined> {
  const start = segment.text.slice(0, caret).search(/(?<![\p{L}\p{M}])[\p{L}\p{M}]*$/u);
  if (segment.isReadOnly || !(isDeclaredNko || isInNkoText(document, { segment, start, end: caret }))) return undefined;
  const found = await latinCompletions(document.prior, segment.text, caret, signal);
  if (!found) return undefined;
  const completions = found.items.map(({ text, kind, probability }) => ({
    ...wordingOf(text, document.prior.lexicon),
    probability,
    note: kind === 'literary' ? t('literary form') : undefined,
  }));
  return { typed: { segment, start: found.start, end: found.end }, completions };
}

/** By the rest of its segment; at the start of an empty one, by the rest of its tier, or of a text that has no tiers. */
function isInNkoText({ segments, piece }: Document, { segment, start, end }: WordPlace): boolean {
  const rest = segment.text.slice(0, start) + segment.text.slice(end);
  if (/\p{L}/u.test(rest)) return isMostlyNko(rest);
  if (piece.format !== 'text' && piece.format !== 'markdown') return segments.some(({ tier }) => tier === segment.tier);
  const word = segment.source.rangeOf({ start, end });
  return isMostlyNko(piece.text.slice(0, word.start) + piece.text.slice(word.end));
}

function longerWords({ prior }: Document, letters: string): Set<string> {
  const words = prior.lexicon.completions(letters, 2 * MAX_LONGER_WORDS).map(stripTones);
  return new Set([...new Set(words)].filter((word) => word !== letters).slice(0, MAX_LONGER_WORDS));
}

/** For each of the words, its spellings if it stood in the given place. */
async function spellingsAt(
  document: Document,
  place: WordPlace,
  words: readonly string[],
  lenience: Lenience,
): Promise<(readonly Spelling[])[]> {
  const trials = words.map(surroundingsOf(document, place, CONTEXT_WORDS));
  const { prior } = document;
  const predictions = await orWithout(
    prior.predict(
      trials.map(({ passage }) => passage),
      lenience.signal,
    ),
    lenience,
  );
  return trials.map(({ index }, at) => predictions?.[at]?.[index]?.spellings ?? prior.lexicon.spellingsOf(words[at]!));
}

/** Whether a spelling has every mark that has been typed so far. */
function keepsMarks(typed: DocumentWord, spelling: string): boolean {
  const tones = tonesOf(spelling);
  return tonesOf(typed.text).every((tone, index) => tone === '' || tone === tones[index]);
}
