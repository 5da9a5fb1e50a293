import { useSignal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { LikeContext, LikeContexts } from '../../../server/src/service/reviewing/like-contexts.ts';
import type { WordCard } from '../state/cards.ts';
import type { Desk } from '../state/desk.ts';
import { commandOf } from '../state/keys.ts';
import { Dialog } from './dialog.tsx';
import { keepFocus, Key, Nko } from './parts.tsx';

/** Shows each like context as it would read, before anything is changed. */
export function LikeDialog({ desk, card, shown, total }: LikeContexts & { desk: Desk; card: WordCard }): VNode {
  const { options } = card;
  const chosen = useSignal(options.find(({ isWritten }) => isWritten) ?? options[0]!);
  const leftOut = useSignal<readonly LikeContext[]>([]);
  const list = useRef<HTMLUListElement>(null);
  const words = [card.word, ...shown.filter((context) => !leftOut.value.includes(context)).map(({ word }) => word)];

  const close = (): void => (desk.dialog.value = undefined);
  const apply = (): void => {
    close();
    void desk.inTurn(() => {
      desk.decide(words, chosen.value.text);
    });
  };
  const toggle = (context: LikeContext): void => {
    const others = leftOut.value.filter((other) => other !== context);
    leftOut.value = others.length < leftOut.value.length ? others : [...others, context];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    const boxes = [...list.current!.querySelectorAll('input')];
    const focused = boxes.findIndex((box) => box === event.target);
    if (typeof command === 'number') chosen.value = options[command - 1] ?? chosen.value;
    else if (command === 'nextQueued') boxes[focused + 1]?.focus();
    else if (command === 'previousQueued') boxes[focused - 1]?.focus();
    else if (command === 'accept' && !(event.target instanceof HTMLButtonElement)) apply();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <Dialog desk={desk} title={t('The same word in like contexts')} onKeyDown={onKeyDown}>
      <div class="spellings" role="group" aria-label={t('Spelling')}>
        {options.map((option, position) => (
          <button
            aria-pressed={option === chosen.value}
            onMouseDown={keepFocus}
            onClick={() => (chosen.value = option)}
          >
            <kbd>{position + 1}</kbd> <Nko>{option.text}</Nko> <span class="latin">{option.latin}</span>
          </button>
        ))}
      </div>
      <ul ref={list} class="scrolling contexts">
        {shown.map((context, position) => {
          const isIncluded = !leftOut.value.includes(context);
          return (
            <li>
              <label dir="rtl">
                <input
                  type="checkbox"
                  autofocus={position === 0}
                  checked={isIncluded}
                  onChange={() => {
                    toggle(context);
                  }}
                />
                <Nko>
                  {context.before}
                  {isIncluded ? <mark>{chosen.value.text}</mark> : context.word.text}
                  {context.after}
                </Nko>
                {isIncluded && context.word.text !== chosen.value.text && (
                  <span class="was" dir="ltr">
                    {t('was')} <Nko>{context.word.text}</Nko>
                  </span>
                )}
              </label>
            </li>
          );
        })}
      </ul>
      <footer>
        <p>{total > shown.length && t('These are the first {shown} of {total}.', { shown: shown.length, total })}</p>
        <button onClick={close}>
          {t('Cancel')} <Key chord="Escape" />
        </button>
        <button class="primary" onClick={apply}>
          {t('Confirm here and in {count} more', { count: words.length - 1 })} <Key chord="Enter" />
        </button>
      </footer>
    </Dialog>
  );
}
