import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { panelOf, PATIENCE } from './harness/panel.ts';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();
const panel = panelOf(workbench);

async function reloadWith(settings, width) {
  await workbench.page.setViewportSize({ width, height: 720 });
  workbench.configure(settings);
  await workbench.reload();
}

// The other tests share the window, and read English.
afterAll(() => reloadWith({}, 1280));

test('nko.language gives French in an English VS Code, and the panel still fits a narrow window', async () => {
  await reloadWith({ 'nko.language': 'fr' }, 760);
  workbench.write('marche/marche.opus', readFileSync('examples/market.opus'));
  await workbench.open('marche/marche.vtt', readFileSync('examples/market.vtt', 'utf8'));
  await workbench.run('View: Close Primary Side Bar');
  await panel.open();
  await workbench.press('r');
  await panel.find('.count', { hasText: 'à réviser' }).waitFor(PATIENCE);
  await panel.find('.pitch[d^=M]').waitFor(PATIENCE);
  expect(await panel.find('.option .chance').first().innerText()).toMatch(/\d\u202F%/);
  await workbench.press('Control+s');
  await panel.find('.notice', { hasText: 'Fichier enregistré' }).waitFor();

  await workbench.run('Notifications: Clear All Notifications');
  const size = await panel.find('.review').evaluate(({ clientWidth, scrollWidth }) => ({ clientWidth, scrollWidth }));
  expect(size.clientWidth).toBeLessThan(400);
  expect(size.scrollWidth).toBe(size.clientWidth);
  await workbench.screenshot('french');

  await panel.find('.review').press('?');
  await panel.find('dialog', { hasText: 'Touches et légende' }).waitFor();
  await workbench.screenshot('french keys');
});
