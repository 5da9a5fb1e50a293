import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Desk } from '../state/desk.ts';
import { commandOf, mayRepeat } from '../state/keys.ts';
import { Announcer } from './announcer.tsx';
import { CardView } from './card.tsx';
import { KeysDialog } from './keys-dialog.tsx';
import { LikeDialog } from './like-dialog.tsx';
import { CommandButton } from './parts.tsx';
import { QueueStrip } from './queue-strip.tsx';
import { SoundView } from './sound.tsx';
import { Transcript } from './transcript.tsx';

export function ReviewView({ desk, waveform }: { desk: Desk; waveform: HTMLElement }): VNode {
  const main = useRef<HTMLDivElement>(null);
  useEffect(() => listenToKeys(desk, main.current!), [desk]);
  const status = desk.review.status.value;
  const dialog = desk.dialog.value;

  // As an application, it gets the plain keys that a screen reader would otherwise keep for itself.
  return (
    <>
      <div
        ref={main}
        class="review"
        role="application"
        tabIndex={0}
        aria-label={t('Review of tones. Press ? for the keys.')}
      >
        {desk.review.rows.value.length > 0 ? (
          <>
            <QueueStrip desk={desk} />
            <Transcript desk={desk} />
            <CardView desk={desk} />
            <SoundView desk={desk} waveform={waveform} />
          </>
        ) : (
          <p class="empty">
            {status === 'loading' ? t('Reading…') : t("Open a transcript that holds N'Ko, and it shows here.")}
          </p>
        )}
        <Footer desk={desk} />
        <Announcer desk={desk} />
      </div>
      {dialog?.name === 'keys' && <KeysDialog desk={desk} />}
      {dialog?.name === 'like' && <LikeDialog desk={desk} {...dialog} />}
    </>
  );
}

function Footer({ desk }: { desk: Desk }): VNode {
  const notice = desk.notice.value;
  return (
    <footer class="bar">
      <p class={notice?.isFailure ? 'notice failure' : 'notice'} role="status">
        {notice?.text}
      </p>
      <CommandButton desk={desk} command="undo">
        {t('Undo')}
      </CommandButton>
      <CommandButton desk={desk} command="help">
        {t('Keys')}
      </CommandButton>
    </footer>
  );
}

function listenToKeys(desk: Desk, main: HTMLElement): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const pressesButton = event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
    const command = desk.dialog.value || pressesButton ? undefined : commandOf(event);
    if (command === undefined) return;
    // VS Code hears every key that reaches the window, and would act on it too.
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat || mayRepeat(command)) void desk.run(command);
  };
  const takeFocus = (): void => {
    if (document.hasFocus() && document.activeElement === document.body) main.focus();
  };

  const listening = new AbortController();
  document.addEventListener('keydown', onKeyDown, listening);
  window.addEventListener('focus', takeFocus, listening);
  takeFocus();
  return () => {
    listening.abort();
  };
}
