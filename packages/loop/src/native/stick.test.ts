import { describe, expect, it } from 'vitest';
import { followTouches, stickCommand } from './stick.ts';

/** The command after each set of `[id, x, y]` touches. */
function commandsFor(...moments) {
  let stick = null;
  return moments.map((touches) => {
    stick = followTouches(
      stick,
      touches.map(([id, x, y]) => ({ id, x, y })),
    );
    return stickCommand(stick);
  });
}

describe('the stick', () => {
  it('is idle on landing, inside its dead zone and on lifting', () => {
    expect(commandsFor([[1, 50, 50]], [[1, 55, 50]], [[1, 80, 50]], [[1, 50, 80]], [])).toEqual([
      0, 0, 1, 5, 0,
    ]);
  });

  it('turns round soon after a long drag does', () => {
    expect(commandsFor([[1, 0, 0]], [[1, 900, 0]], [[1, 840, 0]])).toEqual([0, 1, 9]);
  });

  it('ignores a second finger, and hands over without a jump', () => {
    const both = [
      [2, 300, 300],
      [1, 0, -30],
    ];
    expect(commandsFor([[1, 0, 0]], both, [[2, 300, 300]], [[2, 270, 300]])).toEqual([0, 13, 0, 9]);
  });
});
