import { around, moved, part, ring, segment, sphere, turned, type Model } from '../modelling.ts';

export const rock: Model = { tumbles: true, parts: [part('stone', ...sphere(14, 0.2))] };

export const boulder: Model = { tumbles: true, parts: [part('stone', ...sphere(26, 0.14))] };

export const debris: Model = {
  tumbles: true,
  parts: [part('plating', [1.1, 0, -0.3], [-0.6, 0.7, -0.3], [-0.5, -0.8, -0.2], [0, 0.1, 0.6])],
};

const STRIPES = 8;
const stripe = part('caution', ...segment(STRIPES, 0.4, 0.8, 0.64));

/** Square-cut bright steel with warning stripes: nothing that can be shot looks like it. */
export const pylon: Model = {
  parts: [
    part('steel', ...ring(8, 1.06, -1.2), ...ring(8, 1.06, 0.3), ...ring(8, 0.86, 0.56)),
    part('black', ...ring(8, 0.8, 0.6)),
    ...around(STRIPES / 2, stripe),
    part('steel', ...ring(8, 0.4, 0.62), ...ring(8, 0.24, 0.85)),
  ].map((piece) => turned(piece, Math.PI / STRIPES)),
};

export const mine: Model = {
  parts: [
    part('dark', ...ring(8, 0.8, 0, 0.5), ...ring(8, 0.5, 0.5, 0.5)),
    moved(part('neon', ...ring(8, 0.34, 0), [0, 0, 0.2]), ([x, y, z]) => [x, y, z + 0.52]),
    ...around(8, part('bone', [0.68, 0.17, 0], [0.68, -0.17, 0], [0.62, 0, 0.25], [1.38, 0, 0])),
  ],
};
