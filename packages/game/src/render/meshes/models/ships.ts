import { moved, pair, part, ring, section, symmetric, type Model } from '../modelling.ts';

// prettier-ignore
export const rocket: Model = {
  tumbles: true,
  parts: [
    part('paint', [0, 1.3, 0], ...section(0.98, 0.15), ...section(0.7, 0.24)),
    part('hull', ...section(0.7, 0.24), ...section(0.2, 0.33), ...section(-0.4, 0.31), ...section(-0.72, 0.22)),
    part('dark', ...section(-0.72, 0.16), ...section(-0.94, 0.23)),
    symmetric('gem', [0, 0.66, 0.24], [0.16, 0.3, 0.24], [0, 0.3, 0.46], [0.12, 0.02, 0.26], [0, -0.1, 0.34]),
    symmetric('paint', [0, -0.2, 0.3], [0.06, -0.62, 0.2], [0, -0.7, 0.62], [0, -0.92, 0.6]),
    ...pair(
      part('hull', [0.26, 0.22, 0], [0.2, -0.62, 0], [0.26, -0.36, 0.15], [0.26, -0.36, -0.1], [0.76, -0.42, -0.04], [0.76, -0.78, -0.04]),
      part('paint', [0.78, -0.02, 0], [0.64, -0.6, 0], [0.94, -0.6, 0], [0.78, -0.6, 0.14], [0.78, -0.6, -0.12], [0.82, -1.08, 0]),
    ),
  ],
};

/** An arrowhead with pincers. Like every enemy, it faces down the track. */
// prettier-ignore
export const drone: Model = {
  parts: [
    symmetric('plating', [0, -0.95, 0], [0.5, 0.1, 0], [0.28, 0.75, 0], [0, 0.2, 0.5]),
    symmetric('blaze', [0, -0.5, 0.26], [0.2, -0.06, 0.32], [0, -0.05, 0.56], [0, 0.22, 0.52]),
    ...pair(
      part('plating', [0.35, 0.05, 0], [0.3, 0.6, 0], [0.95, 0.95, 0], [1.15, 0.15, 0], [0.8, 0.45, 0.26]),
      part('neon', [0.82, 0.15, 0.05], [1.15, 0.17, 0.05], [0.98, 0.2, 0.22], [0.78, -0.9, 0]),
    ),
  ],
};

// prettier-ignore
export const gunship: Model = {
  parts: [
    symmetric('plating', [0.3, -0.7, 0], [0.62, -0.1, 0], [0.5, 0.75, 0], [0.18, -0.4, 0.36], [0.34, -0.06, 0.4], [0.26, 0.5, 0.4]),
    moved(part('blaze', ...ring(6, 0.22, 0.4), [0, 0, 0.56]), ([x, y, z]) => [x, y - 0.02, z]),
    ...pair(
      part('dark', [0.5, -0.15, 0], [0.45, 0.6, 0], [1.2, 0.85, 0], [1.25, 0.1, 0], [0.85, 0.35, 0.3]),
      part('steel', ...section(0.3, 0.19, 0.82), ...section(-0.8, 0.13, 0.82)),
      part('neon', ...section(-0.8, 0.17, 0.82), ...section(-1.02, 0.15, 0.82)),
      part('neon', [0.1, 0.72, 0.1], [0.44, 0.72, 0.1], [0.27, 1.15, 0.1]),
    ),
  ],
};
