import { RARE_WORD_COUNT, withDocumentEvidence } from '../prior/document-evidence.ts';
import type { Prediction } from '../prior/prior.ts';
import { getOrAdd } from '../runtime/collections.ts';
import { stripTones } from '../script/marking.ts';
import { canonical, splitWords, type Word } from '../script/words.ts';
import type { Document } from './document.ts';
import type { Segment } from '../formats/segment.ts';

/** How often people have typed each spelling, by its letters. */
type Tally = Map<string, Map<string, number>>;

const tallies = new WeakMap<Document, Tally>();

/** Lets the way a rare word, such as a name, is toned elsewhere in the document count as evidence. */
export function weighedByDocument(document: Document, segment: Segment, prediction: Prediction): Prediction {
  if (prediction.timesSeen > RARE_WORD_COUNT) return prediction;
  let tally = tallies.get(document);
  if (!tally) tallies.set(document, (tally = tallyOf(document)));
  if (tally.size === 0) return prediction;

  const spelling = canonical(prediction.word.text);
  const elsewhere = new Map(tally.get(stripTones(spelling)));
  if (isTyped(document, segment, prediction.word)) elsewhere.set(spelling, (elsewhere.get(spelling) ?? 1) - 1);
  if (elsewhere.get(spelling) === 0) elsewhere.delete(spelling);
  return elsewhere.size === 0 ? prediction : withDocumentEvidence(prediction, elsewhere);
}

function tallyOf(document: Document): Tally {
  const tally: Tally = new Map();
  const timesSeen = new Map<string, number>();
  const isRare = ({ text }: Word): boolean =>
    getOrAdd(timesSeen, text, () => document.prior.lexicon.timesSeen(text)) <= RARE_WORD_COUNT;
  for (const segment of document.segments) {
    const analysis = document.analysisOf(segment);
    if (!analysis.hasMarks) continue;
    for (const word of (analysis.rareWords ??= splitWords(analysis.text).filter(isRare))) {
      if (!isTyped(document, segment, word)) continue;
      const spelling = canonical(word.text);
      const counts = getOrAdd(tally, stripTones(spelling), () => new Map<string, number>());
      counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
    }
  }
  return tally;
}

/** Whether the word's marks are a person's own, and not a copy of a word that is counted elsewhere. */
function isTyped(document: Document, segment: Segment, word: Word): boolean {
  if (!document.analysisOf(segment).hasMarks) return false;
  const place = { segment, start: word.start, end: word.end };
  const [original] = document.twins.placesOf(place);
  if (original && (original.segment !== segment || original.start !== word.start)) return false;
  const standings = document.standingsOf(segment);
  return standings.size === 0 || (standings.get(document.wordIn(place)!.index)?.status ?? 'confirmed') === 'confirmed';
}
