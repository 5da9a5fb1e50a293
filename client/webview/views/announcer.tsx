import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { formatProbability } from '../../../server/src/runtime/probability.ts';
import type { Desk } from '../state/desk.ts';
import { markAt } from '../state/places.ts';
import { STATE_NAMES } from './parts.tsx';

/** Tells a screen reader of each word and its choices. Few voices read N'Ko, so it gives readings and tone patterns. */
export function Announcer({ desk: { cards, review } }: { desk: Desk }): VNode {
  const card = cards.shown.value;
  const state = card && markAt(review.rows.value, card.word)?.state;
  const sentences = card && [
    [card.written.latin, card.written.pattern, state && STATE_NAMES[state]()],
    card.notes,
    ...card.options.map(({ latin, pattern, gloss, probability }, position) => [
      `${position + 1}: ${latin}`,
      pattern,
      gloss,
      probability !== undefined && formatProbability(probability),
    ]),
    [t('{count} left', { count: review.queue.value.length })],
  ];
  return (
    <p class="unseen" aria-live="polite" aria-atomic>
      {sentences
        ?.map((parts) => parts.filter(Boolean).join(', '))
        .filter(Boolean)
        .join('. ')}
    </p>
  );
}
