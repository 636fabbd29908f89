import { readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './app';

const LOG = readFileSync('core/import/fixtures/bufferbandwidth-pcie.txt', 'utf8');

test('a pasted log gets a verdict, and is saved for support and opened again', async ({
  app,
  home,
  history,
}) => {
  const { page } = app;
  await expect(app.card('Verdict')).toContainText('Not tested yet');
  await app.paste(LOG.replaceAll('\n', '\r\n'));
  await expect(app.card('Verdict')).toContainText('2 imported results');
  const verdict =
    (await app.card('Verdict').getByRole('heading', { level: 2 }).textContent()) ?? '';
  expect(history.list().entries).toMatchObject([{ kind: 'import' }]);

  writeFileSync(join(home, 'engine.log'), `hostname: ${hostname()}, /home/annika/libcl.so\n`);
  await app.export('Save for support…');
  const dialog = page.getByRole('dialog', { name: 'Save for support' });
  await expect(dialog.getByRole('tabpanel')).toContainText(verdict);
  await dialog.getByRole('tab', { name: 'engine.log' }).click();
  await expect(dialog.getByRole('tabpanel')).toContainText(/redacted-host.*\/home\/redacted-user/);
  const path = join(home, 'ticket.zip');
  const files = unzipSync(
    await app.saved(path, () => dialog.getByRole('button', { name: 'Save zip…' }).click()),
  );
  expect(Object.keys(files)).toEqual([
    'report.html',
    'summary.md',
    'report.json',
    'screenshot.png',
    'engine.log',
  ]);
  expect(strFromU8(files['engine.log'])).not.toContain('annika');

  await page.getByRole('button', { name: 'Back to this machine' }).click();
  await expect(app.card('Verdict')).toContainText('Not tested yet');
  await app.openFile(path);
  await expect(app.card('Verdict')).toContainText(verdict);
});

test('a dropped file opens, other text is explained, and a field keeps its paste', async ({
  app,
}) => {
  const { page } = app;
  await app.show('Devices');
  await page.getByRole('searchbox').click();
  await app.paste('vendor');
  await expect(page.getByRole('searchbox')).toHaveValue('vendor');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await app.show('Overview');
  await app.paste('My card is slow, please help');
  await expect(page.getByRole('alert')).toContainText(/not recognised.*clinfo.*clpeak/);

  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(LOG)}], 'slow.log'));
    transfer;
  }`);
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop to open')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.statusBar).toContainText('Imported: slow.log');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a suite shows its plan and what it lacks, and runs', async ({ app, home, history }) => {
  const entry = (name: string, line: string) =>
    `<Execute><Test>${name}</Test><Description>${line}</Description></Execute>`;
  writeFileSync(
    join(home, 'suite.xml'),
    `<PhoronixTestSuite><SuiteInformation><Title>Mine</Title></SuiteInformation>
    ${entry('pts/clpeak', 'OpenCL Test: Kernel Latency')}${entry('pts/unigine', 'Fullscreen')}
    </PhoronixTestSuite>`,
  );
  await app.openFile(join(home, 'suite.xml'));
  const dialog = app.page.getByRole('dialog', { name: 'Mine' });
  await expect(dialog.getByRole('row')).toHaveText([
    /Could not be mapped/,
    /pts\/unigine/,
    /Will run/,
    /pts\/clpeak/,
  ]);
  await dialog.getByRole('button', { name: 'Run 1 case' }).click();
  await expect(app.page.getByRole('treegrid', { name: 'Cases' }).getByRole('meter')).toHaveCount(1);
  await expect(app.statusBar).toContainText('Last run');
  expect(history.latest()?.devices.flatMap(({ results }) => results)).toHaveLength(1);
});

test('a suite’s plan names its stand-ins', async ({ app }) => {
  await app.paste(
    '<PhoronixTestSuite><Execute><Test>pts/rodinia</Test></Execute></PhoronixTestSuite>',
  );
  await expect(app.page.getByRole('dialog').getByRole('row').last()).toContainText(
    'particle-filter, opencl.rodinia.heartwall (stand-in)',
  );
});
