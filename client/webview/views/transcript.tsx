import { t } from '@vscode/l10n';
import type { ComponentChild, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Row } from '../../../server/src/service/reviewing/marks.ts';
import type { Desk } from '../state/desk.ts';
import { keyOf, wordsOf } from '../state/places.ts';
import { clockTime, STATE_NAMES } from './parts.tsx';
import { useVirtualList } from './use-virtual-list.ts';

const ROW_PIXELS = 56;

export function Transcript({ desk }: { desk: Desk }): VNode {
  const rows = desk.review.rows.value;
  const place = desk.review.place.value;
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualList(scroller, rows.length, ROW_PIXELS);

  useEffect(() => {
    const showWord = (): void =>
      scroller.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
    if (!place) return;
    const isNear = list.getVirtualIndexes().includes(place.row);
    if (isNear) showWord();
    else list.scrollToIndex(place.row, { align: 'center', onSettled: showWord });
  }, [list, place, list.scrollRect?.width, list.scrollRect?.height]);

  const items = list.getVirtualItems();
  return (
    <div ref={scroller} class="transcript" tabIndex={-1}>
      <div style={{ height: `${list.getTotalSize()}px` }}>
        <ol aria-label={t('Transcript')} style={{ translate: `0 ${items[0]?.start ?? 0}px` }}>
          {items.map(({ index }) => (
            <li
              key={index}
              ref={list.measureElement}
              data-index={index}
              class={index === place?.row ? 'row current' : 'row'}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
            >
              <RowView
                desk={desk}
                row={rows[index]!}
                number={index}
                current={index === place?.row ? place.index : undefined}
              />
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

interface RowProps {
  readonly desk: Desk;
  readonly row: Row;
  readonly number: number;
  /** The index of the current word, if it is in this row. */
  readonly current: number | undefined;
}

function RowView({ desk, row, number, current }: RowProps): VNode {
  const { text, speaker, startSeconds, isUntoned, marks } = row;
  const states = new Map(marks.map(({ index, state }) => [index, state]));
  const settling = desk.review.settling.value;
  const pieces: ComponentChild[] = [];
  let reached = 0;
  wordsOf(row).forEach((word, index) => {
    const place = { row: number, index };
    const state = settling.has(keyOf(place)) ? 'confirmed' : (states.get(index) ?? (isUntoned ? 'bare' : undefined));
    pieces.push(
      text.slice(reached, word.start),
      <span
        class="word"
        data-state={state}
        title={state && STATE_NAMES[state]()}
        aria-current={index === current}
        onClick={() => void desk.goTo(place)}
      >
        {word.text}
      </span>,
    );
    reached = word.end;
  });
  return (
    <>
      <p class="nko" lang="nqo" dir="rtl">
        {pieces}
        {text.slice(reached)}
      </p>
      <p class="about">
        <span>{startSeconds === undefined ? number + 1 : clockTime(startSeconds)}</span>
        <bdi title={speaker}>{speaker}</bdi>
      </p>
    </>
  );
}
