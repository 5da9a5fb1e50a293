import type { Segment } from '../../formats/segment.ts';
import { withDocumentEvidence } from '../../prior/document-evidence.ts';
import { RARE_WORD_COUNT, type Prediction } from '../../prior/prior.ts';
import type { Standing } from '../../review/record.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { canonical, lettersOf, splitWords, type Word } from '../../script/words.ts';
import type { Document } from './document.ts';
import { withUses, type RareWord, type Uses } from './spelling-tally.ts';

const typedRareWords = new WeakMap<Document, readonly RareWord[]>();

/** Lets the way a rare word, such as a name, is toned elsewhere in the document count as evidence. */
export function weighedByDocument(document: Document, segment: Segment, prediction: Prediction): Prediction {
  if (prediction.timesSeen > RARE_WORD_COUNT) return prediction;
  const { word } = prediction;
  const uses = usesIn(document, lettersOf(word.text));
  if (uses.size === 0) return prediction;
  const elsewhere = isTyped(document, segment, word) ? withUses(uses, canonical(word.text), -1) : uses;
  return elsewhere.size === 0 ? prediction : withDocumentEvidence(prediction, elsewhere);
}

/** How people have spelled these letters in the document, if they are rare. */
export function usesIn(document: Document, letters: string): Uses {
  let words = typedRareWords.get(document);
  if (!words) typedRareWords.set(document, (words = findTypedRareWords(document)));
  return document.tally.usesOf(letters, words);
}

/** Notes the rare words of those segments whose text has not been seen. */
export function findRareWords(document: Document, segments: readonly Segment[]): void {
  const timesSeen = new Map<string, number>();
  const isRare = (word: string): boolean =>
    getOrAdd(timesSeen, word, () => document.prior.lexicon.timesSeen(word)) <= RARE_WORD_COUNT;
  for (const segment of segments) {
    const analysis = document.analysisOf(segment);
    if (analysis.rareWords) continue;
    const rare: RareWord[] = [];
    (analysis.hasMarks ? splitWords(analysis.text) : []).forEach(({ text, start, end }, index) => {
      if (isRare(text)) rare.push({ text, start, end, index, spelling: canonical(text), letters: lettersOf(text) });
    });
    analysis.rareWords = rare;
  }
}

function findTypedRareWords(document: Document): RareWord[] {
  findRareWords(document, document.segments);
  const hasTwins = document.piece.reading.twins.length > 0;
  const words: RareWord[] = [];
  for (const segment of document.segments) {
    const standings = document.standingsOf(segment);
    for (const word of document.analysisOf(segment).rareWords!) {
      if (isSettled(standings.get(word.index)) && !(hasTwins && isRepeat(document, segment, word))) words.push(word);
    }
  }
  return words;
}

/** Whether the word's marks are a person's own, and not a copy of a word that is counted elsewhere. */
function isTyped(document: Document, segment: Segment, word: Word): boolean {
  if (!document.analysisOf(segment).hasMarks || isRepeat(document, segment, word)) return false;
  const standings = document.standingsOf(segment);
  return (
    standings.size === 0 ||
    isSettled(standings.get(document.wordIn({ segment, start: word.start, end: word.end })!.index))
  );
}

function isRepeat(document: Document, segment: Segment, { start, end }: Word): boolean {
  const [original] = document.twins.placesOf({ segment, start, end });
  return original !== undefined && (original.segment !== segment || original.start !== start);
}

function isSettled(standing: Standing | undefined): boolean {
  return standing === undefined || standing.status === 'confirmed';
}
