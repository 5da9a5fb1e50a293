import { percent } from '../runtime/statistics.ts';
import { tonesOf } from './marking.ts';
import { perClass, toneClassOf, TONES, type ToneClass } from './tones.ts';
import { splitWords } from './words.ts';

/** How a corpus uses its tones. A syllable here is a written vowel or syllabic N. */
export interface ToneDistribution {
  /** Those of the N'Ko block, marks included. */
  readonly characters: number;
  readonly words: number;
  readonly syllables: number;
  /** Syllables by their mark; the key `''` is for those with none. */
  readonly marks: Readonly<Record<string, number>>;
  readonly classes: Readonly<Record<ToneClass, number>>;
  /** A register tone is level, high or low; a contour tone rises or falls. */
  readonly kinds: Readonly<Record<'register' | 'contour' | 'unmarked', number>>;
  /** Tone marks for every hundred characters. */
  readonly toneDensity: number;
}

const NOT_NKO = /[^\u07C0-\u07FF]+/g;

/** Counts text as it comes, so that a corpus need not fit in memory. */
export class ToneCounter {
  readonly #marks = Object.fromEntries(TONES.map((tone) => [tone, 0]));
  #characters = 0;
  #words = 0;

  add(text: string): void {
    this.#characters += text.replace(NOT_NKO, '').length;
    this.#words += splitWords(text).length;
    for (const tone of tonesOf(text)) this.#marks[tone]!++;
  }

  get distribution(): ToneDistribution {
    const classes = perClass(() => 0);
    for (const tone of TONES) classes[toneClassOf(tone)] += this.#marks[tone]!;
    const { high, low, rising, falling, unmarked } = classes;
    const marked = high + low + rising + falling;
    return {
      characters: this.#characters,
      words: this.#words,
      syllables: marked + unmarked,
      marks: { ...this.#marks },
      classes,
      kinds: { register: high + low, contour: rising + falling, unmarked },
      toneDensity: percent(marked, this.#characters),
    };
  }
}
