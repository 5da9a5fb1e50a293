import type { Spelling, TonePrior } from '../../prior/prior.ts';
import { fromLatin, withSyllableTones, type Conversion, type UntonedWord } from '../../script/from-latin.ts';
import { literaryForms } from '../../script/literary.ts';
import type { Span } from '../../script/span.ts';
import { registerOf } from '../../script/tones.ts';
import { draftOf, narrowed } from './latin-tones.ts';

/** N'Ko to put in place of the Latin word that ends at the caret. */
export interface LatinCompletions extends Span {
  readonly items: readonly LatinCompletion[];
}

export interface LatinCompletion {
  readonly text: string;
  /** The word as it was typed, its literary form, or a longer word that starts like it. */
  readonly kind: 'typed' | 'literary' | 'longer';
  /** Among the spellings of the same letters, in context. A longer word has none. */
  readonly probability?: number;
}

/** Characters of context on each side: about a dozen words. */
const CONTEXT_LENGTH = 80;
const MOST_LITERARY_FORMS = 3;
const MOST_SPELLINGS = 5;
const MOST_LONGER_WORDS = 5;

/** What a Latin word that is being typed may be in N'Ko, likeliest first; undefined if none ends at the caret. */
export async function latinCompletions(
  prior: TonePrior,
  line: string,
  caret: number,
  signal?: AbortSignal,
): Promise<LatinCompletions | undefined> {
  const { lexicon, habits } = prior;
  const from = Math.max(0, caret - CONTEXT_LENGTH);
  const context = line.slice(from, caret + CONTEXT_LENGTH);
  const typed = fromLatin(context, habits === 'manding').find(({ word, end }) => word && end === caret - from);
  if (!typed) return undefined;

  const timesSeen = ({ word }: Conversion): number =>
    Math.max(...likelyTonings(word!).map((spelling) => lexicon.timesSeen(lexicon.standardSpelling(spelling))));
  const literary = (habits === 'manding' ? literaryForms(context.slice(typed.start, typed.end)) : [])
    .flatMap((form) => fromLatin(form))
    .filter((form) => form.text !== typed.text && timesSeen(form) > timesSeen(typed))
    .sort((a, b) => timesSeen(b) - timesSeen(a))
    .slice(0, MOST_LITERARY_FORMS);

  const drafts = [typed, ...literary].map((form) =>
    draftOf(context, [{ ...form, start: typed.start, end: typed.end }]),
  );
  const predictions = await prior.predict(drafts, signal);
  const [asTyped = [], ...asLiterary] = drafts.map((draft, at): readonly Spelling[] => {
    const [index = 0] = draft.converted.keys();
    return narrowed(draft, predictions[at]!, lexicon)[index]!.spellings.slice(0, MOST_SPELLINGS);
  });
  const items: LatinCompletion[] = [
    ...asTyped.map((spelling) => ({ ...spelling, kind: 'typed' as const })),
    ...asLiterary.flat().map((spelling) => ({ ...spelling, kind: 'literary' as const })),
    ...lexicon.completions(asTyped[0]!.text, MOST_LONGER_WORDS).map((text) => ({ text, kind: 'longer' as const })),
  ];
  return {
    start: from + typed.start,
    end: caret,
    items: items.filter(({ text }, at) => items.findIndex((item) => item.text === text) === at),
  };
}

/** Gbarali makes a word's letters depend on its tones, so it is looked up all high and all low. */
function likelyTonings(word: UntonedWord): string[] {
  return (['high', 'low'] as const).map((register) =>
    withSyllableTones(
      word,
      word.allowedTones.map((tones) => tones.find((tone) => registerOf(tone) === register) ?? tones[0]!),
    ),
  );
}
