// The one definition of a well-formed N'Ko word. Any text parses without an ERROR node: what is out of place gets a
// node of its own (`stray_…`, `consonant_cluster`), so half-typed words still come apart into syllables.
import * as nko from '../../server/src/script/inventory.ts';

const anyOf = (characters) => new RegExp(`[${characters}]`);
const runOf = (characters) => new RegExp(`[${characters}]+`);

/** A mark that is in its place wins over `stray_marks`, which matches it too. */
const mark = (characters) => token(prec(1, anyOf(characters)));

/** Some of the rules, each at most once, in any order. */
const someOf = (...rules) =>
  rules.length === 1
    ? rules[0]
    : choice(...rules.map((first) => seq(first, optional(someOf(...rules.filter((rule) => rule !== first))))));

/** A letter with its marks, and whatever else clings to it. */
const letter = ($, ...parts) => prec.right(seq(...parts, repeat(choice($.stray_marks, $.stretch))));

const threeOrMore = (rule) => seq(rule, rule, repeat1(rule));

// Spelled out because the parser must count onsets before it knows what ends them.
const oneOrMore = (rule) => choice(rule, seq(rule, rule), threeOrMore(rule));

const foreignConsonants = Object.keys(nko.FOREIGN_SOUNDS).filter(([base]) => nko.CONSONANTS.includes(base));
const foreignVowels = [...nko.foreignBasesOf(nko.DOUBLE_DOT)].filter((base) => nko.VOWELS.includes(base)).join('');
const punctuation = Object.keys(nko.PUNCTUATION).join('');

export default grammar({
  name: 'nko',

  // A space parts a mark from its letter, so it may not stand just anywhere.
  extras: () => [],

  rules: {
    text: ($) => repeat(choice($.word, $.number, $.punctuation, $.stray_marks, $.stretch, $._other)),

    word: ($) => prec.right(repeat1($._unit)),

    _unit: ($) =>
      choice(
        $.syllable,
        $.gbarali,
        $.consonant_cluster,
        $.elision,
        $.vowelless,
        $.nasal_syllable,
        alias($.apostrophe, $.stray_apostrophe),
        alias($.dagbasinna, $.stray_dagbasinna),
      ),

    syllable: ($) => prec(1, seq(optional($.onset), $.nucleus)),

    // Two syllables with one vowel and tone, written once.
    gbarali: ($) => prec(1, seq($.onset, $.onset, $.nucleus)),

    consonant_cluster: ($) => prec(1, seq(threeOrMore($.onset), $.nucleus)),

    elision: ($) => prec(1, seq(oneOrMore($.onset), $.apostrophe)),

    // Consonants that end a word, stand for one, or are closed by a dagbasinna.
    vowelless: ($) => prec.right(seq(oneOrMore($.onset), optional($.dagbasinna))),

    nasal_syllable: ($) => letter($, $.syllabic_n, optional($.tone)),

    onset: ($) => letter($, choice($.consonant, $.foreign_consonant), optional($.dantayalan)),

    // Keyboards store the nasal mark and the tone in either order, and Unicode holds the two equal.
    nucleus: ($) =>
      letter(
        $,
        choice(
          seq($.vowel, optional(someOf($.nasal_mark, $.tone))),
          seq(alias($._dottable_vowel, $.vowel), optional(someOf($.nasal_mark, $.double_dot, $.tone))),
        ),
      ),

    apostrophe: ($) => letter($, choice($.high_apostrophe, $.low_apostrophe)),

    dagbasinna: ($) => letter($, nko.DAGBASINNA),

    number: ($) => prec.right(seq($.digits, optional($.ordinal_mark))),

    consonant: () => anyOf(nko.CONSONANTS),
    // NFC puts a dantayalan between the letter and its mark.
    foreign_consonant: () =>
      token(choice(...foreignConsonants.map(([base, sign]) => seq(base, optional(nko.DANTAYALAN), sign)))),
    vowel: () => anyOf([...nko.VOWELS].filter((vowel) => !foreignVowels.includes(vowel)).join('')),
    _dottable_vowel: () => anyOf(foreignVowels),
    syllabic_n: () => nko.SYLLABIC_N,
    high_apostrophe: () => nko.HIGH_APOSTROPHE,
    low_apostrophe: () => nko.LOW_APOSTROPHE,
    digits: () => runOf(nko.DIGITS),

    tone: () => mark(nko.TONE_CHARACTERS),
    nasal_mark: () => mark(nko.NASAL_MARK),
    double_dot: () => mark(nko.DOUBLE_DOT),
    dantayalan: () => mark(nko.DANTAYALAN),
    ordinal_mark: () => mark(nko.NASAL_MARK + nko.SHORT_RISING),
    stray_marks: () => runOf(nko.MARKS),

    stretch: () => runOf(nko.LAJANYALAN + nko.JOINERS),
    punctuation: () => anyOf(punctuation),
    _other: () => new RegExp(`[^${nko.LETTERS}${nko.MARKS}${nko.DIGITS}${nko.JOINERS}${punctuation}]+`),
  },
});
