import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { directionCommand, directionX, directionY } from './directions.ts';
import { addScaled, dot, lengthOf, normalize, reflect, vec2 } from './vec2.ts';

describe('vec2', () => {
  it('works in place', () => {
    const position = vec2(1, 2);
    expect(addScaled(position, vec2(2, 2), 1)).toBe(position);
    expect([...normalize(position)]).toEqual([0.6, 0.8]);
  });

  it('leaves a zero vector zero', () => {
    expect([...normalize(vec2(0, 0))]).toEqual([0, 0]);
  });
});

describe('reflect', () => {
  it('keeps the speed, and never points into the surface', () => {
    const part = fc.integer({ min: -1000, max: 1000 });
    const property = fc.property(part, part, part, (x, y, angle) => {
      const normal = vec2(Math.cos(angle), Math.sin(angle));
      const velocity = reflect(vec2(x, y), normal);
      expect(lengthOf(velocity[0], velocity[1])).toBeCloseTo(Math.hypot(x, y), 9);
      expect(dot(velocity, normal)).toBeCloseTo(Math.abs(dot(vec2(x, y), normal)), 9);
    });
    fc.assert(property, { seed: 1 });
  });

  it('slides with a restitution of 0', () => {
    expect([...reflect(vec2(3, 4), vec2(0, -1), 0)]).toEqual([3, 0]);
  });
});

describe('directions', () => {
  it('has 0 idle, 1 right, 5 down, 9 left and 13 up', () => {
    const vectors = [0, 1, 5, 9, 13].map(
      (command) => `${directionX(command)},${directionY(command)}`,
    );
    expect(vectors).toEqual(['0,0', '1,0', '0,1', '-1,0', '0,-1']);
    expect(directionCommand(0, 0)).toBe(0);
    expect(directionCommand(NaN, 1)).toBe(0);
  });

  it('spaces 16 unit vectors evenly, and picks the nearest', () => {
    for (let command = 1; command <= 16; command++) {
      const angle = ((command - 1) * Math.PI) / 8;
      expect(directionX(command)).toBeCloseTo(Math.cos(angle), 14);
      expect(directionY(command)).toBeCloseTo(Math.sin(angle), 14);
      for (const off of [-0.19, 0.19]) {
        expect(directionCommand(Math.cos(angle + off), Math.sin(angle + off))).toBe(command);
      }
    }
  });

  it.each([-1, 17, 1.5])('refuses command %d', (command) => {
    expect(() => directionX(command)).toThrow(`from 0 to 16, not ${command}`);
  });
});
