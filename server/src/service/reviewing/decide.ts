import { t } from '@vscode/l10n';
import { UserError } from '../../runtime/errors.ts';
import { confirm, spelledLike, type Change } from '../document/change.ts';
import type { Document, DocumentWord } from '../document/document.ts';

/** Confirms words: each as it stands or, given a spelling for the first, all under the tones of that spelling. */
export function decide(document: Document, words: readonly DocumentWord[], spelling?: string): Change {
  const choices = words.map((word) => ({
    word,
    spelling: spelling === undefined ? word.text : spelledLike(word, words[0]!, spelling),
  }));
  for (const { word, spelling } of choices) {
    // With one mark in the segment, all its other words would pass for high.
    if (document.toningOf(word.segment) === 'untoned') {
      throw new UserError(t('This segment has no tones yet. Restore them first.'));
    }
    if (word.segment.isReadOnly && spelling !== word.text) {
      throw new UserError(t('This word belongs to a controlled vocabulary, so it cannot be changed here.'));
    }
  }
  return confirm(document, choices);
}
