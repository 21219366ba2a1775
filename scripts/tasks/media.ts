import { flawlessReplay } from '@pewpew/game/proof';
import { TICKS_PER_SECOND } from '@pewpew/game/sim';
import { encodeReplayCode } from '@pewpew/loop/replay';
import { mkdirSync, writeFileSync } from 'node:fs';
import { driveFrames, runFrames } from '../../apps/pewpew/e2e/frames.ts';
import { startHarness } from '../../apps/pewpew/e2e/harness.ts';
import { DECK_HEIGHT } from '../../apps/pewpew/src/hud/metrics.ts';
import { fromRoot } from '../lib/paths.ts';
import { animateWebp } from '../media/animated-webp.ts';
import { findHighlight } from '../media/highlights.ts';

// Films the real web game as it shows the committed flawless runs, a tick at a time.

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 };
const STILL_QUALITY = 92;
const STILLS = [
  { name: 'belt', levelNumber: 8, screen: PHONE },
  { name: 'nebula', levelNumber: 20, screen: PHONE },
  { name: 'furnace', levelNumber: 30, screen: PHONE },
  { name: 'desktop', levelNumber: 10, screen: DESKTOP },
];
const CLIP = {
  levelNumbers: [8, 18, 30],
  screen: { ...PHONE, deviceScaleFactor: 1 },
  framesEach: 48,
  ticksPerFrame: 2,
  quality: 50,
};
/** Played before the first picture, for the effects and the HUD to get going. */
const LEAD_IN_TICKS = 200;
/** A hair over a tick, so that rounding never loses one. */
const TICK_MS = 1000 / TICKS_PER_SECOND + 0.0001;

const game = await startHarness({ webgpu: false });

/** WebP pictures of a level's liveliest stretch. */
async function film(
  levelNumber: number,
  screen: typeof PHONE,
  frames: number,
  quality: number,
): Promise<Buffer[]> {
  const path = `#replay=${encodeReplayCode(flawlessReplay(levelNumber))}`;
  // The viewer's controls lie below the picture, and are cropped off.
  const viewport = { ...screen.viewport, height: screen.viewport.height + DECK_HEIGHT };
  const page = await game.open({ ...screen, viewport, path, prepare: driveFrames });
  await page.getByRole('button', { name: 'Watch' }).click();
  const start = findHighlight(levelNumber, (frames - 1) * CLIP.ticksPerFrame + 1);
  const leadIn = Math.min(start - 1, LEAD_IN_TICKS);
  await page.getByRole('slider', { name: 'Position' }).fill(`${start - leadIn}`);
  await runFrames(page, leadIn, TICK_MS);

  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...screen.viewport, scale: screen.deviceScaleFactor };
  const pictures: Buffer[] = [];
  while (pictures.length < frames) {
    const { data } = await session.send('Page.captureScreenshot', {
      format: 'webp',
      quality,
      clip,
    });
    pictures.push(Buffer.from(data, 'base64'));
    await runFrames(page, CLIP.ticksPerFrame, TICK_MS);
  }
  await game.closePages();
  return pictures;
}

function save(name: string, bytes: Buffer): void {
  mkdirSync(fromRoot('docs/media'), { recursive: true });
  writeFileSync(fromRoot(`docs/media/${name}.webp`), bytes);
  console.log(`Wrote docs/media/${name}.webp, ${Math.round(bytes.length / 1024)} KB`);
}

try {
  for (const { name, levelNumber, screen } of STILLS) {
    const [picture] = await film(levelNumber, screen, 1, STILL_QUALITY);
    save(name, picture);
  }
  const frames: Buffer[] = [];
  for (const levelNumber of CLIP.levelNumbers) {
    frames.push(...(await film(levelNumber, CLIP.screen, CLIP.framesEach, CLIP.quality)));
  }
  const { width, height } = CLIP.screen.viewport;
  save('play', animateWebp(frames, width, height, CLIP.ticksPerFrame * TICK_MS));
} finally {
  await game.stop();
}
