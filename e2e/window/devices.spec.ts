import { expect, SERIAL, test, THREADED } from './app';

test('the tree can be browsed, searched, shown raw and copied', async ({ app }) => {
  const { page } = app;
  await app.show('Devices');
  // The last properties arrive after the first, and move the rows.
  await expect(page.getByRole('button', { name: 'Look again' })).toBeEnabled();
  const row = (name: string | RegExp) => page.getByRole('row', { name, exact: true });
  await expect(row('Portable Computing Language')).toContainText('2 devices');

  await row('Global memory').first().click();
  await expect(row('Global memory').first()).toHaveAttribute('aria-expanded', 'true');
  await expect(
    page
      .getByRole('row')
      .filter({ hasText: /\d GiB/ })
      .first(),
  ).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(row('Global memory').first()).toHaveAttribute('aria-expanded', 'false');

  const search = page.getByRole('searchbox');
  await search.fill('global_mem_size');
  await expect(row(new RegExp(`^${THREADED}`))).toBeVisible();
  await expect(row(new RegExp(`^${SERIAL}`))).toBeVisible();
  await page.getByRole('radio', { name: 'Raw' }).click();
  await expect(
    page.getByRole('row').filter({ hasText: /CL_DEVICE_GLOBAL_MEM_SIZE\d+/ }),
  ).toHaveCount(2);
  await app.press('Copy matches');
  await expect
    .poll(() => app.clipboard())
    .toMatch(
      new RegExp(String.raw`${THREADED}.*\n +Global memory\n +CL_DEVICE_GLOBAL_MEM_SIZE: \d+`),
    );

  await search.fill('no such thing');
  await expect(page.getByText('No property matches')).toBeVisible();
});
