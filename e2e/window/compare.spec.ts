import { join } from 'node:path';
import { decode } from 'fast-png';
import { aDevice, aReport, aResult } from '../../core/report/testing';
import { expect, SERIAL, test, THREADED } from './app';

test('two devices are run, compared and exported', async ({ app, home, history }) => {
  const { page } = app;
  await app.show('Compare');
  await expect(page.getByText('No case has a result on both sides')).toBeVisible();
  await app.run('Run both');
  expect(history.latest()?.devices.filter(({ results }) => results.length > 0)).toHaveLength(2);

  const summary = app.card('Summary').getByRole('heading');
  await expect(summary).toHaveText(/^B is .+ at compute/);
  await page.getByRole('row', { name: 'Host to device, pinned' }).click();
  await expect(app.card('Host to device, pinned').locator('.recharts-line-curve')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Differences' }).click();
  await expect(page.getByRole('row', { name: 'Device Name' })).toContainText(
    new RegExp(`${SERIAL}.*${THREADED}|${THREADED}.*${SERIAL}`),
  );

  const sentence = (await summary.textContent()) ?? '';
  await app.press('Copy Markdown');
  await expect.poll(() => app.clipboard()).toContain(sentence);
  const html = await app.saved(join(home, 'both.html'), () => app.export('HTML…'));
  expect(html.toString()).toContain(sentence);
  const pdf = await app.saved(join(home, 'both.pdf'), () => app.export('PDF…'));
  expect(pdf.toString('latin1', 0, 5)).toBe('%PDF-');
  const csv = await app.saved(join(home, 'both.csv'), () => app.export('Other formats', 'CSV…'));
  expect(csv.toString()).toMatch(/^device_a,device_b[^]*,peak\.f32,/);
});

test('a long comparison sorts by gap, marks its pairs, and is pictured whole', async ({
  launch,
  history,
  home,
}) => {
  const save = (name: string, valueOf: (at: number) => number, isStandIn?: boolean) => {
    const results = Array.from({ length: 450 }, (_, at) =>
      aResult(`case-${at}`, { value: valueOf(at), unit: 'GB/s', standIn: at === 1 && isStandIn }),
    );
    return history.save(aReport({ id: name, name, devices: [aDevice({ results })] }));
  };
  await save('Before', () => 100);
  await save('After', (at) => (at === 400 ? 25 : 101), true);
  const app = await launch();
  await app.show('Compare');
  await app.choose('Source of A', /^Before/);
  await app.choose('Source of B', /^After/);
  const rows = app.page.getByRole('treegrid').getByRole('row');
  await expect(rows.nth(1)).toContainText('within noise');
  await expect(rows.nth(2)).toContainText(/101 GB\/s \(stand-in\).*not like for like/);
  await app.page.getByText('Largest gap first').click();
  await expect(rows.nth(1)).toContainText(/case-400.*4\.0x slower/);
  await app.press('Swap A and B');
  await expect(rows.nth(1)).toContainText(/case-400.*4\.0x faster/);

  expect(await rows.count()).toBeLessThan(100);
  const png = await app.saved(join(home, 'all.png'), () => app.export('Save image of this view…'));
  expect(decode(png).height).toBeGreaterThan(450 * 42);
});

test('an open report starts as B, and one-sided results are exported on request', async ({
  app,
  home,
}) => {
  await app.openFile('core/import/fixtures/clpeak-1.txt');
  await expect(app.statusBar).toContainText('Imported');
  await app.show('Compare');
  await expect(app.page.getByRole('button', { name: 'Source of B' })).toContainText('clpeak-1.txt');
  const page = async (name) => String(await app.saved(join(home, name), () => app.export('HTML…')));
  expect(await page('shared.html')).not.toContain('GFLOPS');
  await app.page.getByText('One-sided too').click();
  expect(await page('all.html')).toContain('GFLOPS');
});
