import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();

// Its screenshot is the one in docs/img/editor.png.
test('the example shows each kind of problem', async () => {
  const example = readFileSync('examples/village.nko', 'utf8');
  workbench.configure({ 'editor.fontSize': 28, 'breadcrumbs.enabled': false });
  await workbench.page.setViewportSize({ width: 1000, height: 720 });
  await workbench.open('village.nko', example);
  await expect.poll(() => workbench.squiggles('error').count(), { timeout: 90_000 }).toBe(2);
  await expect.poll(() => workbench.squiggles('warning').count()).toBeGreaterThanOrEqual(2);

  await workbench.press('Control+B', 'Control+Shift+M');
  const filter = workbench.page.getByPlaceholder('Filter (e.g. text');
  await filter.fill('village');
  await workbench.page.locator('.markers-panel').getByText('untoned-text').waitFor();
  await workbench.page.mouse.move(0, 0);
  await workbench.goTo(3, 8);
  await workbench.showCodeActions('Change to');
  await workbench.screenshot('example');
  await workbench.press('Escape');
  await filter.fill('');
});
