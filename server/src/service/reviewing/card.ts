import { unknownWord } from '../../checks/unknown-word.ts';
import { unlikelyTone } from '../../checks/unlikely-tone.ts';
import { unreviewedTone } from '../../checks/unreviewed-tone.ts';
import { untonedText } from '../../checks/untoned-text.ts';
import { applyEdits, shift } from '../../script/span.ts';
import { canonical, splitWords } from '../../script/words.ts';
import { describeWord, wordingOf, type Lenience, type Wording } from '../typing/describe.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import type { Problem } from '../checking/problem.ts';
import { MAX_OPTIONS } from './marks.ts';

/** The state of the word and the figures of its options say as much. */
const SELF_EVIDENT = new Set([unreviewedTone.id, untonedText.id, unlikelyTone.id]);

/** What a person needs to decide on one word. */
export interface Card {
  readonly written: Wording;
  /** What the rules suggest, then the spellings of the word's letters, the likeliest first. */
  readonly options: readonly Option[];
  /** What the rules say of the word. */
  readonly notes: readonly string[];
}

export interface Option extends Wording {
  /** From the text alone. Absent for a spelling that only a rule suggests. */
  readonly probability?: number | undefined;
  readonly isWritten: boolean;
}

/** `nearby` are the problems known in and around the word. */
export async function cardOf(
  document: Document,
  word: DocumentWord,
  nearby: readonly Problem[],
  lenience: Lenience,
): Promise<Card> {
  const { written, spellings } = await describeWord(document, word, lenience);
  const problems = nearby.filter(
    ({ rule, place }) =>
      !SELF_EVIDENT.has(rule) && place.segment === word.segment && document.wordIn(place)?.index === word.index,
  );
  const isInvalid = problems.some(({ severity }) => severity === 'error');
  const suggestedBy = (problems: readonly Problem[]): Option[] =>
    problems
      .flatMap((problem) => mended(word, problem))
      .map((text) => ({ ...wordingOf(text, document.prior.lexicon), isWritten: false }));

  // A known word that is spelled nearly so is the least likely of all to be what was meant.
  const isUnknownWord = ({ rule }: Problem): boolean => rule === unknownWord.id;
  const all = [
    ...suggestedBy(problems.filter((problem) => !isUnknownWord(problem))),
    ...spellings,
    ...suggestedBy(problems.filter(isUnknownWord)),
  ];
  const options = new Map<string, Option>();
  for (const option of all.filter(({ text }) => !isInvalid || text !== word.text)) {
    const key = canonical(option.text);
    if (options.get(key)?.probability === undefined)
      options.set(key, { ...option, isWritten: option.isWritten && !isInvalid });
  }
  return {
    written,
    options: [...options.values()].slice(0, MAX_OPTIONS),
    notes: problems.map(({ message }) => message),
  };
}

/** The word under each suggestion that leaves it one word. The others are for the editor's quick fixes. */
function mended(word: DocumentWord, { finding }: Problem): string[] {
  if (finding.start < word.start || finding.end > word.end) return [];
  const span = shift({ start: finding.start, end: finding.end }, -word.start);
  return finding.suggestions
    .map((text) => applyEdits(word.text, [{ ...span, text }]))
    .filter((text) => splitWords(text)[0]?.text === text);
}
