import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import type { WordState } from '../../../server/src/service/reviewing/marks.ts';
import type { Desk } from '../state/desk.ts';
import { COMMANDS, type CommandName } from '../state/keys.ts';

export const STATE_NAMES: Readonly<Record<WordState, () => string>> = {
  uncertain: () => t('Uncertain guess'),
  boundary: () => t('Likely guess'),
  novelty: () => t('Guess at an unfamiliar word'),
  flagged: () => t('Flagged'),
  invalid: () => t('Invalid'),
  confirmed: () => t('Confirmed'),
  bare: () => t('No tones yet'),
};

/** After a click, Enter and Space must still decide and play, and not press the same button again. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Nko({ children, state }: { children: ComponentChildren; state?: WordState | undefined }): VNode {
  return (
    <bdi class="nko" lang="nqo" dir="rtl" data-state={state}>
      {children}
    </bdi>
  );
}

export function Key({ chord }: { chord: string }): VNode {
  const names: Record<string, string> = {
    Ctrl: navigator.userAgent.includes('Mac') ? '⌘' : t('Ctrl'),
    Shift: t('Shift'),
    Enter: t('Enter'),
    Space: t('Space'),
    Escape: t('Esc'),
    PageUp: t('Page Up'),
    PageDown: t('Page Down'),
  };
  return <kbd>{chord.replace(/\w+/g, (name) => names[name] ?? name)}</kbd>;
}

interface CommandProps {
  readonly desk: Desk;
  readonly command: CommandName;
  readonly class?: string;
  /** For a command that turns something on and off. */
  readonly isOn?: boolean;
  readonly children: ComponentChildren;
}

/** Shows its key, so that the mouse teaches the keyboard. */
export function CommandButton({ desk, command, class: className, isOn, children }: CommandProps): VNode {
  const { keys, describe } = COMMANDS[command];
  return (
    <button
      class={className}
      title={describe()}
      aria-pressed={isOn}
      onMouseDown={keepFocus}
      onClick={() => void desk.run(command)}
    >
      {children} <Key chord={keys[0]} />
    </button>
  );
}

/** A share from 0 to 1, as a bar with its figure. */
export function Meter({ share, children }: { share: number; children: ComponentChildren }): VNode {
  return (
    <span class="meter">
      <span class="track" aria-hidden>
        <span class="fill" style={{ width: `${100 * share}%` }} />
      </span>
      <span class="figure">{children}</span>
    </span>
  );
}

/** Such as `1:02.5`, or `1:00:02` past the hour. */
export function clockTime(seconds: number): string {
  const clock = new Date(Math.round(10 * seconds) * 100).toISOString();
  return seconds < 3600
    ? clock.slice(14, 21).replace(/^0/, '')
    : Math.floor(seconds / 3600).toString() + clock.slice(13, 19);
}
