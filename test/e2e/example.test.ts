import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();

// Its screenshot is the one in docs/img/editor.png.
test('the example shows each kind of problem', async () => {
  const example = readFileSync('examples/village.nko', 'utf8');
  workbench.configure({ 'editor.fontSize': 22, 'editor.hover.above': false, 'breadcrumbs.enabled': false });
  await workbench.open('village.nko', example);
  await expect.poll(() => workbench.squiggles('error').count(), { timeout: 90_000 }).toBe(2);
  await expect.poll(() => workbench.squiggles('warning').count()).toBeGreaterThanOrEqual(2);

  await workbench.press('Control+B');
  await workbench.goTo(3, 8);
  await workbench.press('Control+K', 'Control+I');
  await expect.poll(() => workbench.hover.innerText()).toMatch(/unlikely[^]*Spelling/);
  await workbench.screenshot('example hover');
  await workbench.press('Escape', 'Control+Shift+M');
  await workbench.page.locator('.markers-panel').getByText('village.nko').waitFor();
  await workbench.goTo(3, 8);
  await workbench.press('Control+.');
  await workbench.page.locator('.action-widget').getByText('Change to').first().waitFor();
  await workbench.screenshot('example');
  await workbench.press('Escape', 'Control+B');
});
