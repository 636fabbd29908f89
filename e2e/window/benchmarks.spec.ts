import { aResult, aSampledResult, anH100, anH100Run } from '../../core/report/testing';
import { expect, SERIAL, test, THREADED } from './app';

test('peaks run on the chosen device and show as bars, with a case’s samples', async ({
  app,
  history,
}) => {
  const { page } = app;
  await app.show('Benchmarks');
  await app.choose('Device', new RegExp(`^${THREADED}`));
  await page.getByRole('searchbox').fill('single precision');
  await app.run('Run 6 cases');

  const cases = page.getByRole('treegrid', { name: 'Cases' });
  await expect(cases.getByRole('meter')).toHaveCount(6);
  await expect(cases.getByRole('meter', { name: 'Single precision' })).toHaveAttribute(
    'aria-valuenow',
    '100',
  );
  await cases.getByRole('row', { name: 'float4', exact: true }).click();
  const detail = app.card('Single precision, float4');
  await expect(detail).toContainText(/\d GFLOPS/);
  await expect(
    detail.getByRole('figure', { name: 'Samples' }).locator('.recharts-line-curve'),
  ).toBeVisible();

  const tested = history.latest()?.devices.filter(({ results }) => results.length > 0);
  expect(tested?.map(({ name }) => name)).toEqual([
    expect.stringMatching(new RegExp(`^${THREADED}`)),
  ]);
  await app.choose('Device', new RegExp(`^${SERIAL}`));
  await expect(cases.getByRole('meter')).toHaveCount(0);
});

test('a suite shows its progress, and cancelling keeps what has finished', async ({ app }) => {
  await app.show('Benchmarks');
  await app.shows(/\d+ of \d+ done · about .+ left/, () => app.press(/^Run \d+ cases$/));
  const bars = app.page.getByRole('treegrid').getByRole('meter');
  await expect(bars.first()).toBeVisible();
  await app.press('Cancel');
  await expect(app.page.getByRole('status')).toContainText(/Run cancelled\. \d+ results? kept/);
  await expect(bars.first()).toBeVisible();
});

test('an array time has its rate, its share of the peak and the TITAN X beside it', async ({
  launch,
  history,
}) => {
  const time = { value: 150, unit: 'us', better: 'lower', work: { bytes: 300e6 } } as const;
  const results = [
    aResult('memory.copy', { value: 2500, unit: 'GB/s' }),
    aResult('array.Elwise_f32_ADD', { ...time, size: '33554432' }),
    aResult('array.Elwise_f64_ADD', { ...time, size: '1000' }),
  ];
  await history.save(anH100Run({ devices: [anH100({ results })] }));
  const app = await launch();
  await app.press('Open it');
  await app.show('Benchmarks');
  const row = (name: string) => app.page.getByRole('row', { name });
  await expect(row('f32_ADD')).toContainText(/150µs2,000 GB\/s80% of peak/);
  await app.page.getByRole('radio', { name: 'TITAN X' }).click();
  await expect(row('f32_ADD')).toContainText(/1,550 µs10\.3x faster/);
  await expect(row('f64_ADD')).toContainText('not like for like');
  await app.choose('Type', 'f64');
  await expect(row('f32_ADD')).toHaveCount(0);
  await expect(row('f64_ADD')).toBeVisible();
});

test('each photo comes into view once it is developed, and says if it was shrunk', async ({
  launch,
}) => {
  // The serial device gets a sixteenth of the work on any machine.
  const app = await launch({ POCL_DEVICES: 'basic' });
  await app.show('Benchmarks');
  await app.choose('Suite', /^OpenCL suite/);
  await app.page.getByRole('searchbox').fill('darktable server');
  await app.run('Run 2 cases');
  const last = app.card(/Server Rack/);
  await expect(last.getByRole('img', { name: /Server Rack/ })).toBeVisible();
  await expect(last).toContainText(/Seconds, stand-in, shrunk.*Shrunk to 1000 × 750 pixels/);
});

test('in the smallest window, long figures keep their bars and a readout stays in its pane', async ({
  launch,
  history,
}) => {
  const results = [
    aSampledResult('opencl.luxmark.hotel', 'Score', [261, 262], {
      standIn: true,
      resized: 'shrunk',
    }),
    aSampledResult('opencl.smallpt.cornell', 'Samples/sec', [12e9, 13e9]),
  ];
  await history.save(anH100Run({ devices: [anH100({ results })] }));
  const app = await launch();
  const { page } = app;
  await page.setViewportSize({ width: 1024, height: 680 });
  await app.press('Open it');
  await app.show('Benchmarks');
  const pane = page.locator('aside');
  // As wide as it is beside a picture.
  await pane.evaluate((element) => (element.style.width = '42%'));
  for (const name of ['Hotel', 'Cornell']) {
    const row = page.getByRole('row', { name });
    expect((await row.getByRole('meter').boundingBox())?.width).toBeGreaterThanOrEqual(48);
    await row.click();
    await pane.getByRole('application').hover();
    await expect(pane.getByRole('figure')).toContainText(/Loop \d/);
    expect(await pane.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  }
});
