import { around, moved, pair, part, ring, section, segment, symmetric } from '../modelling.ts';
import type { Model } from '../modelling.ts';

// Each boss is a body, and one limb that the scene repeats and moves. A limb points along +x.

/** A square keep with one eye, and a cannon to either side. */
// prettier-ignore
export const warden: Model = {
  parts: [
    part('dark', ...ring(8, 0.9, -0.2, 0.5), ...ring(8, 0.9, 0.05, 0.5), ...ring(8, 0.7, 0.22, 0.5)),
    ...around(4,
      symmetric('steel', [0.2, 0.42, 0.2], [0.3, 0.8, 0.05], [0.14, 0.46, 0.42], [0.2, 0.7, 0.34]),
      part('neon', [0.36, 0.3, 0.26], [0.3, 0.36, 0.26], [0.44, 0.5, 0.26], [0.5, 0.44, 0.26]),
    ),
    part('dark', ...ring(8, 0.44, 0.2, 0.5), ...ring(8, 0.36, 0.44, 0.5)),
    part('neon', ...ring(8, 0.29, 0.46, 0.5)),
    symmetric('black', [0, 0.24, 0.5], [0.08, 0, 0.5], [0, -0.24, 0.5]),
    part('steel', ...section(-0.7, 0.17), ...section(-1.02, 0.12)),
    part('neon', ...section(-1.02, 0.15), ...section(-1.1, 0.15)),
    ...pair(
      part('dark', [0.8, 0.42, 0], [0.8, -0.42, 0], [1.42, -0.3, -0.1], [1.55, 0.6, -0.1], [0.95, 0.26, 0.26], [0.95, -0.24, 0.26], [1.3, -0.15, 0.2], [1.34, 0.36, 0.2]),
      part('steel', ...section(-0.25, 0.14, 1.16), ...section(-0.8, 0.09, 1.16)),
      part('neon', [1.08, 0.2, 0.28], [1.2, 0.24, 0.28], [1.2, -0.1, 0.28], [1.08, -0.14, 0.28]),
    ),
  ],
};

// prettier-ignore
export const wardenPlate: Model = {
  parts: [
    part('plating', [0, 0.36, 0], [0, -0.36, 0], [0.2, 0.3, 0], [0.2, -0.3, 0], [0.34, 0, 0], [0.08, 0.24, 0.14], [0.08, -0.24, 0.14], [0.2, 0, 0.14]),
    part('neon', [0.09, 0.14, 0.16], [0.09, -0.14, 0.16], [0.17, 0, 0.16]),
  ],
};

/** A spider: a jewelled abdomen, a head of many eyes, and fangs. */
// prettier-ignore
export const weaver: Model = {
  parts: [
    symmetric('dark', [0.25, -0.05, 0], [0.72, 0.4, 0], [0.6, 1, 0], [0, 1.5, 0], [0.2, 0.2, 0.4], [0.36, 0.5, 0.46], [0.28, 0.9, 0.42], [0, 1.1, 0.38]),
    symmetric('neon', [0, 0.6, 0.52], [0.2, 0.92, 0.48]),
    symmetric('neon', [0, 0.64, 0.52], [0.2, 0.32, 0.5]),
    symmetric('plating', [0.36, 0.12, 0], [0.62, -0.3, 0], [0.32, -0.78, 0], [0.2, -0.05, 0.32], [0.32, -0.32, 0.34], [0.16, -0.6, 0.26]),
    ...pair(
      moved(part('blaze', ...ring(4, 0.12, 0.36), [0, 0, 0.44]), ([x, y, z]) => [x + 0.14, y - 0.46, z]),
      moved(part('blaze', ...ring(4, 0.07, 0.36), [0, 0, 0.42]), ([x, y, z]) => [x + 0.26, y - 0.25, z]),
      part('bone', [0.1, -0.72, 0.05], [0.36, -0.68, 0.05], [0.24, -0.74, 0.22], [0.32, -0.95, 0.05], [0.1, -1.25, 0]),
    ),
  ],
};

// prettier-ignore
export const weaverLeg: Model = {
  parts: [
    part('plating', [0, 0, 0], [0.22, 0.11, 0], [0.22, -0.11, 0], [0.22, 0, 0.13], [1.04, 0, 0]),
    part('neon', ...ring(4, 0.09, 0.06), [0, 0, 0.16]),
  ],
};

const MAW_SIDES = 10;

/** A ring of jaw around a burning throat, with horns. */
// prettier-ignore
export const maw: Model = {
  parts: [
    part('black', ...ring(MAW_SIDES, 0.9, -0.22)),
    part('neon', ...ring(MAW_SIDES, 0.22, -0.2), [0, 0, -0.12]),
    ...around(MAW_SIDES,
      part('dark', ...segment(MAW_SIDES, 0.66, 1.04, 0), ...segment(MAW_SIDES, 0.72, 0.86, 0.26)),
      part('neon', [0.76, 0, 0.3], [0.84, 0.035, 0.3], [0.84, -0.035, 0.3], [1, 0, 0.14]),
    ),
    ...pair(
      part('plating', [0.45, 0.8, 0], [0.92, 0.35, 0], [1.4, 0.85, 0], [1.05, 1.1, 0], [0.9, 0.75, 0.34]),
      part('bone', [1.4, 0.85, 0], [1.05, 1.1, 0], [1.15, 0.92, 0.2], [1.3, 1.7, 0.1]),
      part('plating', [0.98, 0.2, 0], [0.85, -0.5, 0], [1.3, -0.62, 0], [1.5, -0.15, 0], [1.15, -0.2, 0.3]),
      part('bone', [1.3, -0.62, 0], [1.02, -0.55, 0], [1.2, -0.48, 0.2], [0.92, -1.25, 0]),
      part('blaze', [0.2, 0.8, 0.34], [0.62, 0.86, 0.34], [0.48, 0.68, 0.34]),
    ),
    symmetric('plating', [0.3, 0.9, 0], [0, 0.9, 0.3], [0, 1.45, 0]),
  ],
};

export const mawTooth: Model = {
  parts: [part('bone', [0, 0.3, 0], [0, -0.3, 0], [0.1, 0, 0.3], [1, 0, 0])],
};
