import { describe, expect, it } from 'vitest';
import { isOnPauseButton } from '../hud/metrics.ts';
import { touchHandlers } from './touches.ts';

const NOTCH = { top: 47, left: 0, right: 0 };

function setUp() {
  const log: string[] = [];
  const handlers = touchHandlers({
    point: (id, x) => log.push(`point ${id} ${x}`),
    lift: (id) => log.push(`lift ${id}`),
    isOnPause: (x, y) => isOnPauseButton(x, y, 390, NOTCH),
    pause: () => log.push('pause'),
  });
  return { log, ...handlers };
}

const touch = (identifier: number, pageX: number, pageY = 600) => ({ identifier, pageX, pageY });
const changed = (...changedTouches) => ({ nativeEvent: { changedTouches } });

describe("a phone's touches", () => {
  it('reports every finger of an event, and treats a cancel as a lift', () => {
    const { log, onTouchStart, onTouchMove, onTouchEnd, onTouchCancel } = setUp();
    onTouchStart(changed(touch(0, 100), touch(1, 200)));
    onTouchMove(changed(touch(1, 210)));
    onTouchEnd(changed(touch(0, 100)));
    onTouchCancel(changed(touch(1, 210)));
    expect(log).toEqual(['point 0 100', 'point 1 200', 'point 1 210', 'lift 0', 'lift 1']);
  });

  it('pauses for a finger that lands on Pause, but not for one that slides over it', () => {
    const { log, onTouchStart, onTouchMove } = setUp();
    onTouchMove(changed(touch(0, 360, 75)));
    onTouchStart(changed(touch(1, 360, 75)));
    expect(log).toEqual(['point 0 360', 'pause']);
  });

  it("finds Pause at the HUD's corner on a tablet, not at the window's", () => {
    expect(isOnPauseButton(790, 75, 1024, NOTCH)).toBe(true);
    expect(isOnPauseButton(1000, 75, 1024, NOTCH)).toBe(false);
    expect(isOnPauseButton(790, 20, 1024, NOTCH)).toBe(false);
  });
});
