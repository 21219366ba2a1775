import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mat4, vec3 } from 'wgpu-matrix';
import { HORIZON_Y, TRACK_HALF_WIDTH } from '../../sim/index.ts';
import { quietWorld } from '../testing/crowd.fixture.ts';
import { sceneOf, show } from '../testing/stage.fixture.ts';
import { DEFAULT_RIG, toScreen, unitsPerPoint } from './camera.ts';
import { aimCamera } from './scene.ts';

const side = fc.integer({ min: 240, max: 3840 });
const forEveryScreen = (check) =>
  fc.assert(fc.property(side, side, check), {
    seed: 1,
    examples: [
      [320, 568],
      [390, 844],
      [844, 390],
      [820, 1180],
      [3440, 1440],
    ],
  });

describe('the camera', () => {
  it('shows the whole track, from behind the rocket to the horizon, on every screen', () => {
    forEveryScreen((width, height) => {
      const scene = sceneOf(width, height);
      expect(toScreen(scene, -TRACK_HALF_WIDTH, -1).x).toBeGreaterThan(0);
      expect(toScreen(scene, TRACK_HALF_WIDTH, -1).x).toBeLessThan(width);
      expect(toScreen(scene, 0, -2).y).toBeLessThan(height);
      expect(toScreen(scene, 0, HORIZON_Y + 0.85).y).toBeGreaterThan(0);
    });
  });

  it('keeps the rocket under a dragging finger', () => {
    forEveryScreen((width, height) => {
      const scene = sceneOf(width, height);
      const moved = toScreen(scene, 50 * unitsPerPoint(scene), 0).x - toScreen(scene, 0, 0).x;
      expect(moved).toBeCloseTo(50);
    });
  });

  it('pulls back only for a narrow screen', () => {
    const distance = (width, height) => sceneOf(width, height).camera.distance;
    expect(distance(3440, 1440)).toBe(distance(820, 1180));
    expect(distance(390, 844)).toBeGreaterThan(distance(820, 1180));
  });

  it.each([DEFAULT_RIG, { tiltDegrees: 55, aimY: 2, zoom: 1.7 }])(
    'is a look-at and a perspective for %o',
    (rig) => {
      const scene = sceneOf(390, 844);
      aimCamera(scene, rig);
      show(scene, quietWorld());
      const { distance } = scene.camera;
      const tilt = (rig.tiltDegrees * Math.PI) / 180;
      const eye = [0, rig.aimY - distance * Math.sin(tilt), distance * Math.cos(tilt)];
      const projection = mat4.perspective(
        (40 * Math.PI) / 180,
        390 / 844,
        distance / 4,
        distance * 8,
      );
      const expected = mat4.multiply(projection, mat4.lookAt(eye, [0, rig.aimY, 0], [0, 1, 0]));
      [...expected, ...eye].forEach((value, at) => expect(scene.frame[at]).toBeCloseTo(value, 3));

      const [x, y] = vec3.transformMat4([3, 9, 0], expected);
      expect(toScreen(scene, 3, 9)).toEqual({
        x: expect.closeTo(195 * (1 + x)),
        y: expect.closeTo(422 * (1 - y)),
      });
    },
  );

  it.each([0, NaN, -1])('survives a view whose size is %s', (size) => {
    const scene = sceneOf(size, size);
    show(scene, quietWorld());
    expect(scene.frame.every(Number.isFinite)).toBe(true);
  });
});
