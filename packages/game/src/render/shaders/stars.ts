import tgpu, { d, std } from 'typegpu';
import { NEBULA_ROWS } from '../layout.ts';
import { bindings, Instance, Vertex, type Shader } from './inputs.ts';

// The sky is drawn flat on the screen, whose height runs from -1 to 1. It covers every pixel, so
// all of its work is done for each vertex, and a fragment only fades a star's rim.

const CELL_HEIGHT = 2 / NEBULA_ROWS;
/** How far a corner of the grid strays, in cells. */
const JITTER = 0.33;
/** 0 shades the nebula smoothly, and 1 gives each facet a single colour. */
const FACETING = 0.55;
const NEBULA_PARALLAX = 0.011;
/** Stars wrap over this height, a little more than the screen's. */
const WRAP_HEIGHT = 2.4;

const Varyings = d.struct({ position: d.vec4f, color: d.vec4f, rim: d.vec2f });

/** Ribbons of gas: sines, warped by sines. */
const nebulaAt = tgpu.fn(
  [d.vec2f],
  d.vec3f,
)((at) => {
  'use gpu';
  const seed = bindings.$.frame.space.w;
  const warp = std.sin(
    d.vec4f(at.y * 2.3 + seed, at.x * 2.7 - at.y, at.y * 6.1 + at.x * 3.3, at.x * 7.3 - at.y * 4.1),
  );
  const x = at.x + warp.x * 0.3 + warp.z * 0.09;
  const y = at.y + warp.y * 0.3 + warp.w * 0.09;
  const waves = std.sin(
    d.vec4f(x * 2.1 + y * 1.5 + seed, y * 3.4 - x * 1.9, x * 5.3 + y * 6.7, y * 11.3 - x * 9.1),
  );
  const cloud = std.saturate(0.45 + std.dot(waves, d.vec4f(0.3, 0.2, 0.1, 0.05)));
  const vein = std.saturate(
    1 - std.abs(waves.x * 0.6 - waves.y * 0.5 + waves.z * 0.2 + waves.w * 0.08) * 1.5,
  );
  const body = bindings.$.frame.haze.xyz.mul(cloud * (0.4 + cloud * 0.6));
  return body.add(bindings.$.frame.glow.xyz.mul(vein * vein * cloud * cloud * 0.85));
});

const nebula = tgpu.fn(
  [Vertex, Instance],
  Varyings,
)((corner, column) => {
  'use gpu';
  const cell = d.vec2f(bindings.$.frame.screen.z, CELL_HEIGHT);
  const scroll = (bindings.$.frame.motion.x * NEBULA_PARALLAX) / CELL_HEIGHT;
  const origin = d.vec2f(column.place.x, std.floor(scroll));
  const node = corner.position.xy.add(origin);
  const stray = std.sin(
    d.vec2f(
      node.x * 12.9 + node.y * node.x * 1.7 + node.y * 4.1,
      node.y * 7.7 + node.x * node.x * 2.3,
    ),
  );
  const inSky = node.add(stray.mul(JITTER));
  const onScreen = inSky.sub(d.vec2f(0, scroll)).mul(cell);
  const gas = nebulaAt(std.mix(inSky, corner.position.zw.add(origin), FACETING).mul(cell));
  // Quiet behind the track, and richer to the sides.
  const richness = 0.64 + 0.36 * std.smoothstep(0.25, 0.9, std.abs(onScreen.x));
  const flash = gas.mul(2).add(bindings.$.frame.glow.xyz).add(0.2).mul(bindings.$.frame.motion.z);
  const near = std.saturate(
    1 - std.distance(onScreen, bindings.$.frame.halo.xy) / bindings.$.frame.halo.z,
  );
  const halo = bindings.$.frame.haloColor.xyz.mul(near * near);
  return Varyings({
    position: d.vec4f(onScreen.x / bindings.$.frame.screen.x, onScreen.y, 0, 1),
    color: d.vec4f(bindings.$.frame.space.xyz.add(gas.mul(richness)).add(halo).add(flash), 1),
    rim: d.vec2f(0, 0),
  });
});

const star = tgpu.fn(
  [Vertex, Instance],
  Varyings,
)((corner, instance) => {
  'use gpu';
  const parallax = instance.place.z;
  const radius = instance.place.w;
  const y =
    (std.fract(instance.place.y - bindings.$.frame.motion.x * parallax) - 0.5) * WRAP_HEIGHT;
  const streak = parallax * bindings.$.frame.motion.y;
  const reach = corner.position.xy.mul(d.vec2f(radius, radius + streak));
  const twinkle = 0.8 + 0.2 * std.sin(bindings.$.frame.eye.w * instance.state.y);
  return Varyings({
    position: d.vec4f((instance.place.x + reach.x) / bindings.$.frame.screen.x, y + reach.y, 0, 1),
    color: d.vec4f(instance.tint.xyz.mul(twinkle), 0),
    rim: corner.position.xy,
  });
});

const vertex = tgpu.fn(
  [Vertex, Instance],
  Varyings,
)((corner, instance) => {
  'use gpu';
  if (instance.state.x > 0.5) return nebula(corner, instance);
  return star(corner, instance);
});

const fragment = tgpu.fn(
  [Varyings],
  d.vec4f,
)((given) => {
  'use gpu';
  return given.color.mul(std.max(0, 1 - std.dot(given.rim, given.rim)));
});

export const stars: Shader = { Varyings, vertex, fragment };
