import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type Rect,
} from '@tanstack/virtual-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';

const OVERSCAN = 4;

/** Says which items of a long list are in view, and renders its caller again when that changes. */
export function useVirtualList(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  usualHeight: number,
): Virtualizer<HTMLElement, HTMLElement> {
  const [, renderAgain] = useReducer<number, undefined>((renders) => renders + 1, 0);
  const options = {
    count,
    overscan: OVERSCAN,
    getScrollElement: () => scroller.current,
    estimateSize: () => usualHeight,
    scrollToFn: elementScroll,
    // The library reports a new size only if that brings other items into view.
    observeElementRect: (list: Virtualizer<HTMLElement, HTMLElement>, report: (rect: Rect) => void) =>
      observeElementRect(list, (rect) => {
        report(rect);
        renderAgain(undefined);
      }),
    observeElementOffset,
    onChange: () => {
      renderAgain(undefined);
    },
  };
  const [list] = useState(() => new Virtualizer<HTMLElement, HTMLElement>(options));
  list.setOptions(options);
  useLayoutEffect(() => list._didMount(), [list]);
  useLayoutEffect(() => {
    list._willUpdate();
  });
  return list;
}
