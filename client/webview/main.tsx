import { effect, signal } from '@preact/signals';
import { config as configureTranslations } from '@vscode/l10n';
import { render } from 'preact';
import type { PanelEvent, View } from '../panel/protocol.ts';
import { Host } from './host.ts';
import { WavePlayer } from './player.ts';
import { Desk } from './state/desk.ts';
import { createPreferences } from './state/preferences.ts';
import { App } from './views/app.tsx';

const host = new Host(receive);
const preferences = createPreferences(host.remembered.preferences);
const player = new WavePlayer(preferences, document.currentScript?.nonce);
const view = signal<View>('review');
const desk = signal(new Desk(host.askAbout(''), preferences, player));

effect(() => {
  const entries = Object.entries(preferences).map(([name, { value }]) => [name, value] as const);
  host.remember({ preferences: Object.fromEntries(entries) });
});

void desk.value.ask('ready', {}).then((bundle) => {
  configureTranslations({ contents: bundle ?? {} });
  render(<App desk={desk} view={view} waveform={player.element} />, document.body);
  return desk.value.review.refresh();
});

function receive(message: PanelEvent): void {
  switch (message.event) {
    case 'document':
      host.remember({ uri: message.uri });
      desk.value.close();
      desk.value = new Desk(host.askAbout(message.uri), preferences, player);
      void desk.value.review.refresh();
      break;
    case 'changed':
      void desk.value.refresh();
      break;
    case 'caret':
      void desk.value.followCaret(message.position);
      break;
    case 'view':
      view.value = message.view;
      break;
    case 'hear':
      view.value = 'review';
      void desk.value.hearAt(message);
  }
}
