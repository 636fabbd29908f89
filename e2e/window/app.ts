// Launches the real app on two PoCL devices, with a data folder of its own.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { _electron, expect, test as base } from 'playwright/test';
import type { ElectronApplication, Locator, Page } from 'playwright/test';
import { History } from '../../engine/history/history';

/** How the two devices' names begin, in PoCL 3 and in PoCL 6. */
export const THREADED = '(?:pthread|cpu-(?!minimal))';
export const SERIAL = '(?:basic|cpu-minimal)';

export class App {
  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {}

  get statusBar(): Locator {
    return this.page.getByRole('contentinfo');
  }

  show(view: string): Promise<void> {
    return this.page.getByRole('tab', { name: view }).click();
  }

  card(name: string | RegExp): Locator {
    return this.page.getByRole('region', { name });
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole('main').getByRole('button', { name, exact: true }).click();
  }

  async choose(label: string, option: string | RegExp): Promise<void> {
    await this.page.getByRole('button', { name: new RegExp(`${label}$`) }).click();
    await this.page.getByRole('option', { name: option }).click();
  }

  async type(label: string, text: string): Promise<void> {
    const field = this.page.getByRole('textbox', { name: label, exact: true });
    await field.fill(text);
    await field.blur();
  }

  /** Presses a button that starts a run, and waits for that run to end. */
  async run(button: string | RegExp): Promise<void> {
    await this.shows(/Cancel/, () => this.press(button));
    await expect(this.statusBar).toContainText('Last run');
  }

  /** Expects `act` to bring this text to `where`. The page watches, so a brief one is not missed. */
  async shows(
    text: string | RegExp,
    act: () => Promise<unknown>,
    where = this.statusBar,
  ): Promise<void> {
    const seen = await where.evaluateHandle((element) => {
      const texts = new Set<string>();
      const { MutationObserver } = element.ownerDocument.defaultView;
      new MutationObserver(() => texts.add(element.textContent)).observe(element, {
        subtree: true,
        childList: true,
        characterData: true,
      });
      return texts;
    });
    await act();
    await expect.poll(() => seen.evaluate((texts) => [...texts].join('\n'))).toMatch(text);
  }

  async enginePids(): Promise<number[]> {
    const processes = await this.electron.evaluate(({ app }) => app.getAppMetrics());
    return processes.filter(({ name }) => name === 'GPU Checkup engine').map(({ pid }) => pid);
  }

  /** Pastes as a user does, with the keyboard. */
  async paste(text: string): Promise<void> {
    await this.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** Playwright cannot reach the system's file dialogs, so they answer with this path. */
  async answerDialogs(filePath: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, filePath);
  }

  async openFile(path: string): Promise<void> {
    await this.answerDialogs(path);
    await this.page.getByRole('navigation').getByRole('button', { name: 'Open file…' }).click();
  }

  /** Follows these items of the Export menu. */
  async export(...items: string[]): Promise<void> {
    await this.press('Export');
    for (const name of items) await this.page.getByRole('menu').getByText(name).click();
  }

  /** The file that `act` saves. */
  async saved(path: string, act: () => Promise<void>): Promise<Buffer> {
    await this.answerDialogs(path);
    await this.shows(`Saved ${basename(path)}`, act);
    return readFileSync(path);
  }

  /** Chooses the item of the menu bar that has this id. */
  async menu(id: string): Promise<void> {
    await this.electron.evaluate(
      ({ Menu }, item) => Menu.getApplicationMenu()?.getMenuItemById(item)?.click(),
      id,
    );
  }

  clipboard(): Promise<string> {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText());
  }
}

interface Fixtures {
  /** The data folder that every launch in one test shares. */
  home: string;
  history: History;
  launch: (env?: Record<string, string>, ...args: string[]) => Promise<App>;
  app: App;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from the pattern.
  async home({}, use) {
    const home = mkdtempSync(join(tmpdir(), 'gpu-checkup-'));
    process.env.GPU_CHECKUP_HOME = home;
    await use(home);
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  },
  history: ({ home: _home }, use) => use(new History()),
  async launch({ home }, use) {
    const launched: ElectronApplication[] = [];
    const errors: string[] = [];
    await use(async (env, ...args) => {
      const electron = await _electron.launch({
        args: ['.', ...args],
        env: {
          ...process.env,
          POCL_DEVICES: 'pthread basic',
          GPU_CHECKUP_HOME: home,
          // A driver that is starved of the processor must not pass for one that hangs.
          GPU_CHECKUP_PATIENCE: '100',
          ...env,
        },
        colorScheme: null,
      });
      launched.push(electron);
      const page = await electron.firstWindow({ timeout: 0 });
      page.setDefaultTimeout(0);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      const app = new App(electron, page);
      // Until the devices are listed, keys do nothing and a notice may yet move the page.
      await expect(app.card('Verdict')).toBeVisible();
      return app;
    });
    await Promise.all(launched.map((electron) => electron.close()));
    expect(errors).toEqual([]);
  },
  app: async ({ launch }, use) => use(await launch()),
});

export { expect };
