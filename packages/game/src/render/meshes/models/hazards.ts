import { around, moved, part, ring, sphere, type Model } from '../modelling.ts';
import type { Point } from '../vector.ts';

export const rock: Model = { tumbles: true, parts: [part('stone', ...sphere(14, 0.24))] };

export const boulder: Model = { tumbles: true, parts: [part('stone', ...sphere(22, 0.2))] };

export const debris: Model = {
  tumbles: true,
  parts: [part('plating', [1.1, 0, -0.3], [-0.6, 0.7, -0.3], [-0.5, -0.8, -0.2], [0, 0.1, 0.6])],
};

/** A square of this half width, with its corners cut. */
function chamfered(half: number, cut: number, z: number): Point[] {
  const corner = part('steel', [half, half - cut, z], [half - cut, half, z]);
  return around(4, corner).flatMap(({ points }) => points);
}

/** A block of bright steel with warning stripes: nothing that can be shot looks like it. */
// prettier-ignore
export const pylon: Model = {
  parts: [
    part('steel', ...chamfered(0.98, 0.4, -0.9), ...chamfered(0.98, 0.4, 0.25), ...chamfered(0.72, 0.2, 0.55)),
    part('black', [0.62, 0.62, 0.58], [-0.62, 0.62, 0.58], [-0.62, -0.62, 0.58], [0.62, -0.62, 0.58]),
    part('caution', [0.6, 0.6, 0.62], [0.32, 0.6, 0.62], [-0.6, -0.32, 0.62], [-0.6, -0.6, 0.62], [-0.32, -0.6, 0.62], [0.6, 0.32, 0.62]),
    ...around(2, part('caution', [-0.6, 0.6, 0.62], [-0.6, 0.04, 0.62], [-0.04, 0.6, 0.62])),
  ],
};

export const mine: Model = {
  parts: [
    part('dark', ...ring(8, 0.8, 0, 0.5), ...ring(8, 0.5, 0.5, 0.5)),
    moved(part('neon', ...ring(8, 0.34, 0), [0, 0, 0.2]), ([x, y, z]) => [x, y, z + 0.52]),
    ...around(8, part('bone', [0.68, 0.17, 0], [0.68, -0.17, 0], [0.62, 0, 0.25], [1.38, 0, 0])),
  ],
};
