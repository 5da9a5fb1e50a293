import type { Habits } from '../script/habits.ts';
import { CONSONANT_N, CONSONANT_SOUNDS, FOREIGN_SOUNDS, SYLLABIC_N, VOWEL_SOUNDS } from '../script/inventory.ts';
import type { Span } from '../script/span.ts';
import { syllablesOf, type Syllable } from '../script/syllables.ts';
import { phonesOfSound, type Phone } from './align/phones.ts';

/** What bears one tone in speech, as a span of its word. */
export interface SpokenSyllable extends Span {
  readonly onset: readonly Phone[];
  readonly nucleus: Phone;
  readonly coda: readonly Phone[];
  /** Which of `tonesOf(word)` may give its tone: two for a doubled vowel, none where an apostrophe does. */
  readonly toneIndices: readonly number[];
  /** Gbarali leaves the vowel unwritten, and it takes the level of the next. */
  readonly isHidden: boolean;
}

const CONSONANT = /[\u07D3-\u07EA][\u07EB-\u07F3]?/g;

/** The sounds of a word. Its tone marks play no part. */
export function pronounce(word: string, habits: Habits): SpokenSyllable[] {
  const spoken: SpokenSyllable[] = [];
  let waiting: Phone[] = [];
  syllablesOf(word).forEach((syllable, index, all) => {
    const { start, end, isHidden, toneIndex } = syllable;
    const onset = [...waiting, ...phonesOf(syllable.onset)];
    // Recognisers write a nasal vowel as vowel and n, which before a consonant looks like gbarali.
    const isUnspoken = isHidden && (habits === 'plain' || (index > 0 && syllable.onset === CONSONANT_N));
    waiting = isUnspoken ? onset : [];
    if (isUnspoken) return;

    const coda: Phone[] = [...(syllable.isNasal ? (['nasal'] as const) : []), ...phonesOf(syllable.coda)];
    const toneIndices = toneIndex === undefined ? [] : [toneIndex];
    const last = spoken.at(-1);
    if (last && habits === 'manding' && doubles(syllable, all[index - 1]!)) {
      spoken[spoken.length - 1] = { ...last, end, coda, toneIndices: [...last.toneIndices, ...toneIndices] };
    } else {
      spoken.push({ start: last?.end ?? start, end, onset, nucleus: nucleusOf(syllable), coda, toneIndices, isHidden });
    }
  });
  return spoken;
}

function doubles({ onset, vowel }: Syllable, previous: Syllable): boolean {
  return onset === '' && vowel === previous.vowel && !previous.isNasal;
}

/** A hidden vowel whose twin is elided could be any, and a central one is the nearest to all. */
function nucleusOf({ vowel }: Syllable): Phone {
  if (vowel === SYLLABIC_N) return 'nasal';
  return phonesOfSound(VOWEL_SOUNDS[vowel.charAt(0)] ?? 'e')[0]!;
}

function phonesOf(consonants: string): Phone[] {
  return (consonants.match(CONSONANT) ?? []).flatMap((letter) =>
    phonesOfSound(FOREIGN_SOUNDS[letter] ?? CONSONANT_SOUNDS[letter.charAt(0)]!),
  );
}
