import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Desk } from '../state/desk.ts';
import { isSamePlace, keyOf } from '../state/places.ts';
import { CommandButton, keepFocus, Nko, STATE_NAMES } from './parts.tsx';

/** More than any panel is wide. */
const MAX_SHOWN = 40;

/** The words that are coming, in the order in which they will come; or, when there are none, what to do next. */
export function QueueStrip({ desk }: { desk: Desk }): VNode {
  const { review } = desk;
  const place = review.place.value;
  const coming = review.upcoming(MAX_SHOWN);
  if (coming.length === 0) return <NextStep desk={desk} />;
  return (
    <div class="strip">
      <ol class="queue" dir="rtl" aria-label={t('Words to review')}>
        {coming.map((item) => (
          <li key={keyOf(item)}>
            <button
              tabIndex={-1}
              title={STATE_NAMES[item.state]()}
              aria-current={isSamePlace(item, place)}
              onMouseDown={keepFocus}
              onClick={() => void desk.goTo(item)}
            >
              <Nko state={item.state}>{review.nameAt(item)?.text}</Nko>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function NextStep({ desk }: { desk: Desk }): VNode {
  const lacking = desk.review.rows.value.filter(
    ({ isUntoned, marks }) => isUntoned || marks.some(({ state }) => state === 'bare'),
  );
  const isDone = lacking.length === 0;
  return (
    <div class="strip">
      <p>
        {isDone
          ? t('Nothing is left to review.')
          : t('Segments without their tones: {count}.', { count: lacking.length })}
      </p>
      <CommandButton desk={desk} command={isDone ? 'save' : 'restore'} class={isDone ? undefined : 'primary'}>
        {isDone ? t('Save') : t('Restore tones')}
      </CommandButton>
    </div>
  );
}
