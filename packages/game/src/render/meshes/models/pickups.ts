import {
  annulus,
  around,
  moved,
  part,
  ring,
  section,
  segment,
  symmetric,
  turned,
} from '../modelling.ts';
import type { Model, Part } from '../modelling.ts';

export const crystal: Model = {
  tumbles: true,
  parts: [part('gem', [0, 1.35, 0], ...section(0.3, 0.78), [0, -1.35, 0])],
};

// prettier-ignore
export const shield: Model = {
  parts: [
    symmetric('gem', [0, 0.85, 0], [0.68, 0.6, 0], [0.6, -0.25, 0], [0, -0.9, 0], [0, 0.58, 0.2], [0.44, 0.42, 0.2], [0.38, -0.16, 0.2], [0, -0.58, 0.2]),
    symmetric('blaze', [0.09, 0.4, 0.25], [0.09, -0.3, 0.25]),
    symmetric('blaze', [0.3, 0.17, 0.25], [0.3, -0.01, 0.25]),
  ],
};

const GLYPH_Z = 0.12;

/** Weapons share a hexagonal badge, and each shows its own pattern of fire. */
function badge(...glyph: readonly Part[]): Model {
  const frame = part('gem', ...segment(6, 0.98, 1.25, 0), ...segment(6, 1.06, 1.16, 0.16));
  return { parts: [part('black', ...ring(6, 1, 0)), ...around(6, frame), ...glyph] };
}

const dart = symmetric('blaze', [0, 0.15, GLYPH_Z], [0.17, 1.05, GLYPH_Z], [0, 1.42, GLYPH_Z]);

export const spread = badge(
  ...[-0.52, 0, 0.52].map((angle) => moved(turned(dart, angle), ([x, y, z]) => [x, y - 0.72, z])),
);

export const lance = badge(
  symmetric('blaze', [0, 0.8, GLYPH_Z], [0.4, 0.08, GLYPH_Z]),
  symmetric('blaze', [0.12, 0.1, GLYPH_Z], [0.12, -0.74, GLYPH_Z]),
);

export const seeker = badge(
  part('blaze', ...ring(8, 0.17, GLYPH_Z)),
  annulus('blaze', 12, 0.4, 0.58, GLYPH_Z),
  ...around(4, symmetric('blaze', [0.08, 0.4, GLYPH_Z], [0.08, 0.82, GLYPH_Z])),
);
