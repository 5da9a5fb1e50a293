import type { ReadonlySignal, Signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../../panel/protocol.ts';
import { Corpus } from '../state/corpus.ts';
import type { Desk } from '../state/desk.ts';
import { OverviewView } from './overview.tsx';
import { CommandButton, keepFocus } from './parts.tsx';
import { ReviewView } from './review.tsx';

interface Props {
  readonly desk: ReadonlySignal<Desk>;
  readonly view: Signal<View>;
  readonly waveform: HTMLElement;
}

export function App({ desk: { value: desk }, view, waveform }: Props): VNode {
  const [corpus] = useState(() => new Corpus());
  const tab = (name: View, label: string): VNode => (
    <button
      class="tab"
      aria-current={view.value === name && 'page'}
      onMouseDown={keepFocus}
      onClick={() => (view.value = name)}
    >
      {label}
    </button>
  );
  return (
    <>
      <header class="bar">
        <nav>
          {tab('review', t('Review'))}
          {tab('overview', t('Corpus'))}
        </nav>
        {view.value === 'review' && <QueueSummary desk={desk} />}
      </header>
      {view.value === 'review' ? (
        <ReviewView key={desk} desk={desk} waveform={waveform} />
      ) : (
        <OverviewView corpus={corpus} ask={desk.ask} onReview={() => (view.value = 'review')} />
      )}
    </>
  );
}

function QueueSummary({ desk }: { desk: Desk }): VNode | null {
  const { length: count } = desk.review.queue.value;
  if (count === 0) return null;
  return (
    <>
      <CommandButton desk={desk} command="toggleOrder" class="order">
        {desk.preferences.isInReadingOrder.value ? t('In reading order') : t('Most doubtful first')}
      </CommandButton>
      <strong class="count">{t('{count} left', { count })}</strong>
    </>
  );
}
