import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchChromium } from '../../../scripts/lib/chromium.ts';
import { fromRoot } from '../../../scripts/lib/paths.ts';

/** For `expect.poll`. It only catches hangs. */
export const PATIENTLY = { timeout: 90_000 };
const PHONE = { width: 390, height: 844 };
export const COMMAND = [fromRoot('scripts/run.js'), 'explainer'];

interface OpenOptions extends BrowserContextOptions {
  readonly initScript?: () => void;
}

export interface Site {
  readonly url: string;
  /** Exceptions, logged errors, and requests that failed or went elsewhere. */
  readonly faults: string[];
  /** On a phone, and with motion reduced so that every figure waits to be played. */
  open(options?: OpenOptions, browser?: Browser): Promise<Page>;
  stop(): Promise<void>;
}

/** Runs the real command on a free port. The browser has no WebGPU. */
export async function startSite(): Promise<Site> {
  const server = spawn(process.execPath, COMMAND, {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(said))?.[0];
  if (url === undefined) throw new Error(`The explainer did not start: ${said}`);
  const plain = await launchChromium({ webgpu: false });
  const faults: string[] = [];
  return {
    url,
    faults,
    async open({ initScript, ...options } = {}, browser = plain) {
      const page = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce', ...options });
      page.setDefaultTimeout(PATIENTLY.timeout);
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
      if (initScript) await page.addInitScript(initScript);
      await page.goto(url);
      return page;
    },
    async stop() {
      server.kill();
      await plain.close();
    },
  };
}

/** A figure, as a reader at a keyboard works it. */
export class Figure {
  readonly root: Locator;

  constructor(page: Page, name: string) {
    this.root = page.locator(`#figure-${name}`);
  }

  static async visit(page: Page, name: string): Promise<Figure> {
    const figure = new Figure(page, name);
    await figure.root.evaluate((element) => element.scrollIntoView());
    return figure;
  }

  press = (name: string | RegExp): Promise<void> =>
    this.root.getByRole('button', { name, exact: true }).press('Enter');

  pick = (name: string): Promise<void> =>
    this.root.getByLabel(name, { exact: true }).press('Space');

  select = (name: string, label: string): Promise<unknown> =>
    this.root.getByRole('combobox', { name }).selectOption({ label });

  slide = (name: string, value: number): Promise<void> =>
    this.root.getByRole('slider', { name, exact: true }).fill(String(value));

  read = (name: string, nth = 0): Promise<string> =>
    this.root.locator(`[data-readout="${name}"]`).nth(nth).innerText();

  number = async (name: string, nth = 0): Promise<number> => parseFloat(await this.read(name, nth));

  verdict = (nth = 0): Promise<string> => this.root.locator('.verdict').nth(nth).innerText();

  texts = (selector: string): Promise<string[]> => this.root.locator(selector).allTextContents();

  /** The pixels of one of its 2D pictures, which must not be blank. */
  picture = (nth = 0): Promise<string> =>
    this.root
      .locator('.picture:not(.gpu) canvas')
      .nth(nth)
      .evaluate((canvas: HTMLCanvasElement) => {
        const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
        if (!pixels?.data.some(Boolean)) throw new Error('The picture is blank');
        return canvas.toDataURL();
      });

  /** Drags across `selector`, between two shares of its width. The button is left down. */
  async drag(selector: string, from: number, to: number): Promise<void> {
    const target = this.root.locator(selector).first();
    await target.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const { mouse } = this.root.page();
    await mouse.move(x + width * from, y + height / 2);
    await mouse.down();
    await mouse.move(x + width * to, y + height / 2);
  }
}
