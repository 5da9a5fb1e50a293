import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Desk } from '../state/desk.ts';
import { COMMANDS } from '../state/keys.ts';
import { Dialog } from './dialog.tsx';
import { Key, STATE_NAMES } from './parts.tsx';

export function KeysDialog({ desk }: { desk: Desk }): VNode {
  const digits = { keys: ['1–9'], describe: () => t('Pick that spelling') } as const;
  return (
    <Dialog desk={desk} title={t('Keys and markings')}>
      <div class="scrolling" tabIndex={0}>
        <ul class="legend">
          {Object.entries(STATE_NAMES).map(([state, name]) => (
            <li data-state={state}>{name()}</li>
          ))}
        </ul>
        <dl class="keys">
          {[digits, ...Object.values(COMMANDS)].map(({ keys, describe }) => (
            <>
              <dt>
                <Key chord={keys[0]} />
              </dt>
              <dd>{describe()}</dd>
            </>
          ))}
        </dl>
      </div>
      <footer>
        <button onClick={() => (desk.dialog.value = undefined)}>
          {t('Close')} <Key chord="Escape" />
        </button>
      </footer>
    </Dialog>
  );
}
