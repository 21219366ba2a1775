import { d, std } from 'typegpu';
import { NEBULA_ROWS } from '../layout.ts';
import { frame, type Shader, type Vertex } from './inputs.ts';

// The sky is drawn flat on the screen, whose height runs from -1 to 1. It covers every pixel, so
// all of its work is done for each vertex, and a fragment only fades a star's rim.

const CELL_HEIGHT = 2 / NEBULA_ROWS;
/** How far a corner of the grid strays, in cells. */
const JITTER = 0.33;
/** 0 shades the nebula smoothly, and 1 gives each facet a single colour. */
const FACETING = 0.55;
const NEBULA_PARALLAX = 0.011;
/** The nebula is this bright behind the track, and whole out to the sides. */
const QUIET = 0.64;
/** Stars wrap over this height, a little more than the screen's. */
const WRAP_HEIGHT = 2.4;
const TWINKLE = 0.2;

/** A star, or a column of the nebula, which has only an x. */
const SkyPiece = d.struct({
  place: d.vec2f,
  parallax: d.f32,
  radius: d.f32,
  color: d.vec3f,
  twinkleRate: d.f32,
  isNebula: d.f32,
});

const Varyings = d.struct({ position: d.vec4f, color: d.vec4f, rim: d.vec2f });

type SkyPiece = d.Infer<typeof SkyPiece>;
type Varyings = d.Infer<typeof Varyings>;

/** Ribbons of gas: four waves, on a plane warped by four more. The numbers were chosen by eye. */
// prettier-ignore
function gasAt(at: d.v2f): d.v3f {
  'use gpu';
  const seed = frame.$.nebulaSeed;
  const warp = std.sin(d.vec4f(at.y * 2.3 + seed, at.x * 2.7 - at.y, at.y * 6.1 + at.x * 3.3, at.x * 7.3 - at.y * 4.1));
  const x = at.x + warp.x * 0.3 + warp.z * 0.09;
  const y = at.y + warp.y * 0.3 + warp.w * 0.09;
  const waves = std.sin(d.vec4f(x * 2.1 + y * 1.5 + seed, y * 3.4 - x * 1.9, x * 5.3 + y * 6.7, y * 11.3 - x * 9.1));
  const cloud = std.saturate(0.45 + std.dot(waves, d.vec4f(0.3, 0.2, 0.1, 0.05)));
  const vein = std.saturate(1 - std.abs(std.dot(waves, d.vec4f(0.9, -0.75, 0.3, 0.12))));
  const body = frame.$.haze.mul(cloud * (0.4 + cloud * 0.6));
  return body.add(frame.$.glow.mul(vein * vein * cloud * cloud * 0.85));
}

/** From -1 to 1 on each axis, with no likeness between neighbouring nodes. */
function scatter(node: d.v2f): d.v2f {
  'use gpu';
  const x = node.x * 12.9 + node.y * node.x * 1.7 + node.y * 4.1;
  return std.sin(d.vec2f(x, node.y * 7.7 + node.x * node.x * 2.3));
}

function nebula(corner: Vertex, column: SkyPiece): Varyings {
  'use gpu';
  const cell = d.vec2f(frame.$.nebulaCellWidth, CELL_HEIGHT);
  const scroll = (frame.$.skyScroll * NEBULA_PARALLAX) / CELL_HEIGHT;
  const origin = d.vec2f(column.place.x, std.floor(scroll));
  const node = corner.position.xy.add(origin);
  const facetCentre = corner.normal.xy.add(origin);
  const inSky = node.add(scatter(node).mul(JITTER));
  const onScreen = inSky.sub(d.vec2f(0, scroll)).mul(cell);

  const gas = gasAt(std.mix(inSky, facetCentre, FACETING).mul(cell));
  const richness = std.mix(QUIET, 1, std.smoothstep(0.25, 0.9, std.abs(onScreen.x)));
  const flash = gas.mul(2).add(frame.$.glow).add(0.2).mul(frame.$.flash);
  const near = std.saturate(1 - std.distance(onScreen, frame.$.halo.xy) / frame.$.halo.z);
  const halo = frame.$.haloColor.mul(near * near * frame.$.haloStrength);
  return Varyings({
    position: d.vec4f(onScreen.x / frame.$.aspect, onScreen.y, 0, 1),
    color: d.vec4f(frame.$.space.add(gas.mul(richness)).add(halo).add(flash), 1),
    rim: d.vec2f(0, 0),
  });
}

function star(corner: Vertex, piece: SkyPiece): Varyings {
  'use gpu';
  const y = (std.fract(piece.place.y - frame.$.skyScroll * piece.parallax) - 0.5) * WRAP_HEIGHT;
  const streak = piece.parallax * frame.$.starStreak;
  const reach = corner.position.xy.mul(d.vec2f(piece.radius, piece.radius + streak));
  const twinkle = 1 - TWINKLE + TWINKLE * std.sin(frame.$.seconds * piece.twinkleRate);
  return Varyings({
    position: d.vec4f((piece.place.x + reach.x) / frame.$.aspect, y + reach.y, 0, 1),
    color: d.vec4f(piece.color.mul(twinkle), 0),
    rim: corner.position.xy,
  });
}

function vertex(corner: Vertex, piece: SkyPiece): Varyings {
  'use gpu';
  if (piece.isNebula > 0.5) return nebula(corner, piece);
  return star(corner, piece);
}

function fragment(given: Varyings): d.v4f {
  'use gpu';
  return given.color.mul(std.max(0, 1 - std.dot(given.rim, given.rim)));
}

export const stars: Shader = { Instance: SkyPiece, Varyings, vertex, fragment };
