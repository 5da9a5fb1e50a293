// Turns the corpus into the integer arrays that `dataset.py` reads, by the code that feeds the shipped network.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readingsIn, readingsTable, type Readings } from '../../../server/src/prior/lexicon/readings.ts';
import { countSpellings } from '../../../server/src/prior/lexicon/spelling-counts.ts';
import { gapFeatures, marksFeature } from '../../../server/src/prior/network/context-features.ts';
import { familiarityOf, wordFeatures } from '../../../server/src/prior/network/word-features.ts';
import { patternOf, toneAt } from '../../../server/src/prior/pattern.ts';
import { soundOf, spokenPattern, spokenSyllables, type SpokenSyllable } from '../../../server/src/prior/spoken-form.ts';
import { stripTones } from '../../../server/src/script/marking.ts';
import { toRecogniserSpelling } from '../../../server/src/script/recogniser-spelling.ts';
import { canonical, splitWords } from '../../../server/src/script/words.ts';
import { FOLDS, linesBeside, type Line } from './corpus.ts';
import { keptWords } from './drafts.ts';

/** A toneless word as the lexicon of one fold sees it is a form. Words with equal features share one. */
const ARRAYS = [
  'syllable_features',
  'syllable_is_written',
  'form_syllables',
  'form_familiarity',
  'word_form',
  'word_recogniser_form',
  'word_marks',
  'word_gap_before',
  'word_gap_after',
  'word_syllables',
  'word_tones',
  'line_words',
  'line_source',
  'line_fold',
  'line_is_draft',
] as const;

type Arrays = Record<(typeof ARRAYS)[number], number[]>;

type Recogniser = (spelling: string) => string;

/** Recognisers differ in whether they know the letters that sound alike, and the nasal mark. */
const RECOGNISERS: readonly Recogniser[] = [
  toRecogniserSpelling,
  toRecogniserSpelling,
  (spelling) => soundOf(toRecogniserSpelling(spelling)),
  (spelling) =>
    soundOf(toRecogniserSpelling(spelling)).replace(/(?<=[\u07CA-\u07D0])\u07E3(?![\u07CA-\u07D1\u07F4])/g, '\u07F2'),
  toRecogniserSpelling,
];

export function writeExamples(corpus: readonly Line[], folder: string): void {
  const arrays = Object.fromEntries(ARRAYS.map((name) => [name, [] as number[]])) as Arrays;
  const sources = [...new Set(corpus.filter((line) => !line.isCopyEdited).map((line) => line.file))];
  const forms = new Map<string, number>();

  // A line is described by a lexicon that has not seen it, or the network would learn to trust the lexicon blindly.
  for (let fold = 0; fold <= FOLDS; fold++) {
    const describe = describer(
      readingsIn(readingsTable(countSpellings(linesBeside(corpus, fold)), 'manding')),
      RECOGNISERS[fold % RECOGNISERS.length]!,
      forms,
      arrays,
    );
    for (const line of corpus.filter((line) => line.fold === fold)) {
      for (const version of versionsOf(line)) {
        arrays.line_source.push(line.isCopyEdited ? 0 : 1 + sources.indexOf(line.file));
        arrays.line_fold.push(fold);
        arrays.line_is_draft.push(Number(version.isDraft));
        appendLine(version, describe, arrays);
      }
    }
  }
  for (const name of ARRAYS) writeFileSync(join(folder, `${name}.i32`), Int32Array.from(arrays[name]));
}

interface Description {
  readonly form: number;
  readonly recogniserForm: number;
  readonly marks: number;
  readonly tones: readonly number[];
}

interface Version {
  readonly text: string;
  readonly isDraft: boolean;
  /** The right spellings of the words that have a slip, by their index. */
  readonly corrections: ReadonlyMap<number, string>;
}

/** A draft teaches the network to find the right tones among real slips and loose wording. */
function versionsOf({ text, draft }: Line): Version[] {
  const versions = [{ text, isDraft: false, corrections: new Map<number, string>() }];
  if (draft === undefined || splitWords(draft).length === 0) return versions;
  const corrections = new Map(keptWords(draft, text).map(({ index, right }) => [index, right]));
  return [...versions, { text: draft, isDraft: true, corrections }];
}

function appendLine({ text, corrections }: Version, describe: (word: string) => Description, arrays: Arrays): void {
  const words = splitWords(text);
  arrays.line_words.push(words.length);
  arrays.word_gap_before.push(...gapFeatures(text.slice(0, words[0]!.start), 'start'));
  words.forEach((word, index) => {
    const next = words[index + 1];
    const gap = gapFeatures(text.slice(word.end, next?.start), next ? 'none' : 'end');
    const { form, recogniserForm, marks } = describe(word.text);
    const { tones } = describe(corrections.get(index) ?? word.text);
    arrays.word_form.push(form);
    arrays.word_recogniser_form.push(recogniserForm);
    arrays.word_marks.push(marks);
    arrays.word_syllables.push(tones.length);
    arrays.word_tones.push(...tones);
    arrays.word_gap_after.push(...gap);
    if (next) arrays.word_gap_before.push(...gap);
  });
}

function describer(
  readings: Readings,
  recognise: Recogniser,
  forms: Map<string, number>,
  arrays: Arrays,
): (word: string) => Description {
  const descriptions = new Map<string, Description>();

  function formOf(letters: string, syllables: readonly SpokenSyllable[]): number {
    const { hashes, timesSeen } = wordFeatures(letters, syllables, readings);
    const key = Buffer.from(Int32Array.from(hashes).buffer).toString('latin1');
    if (!forms.has(key)) {
      forms.set(key, forms.size);
      arrays.syllable_features.push(...hashes);
      arrays.syllable_is_written.push(...syllables.map((syllable) => Number(syllable.bearer !== undefined)));
      arrays.form_syllables.push(syllables.length);
      arrays.form_familiarity.push(familiarityOf(timesSeen));
    }
    return forms.get(key)!;
  }

  function describe(spelling: string): Description {
    const letters = stripTones(spelling);
    const syllables = spokenSyllables(letters, 'manding');
    const pattern = spokenPattern(syllables, patternOf(spelling));
    const form = formOf(letters, syllables);
    const heard = recognise(spelling);
    const heardSyllables = spokenSyllables(heard, 'manding');
    return {
      form,
      recogniserForm: heardSyllables.length === syllables.length ? formOf(heard, heardSyllables) : form,
      marks: marksFeature(pattern),
      tones: syllables.map((_, index) => toneAt(pattern, index)),
    };
  }

  return (word) => {
    if (!descriptions.has(word)) descriptions.set(word, describe(canonical(word)));
    return descriptions.get(word)!;
  };
}
