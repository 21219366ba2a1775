import { verifyReplay } from '@pewpew/loop/replay';
import { decodeSave } from '@pewpew/loop/save';
import { PNG } from 'pngjs';
import { launchChromium } from '../../../scripts/lib/chromium.ts';
import { serveExamples } from '../../../scripts/lib/examples.ts';
import { spec as chase } from './games/arena-chase/game-spec.ts';
import { palettes } from './games/bounce-arena/canvas/palette.ts';
import { spec as bounce } from './games/bounce-arena/game-spec.ts';
import { spec as volley } from './games/ricochet-volley/game-spec.ts';

const PATIENT = { timeout: 120_000 };
let server;
let browser;

beforeAll(async () => {
  server = await serveExamples(0);
  browser = await launchChromium({ webgpu: false });
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function open(spec, title) {
  const page = await browser.newPage({
    viewport: { width: 340, height: 620 },
    colorScheme: 'dark',
    hasTouch: true,
  });
  page.setDefaultTimeout(PATIENT.timeout);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  const press = (name) => page.getByRole('button', { name }).click();
  const enter = async () => {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await press(title);
    await page.getByRole('dialog').waitFor();
  };
  /** The stored run, played again in Node to the hashes that the browser recorded. */
  const stored = async () => {
    const text = await page.evaluate((key) => localStorage.getItem(key), `loop:${spec.id}`);
    if (text === null) return null;
    const { replay } = decodeSave(spec, text);
    const commands = [...replay.commands].filter((_, at) => at % 2 === 1);
    return { commands, world: verifyReplay(spec, replay) };
  };
  const frames = (count) =>
    page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  const hud = (label) => page.getByTestId(`hud-${label}`).textContent();
  await enter();
  return { page, press, enter, stored, frames, hud };
}

function countPixels(screenshot, color) {
  const { data } = PNG.sync.read(screenshot);
  const wanted = Buffer.from(color.slice(1), 'hex');
  let count = 0;
  // The canvas is in the P3 colour space, which shifts a colour a little.
  for (let at = 0; at < data.length; at += 4) {
    if (wanted.every((level, channel) => Math.abs(data[at + channel] - level) < 48)) count += 1;
  }
  return count;
}

it('plays bounce-arena by keyboard, and has the run again after a reload', async () => {
  const { page, press, enter, stored, frames } = await open(bounce, 'Bounce Arena');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.down('KeyA');
  await frames(10);
  await page.keyboard.down('ArrowUp');
  await frames(10);
  const canvas = page.getByRole('img', { name: /^Bounce Arena/ });
  await expect
    .poll(async () => countPixels(await canvas.screenshot(), palettes.dark.orb), PATIENT)
    .toBeGreaterThan(600);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  const first = await stored();
  expect(first.commands.slice(-2)).toEqual([9, 11]);

  await enter();
  await press('Resume');
  await frames(10);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await stored()).commands, PATIENT).toEqual([...first.commands, 0]);
});

it('plays arena-chase by touch, and pauses with a second finger', async () => {
  const { page, press, stored, frames, hud } = await open(chase, 'Arena Chase');
  await press('Play');
  await expect.poll(() => hud('Score'), PATIENT).not.toBe('Score0');
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await frames(5);
  };
  const thumb = { id: 0, x: 150, y: 440 };
  await touch('touchStart', { ...thumb, y: 400 });
  await touch('touchMove', thumb);
  const button = await page.getByRole('button', { name: 'Pause' }).boundingBox();
  await touch('touchStart', thumb, { id: 1, x: button.x + 24, y: button.y + 24 });
  await touch('touchEnd');
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  const { commands, world } = await stored();
  expect(commands).toEqual([0, 5]);
  expect(await hud('Score')).toBe(`Score${world.game.score[0]}`);
});

it('plays ricochet-volley by mouse and keyboard, with undo after a reload', async () => {
  const { page, press, enter, stored, hud } = await open(volley, 'Ricochet Volley');
  await press('Play');
  await page.mouse.move(100, 300);
  await page.mouse.down();
  await page.mouse.move(170, 200, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => hud('Row'), PATIENT).toBe('Row4/24');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await expect.poll(async () => (await stored()).commands, PATIENT).toEqual([90, 0, 91, 0]);

  await enter();
  expect(await hud('Row')).toBe('Row5/24');
  await press('Resume');
  await press('Undo');
  await expect.poll(async () => (await stored()).commands, PATIENT).toEqual([90, 0]);
  expect(await hud('Row')).toBe('Row4/24');
});
