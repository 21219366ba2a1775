import { pewpew } from '@pewpew/game/sim';
import { createPlayback, decodeReplay, verifyReplay } from '@pewpew/loop/replay';
import { amount, atMost } from '../figure.ts';
import { IS_HERMES, report, timeEach } from './timing.ts';

/** The bot's runs of one level, made a minute, two minutes and ten minutes long. */
declare const LONG_CODES: readonly string[];

const SNAPSHOT_TICKS = 120;

const twoMinutes = decodeReplay(LONG_CODES[1]);
const playback = createPlayback(pewpew, twoMinutes);
playback.seek(twoMinutes.ticks);

/** The dearest seek is to just before a snapshot, in the busiest stretch. */
function busiestTick(): number {
  const loads: number[] = [];
  for (let tick = 0; tick < twoMinutes.ticks; tick += SNAPSHOT_TICKS / 10) {
    playback.seek(tick);
    const stretch = Math.floor(tick / SNAPSHOT_TICKS);
    loads[stretch] = (loads[stretch] ?? 0) + playback.sim.bodies.count[0];
  }
  return (loads.indexOf(Math.max(...loads)) + 1) * SNAPSHOT_TICKS - 1;
}

const target = busiestTick();
const [seekMs, wholeMs, usualMs, longMs] = timeEach([
  () => playback.seek(target),
  () => verifyReplay(pewpew, twoMinutes),
  () => verifyReplay(pewpew, decodeReplay(LONG_CODES[0])),
  () => verifyReplay(pewpew, decodeReplay(LONG_CODES[2])),
]);
const usualUs = (usualMs * 1000) / decodeReplay(LONG_CODES[0]).ticks;
const longUs = (longMs * 1000) / decodeReplay(LONG_CODES[2]).ticks;

report([
  {
    work: 'The dearest seek in a two-minute replay',
    measured: amount('seek', seekMs, 'ms'),
    beside: [amount('playing it all', wholeMs, 'ms')],
    target: IS_HERMES ? atMost(seekMs, 16, ' ms') : undefined,
  },
  {
    work: 'Reading and verifying a replay ten times the usual length, for each tick',
    measured: amount('ten minutes', longUs, 'µs'),
    beside: [amount('one minute', usualUs, 'µs')],
    target: atMost(longUs / usualUs, 1, '×'),
  },
]);
