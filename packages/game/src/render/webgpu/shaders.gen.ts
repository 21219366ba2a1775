// Written by `npm run generate`. Edit the source, not this file.
import type { ShaderSources } from '../layout.ts';

export const SHADERS: ShaderSources = {
stars: {
vertex: `struct Vertex {
position: vec4f,
normal: vec4f,
color: vec4f,
edgeA: vec4f,
edgeB: vec4f,
edgeC: vec4f,
}
struct Instance {
place: vec4f,
state: vec4f,
tint: vec4f,
}
struct GlowStyle {
shape: vec4f,
light: vec4f,
aging: vec4f,
}
struct Frame {
viewProjection: mat4x4f,
eye: vec4f,
screen: vec4f,
motion: vec4f,
space: vec4f,
haze: vec4f,
glow: vec4f,
halo: vec4f,
haloColor: vec4f,
styles: array<GlowStyle, 16>,
}
@group(0) @binding(0) var<uniform> frame: Frame;
fn nebulaAt(at: vec2f) -> vec3f {
let seed = frame.space.w;
let warp = sin(vec4f(((at.y * 2.3f) + seed), ((at.x * 2.7f) - at.y), ((at.y * 6.1f) + (at.x * 3.3f)), ((at.x * 7.3f) - (at.y * 4.1f))));
let x = ((at.x + (warp.x * 0.3f)) + (warp.z * 0.09f));
let y = ((at.y + (warp.y * 0.3f)) + (warp.w * 0.09f));
let waves = sin(vec4f((((x * 2.1f) + (y * 1.5f)) + seed), ((y * 3.4f) - (x * 1.9f)), ((x * 5.3f) + (y * 6.7f)), ((y * 11.3f) - (x * 9.1f))));
let cloud = saturate((0.45f + dot(waves, vec4f(0.30000001192092896, 0.20000000298023224, 0.10000000149011612, 0.05000000074505806))));
let vein = saturate((1f - (abs(((((waves.x * 0.6f) - (waves.y * 0.5f)) + (waves.z * 0.2f)) + (waves.w * 0.08f))) * 1.5f)));
let body = (frame.haze.xyz * (cloud * (0.4f + (cloud * 0.6f))));
return (body + (frame.glow.xyz * ((((vein * vein) * cloud) * cloud) * 0.85f)));
}
struct Varyings {
position: vec4f,
color: vec4f,
rim: vec2f,
}
fn nebula(corner: Vertex, column: Instance) -> Varyings {
let cell = vec2f(frame.screen.z, 0.06666666666666667f);
let scroll = ((frame.motion.x * 0.011f) / 0.06666666666666667f);
let origin = vec2f(column.place.x, floor(scroll));
let node = (corner.position.xy + origin);
let stray = sin(vec2f((((node.x * 12.9f) + ((node.y * node.x) * 1.7f)) + (node.y * 4.1f)), ((node.y * 7.7f) + ((node.x * node.x) * 2.3f))));
let inSky = (node + (stray * 0.33f));
let onScreen = ((inSky - vec2f(0f, scroll)) * cell);
let gas = nebulaAt((mix(inSky, (corner.position.zw + origin), 0.55f) * cell));
let richness = (0.64f + (0.36f * smoothstep(0.25f, 0.9f, abs(onScreen.x))));
let flash = ((((gas * 2f) + frame.glow.xyz) + 0.2f) * frame.motion.z);
let near = saturate((1f - (distance(onScreen, frame.halo.xy) / frame.halo.z)));
let halo = (frame.haloColor.xyz * (near * near));
return Varyings(vec4f((onScreen.x / frame.screen.x), onScreen.y, 0f, 1f), vec4f((((frame.space.xyz + (gas * richness)) + halo) + flash), 1f), vec2f());
}
fn star(corner: Vertex, instance: Instance) -> Varyings {
let parallax = instance.place.z;
let radius = instance.place.w;
let y = ((fract((instance.place.y - (frame.motion.x * parallax))) - 0.5f) * 2.4f);
let streak = (parallax * frame.motion.y);
let reach = (corner.position.xy * vec2f(radius, (radius + streak)));
let twinkle = (0.8f + (0.2f * sin((frame.eye.w * instance.state.y))));
return Varyings(vec4f(((instance.place.x + reach.x) / frame.screen.x), (y + reach.y), 0f, 1f), vec4f((instance.tint.xyz * twinkle), 0f), corner.position.xy);
}
fn vertex(corner: Vertex, instance: Instance) -> Varyings {
if ((instance.state.x > 0.5f)) {
return nebula(corner, instance);
}
return star(corner, instance);
}
@group(0) @binding(1) var<storage> vertices: array<Vertex>;
@group(0) @binding(2) var<storage> instances: array<Instance>;
struct Passed { @builtin(position) position: vec4f, @location(0) color: vec4f, @location(1) rim: vec2f }
@vertex fn main(@builtin(vertex_index) index: u32, @location(0) run: vec3u) -> Passed {
let copy = index / run.y;
let given = vertex(vertices[run.x + index - copy * run.y], instances[run.z + copy]);
return Passed(given.position, given.color, given.rim);
}`,
fragment: `struct Varyings {
position: vec4f,
color: vec4f,
rim: vec2f,
}
fn fragment(given: Varyings) -> vec4f {
return (given.color * max(0f, (1f - dot(given.rim, given.rim))));
}
struct Passed { @builtin(position) position: vec4f, @location(0) color: vec4f, @location(1) rim: vec2f }
@fragment fn main(given: Passed) -> @location(0) vec4f {
return fragment(Varyings(given.position, given.color, given.rim));
}`,
},
meshes: {
vertex: `struct Vertex {
position: vec4f,
normal: vec4f,
color: vec4f,
edgeA: vec4f,
edgeB: vec4f,
edgeC: vec4f,
}
struct Instance {
place: vec4f,
state: vec4f,
tint: vec4f,
}
fn rotate(point: vec3f, sine: vec3f, cosine: vec3f) -> vec3f {
let y = ((point.y * cosine.z) - (point.z * sine.z));
let z = ((point.y * sine.z) + (point.z * cosine.z));
let x = ((point.x * cosine.y) + (z * sine.y));
return vec3f(((x * cosine.x) - (y * sine.x)), ((x * sine.x) + (y * cosine.x)), ((z * cosine.y) - (point.x * sine.y)));
}
struct GlowStyle {
shape: vec4f,
light: vec4f,
aging: vec4f,
}
struct Frame {
viewProjection: mat4x4f,
eye: vec4f,
screen: vec4f,
motion: vec4f,
space: vec4f,
haze: vec4f,
glow: vec4f,
halo: vec4f,
haloColor: vec4f,
styles: array<GlowStyle, 16>,
}
@group(0) @binding(0) var<uniform> frame: Frame;
struct Placed {
position: vec4f,
normal: vec3f,
toEye: vec3f,
distances: vec3f,
outline: vec3f,
}
fn placeVertex(corner: Vertex, instance: Instance) -> Placed {
let sine = sin(instance.state.xyz);
let cosine = cos(instance.state.xyz);
let world = ((rotate(corner.position.xyz, sine, cosine) * instance.place.w) + instance.place.xyz);
let toEye = normalize((frame.eye.xyz - world));
let facing = vec3f(dot(toEye, rotate(corner.edgeA.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeB.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeC.xyz, sine, cosine)));
return Placed((frame.viewProjection * vec4f(world, 1f)), rotate(corner.normal.xyz, sine, cosine), toEye, vec3f(corner.edgeA.w, corner.edgeB.w, corner.edgeC.w), step(facing, vec3f(0.029999999329447746)));
}
struct Varyings {
position: vec4f,
face: vec4f,
edge: vec4f,
distances: vec4f,
outline: vec3f,
}
fn vertex(corner: Vertex, instance: Instance) -> Varyings {
let placed = placeVertex(corner, instance);
let key = max(0f, dot(placed.normal, vec3f(-0.5799999833106995, 0.41999998688697815, 0.699999988079071)));
let fill = max(0f, dot(placed.normal, vec3f(0.800000011920929, -0.5600000023841858, 0.20000000298023224)));
let facing = dot(placed.normal, normalize((placed.toEye + vec3f(-0.5799999833106995, 0.41999998688697815, 0.699999988079071))));
let glint = ((pow(max(1e-3f, facing), 24f) * 0.3f) * corner.normal.w);
let color = (corner.color.xyz + (instance.tint.xyz * corner.color.w));
let whiten = max(0f, instance.state.w);
let distance_1 = max(0f, -(instance.state.w));
let sunlight = (key * mix((0.45f + (key * 0.55f)), ((key * key) * 1.5f), distance_1));
let light = ((frame.glow.xyz * (fill * 0.9f)) + ((0.24f * (1f - distance_1)) + sunlight));
let limb = (1f - max(0f, dot(placed.normal, placed.toEye)));
let rim = (instance.tint.xyz * ((((limb * limb) * key) * distance_1) * 2f));
let face = mix((((color * light) + rim) + glint), color, corner.position.w);
let edge = ((instance.tint.xyz * (0.7f + (key * 0.55f))) + ((key * key) * 0.15f));
let haze = (frame.space.xyz + (frame.haze.xyz * 0.2f));
return Varyings(placed.position, vec4f(mix(mix(face, haze, distance_1), vec3f(1), whiten), instance.tint.w), vec4f((mix(edge, haze, distance_1) + whiten), (corner.normal.w * (1f - distance_1))), vec4f(placed.distances, (0.5f * frame.screen.w)), placed.outline);
}
@group(0) @binding(1) var<storage> vertices: array<Vertex>;
@group(0) @binding(2) var<storage> instances: array<Instance>;
struct Passed { @builtin(position) position: vec4f, @location(0) face: vec4f, @location(1) edge: vec4f, @location(2) distances: vec4f, @location(3) outline: vec3f }
@vertex fn main(@builtin(vertex_index) index: u32, @location(0) run: vec3u) -> Passed {
let copy = index / run.y;
let given = vertex(vertices[run.x + index - copy * run.y], instances[run.z + copy]);
return Passed(given.position, given.face, given.edge, given.distances, given.outline);
}`,
fragment: `fn pixelsToEdges(distances: vec3f) -> vec3f {
let across = dpdx(distances);
let down = dpdy(distances);
return (distances / (sqrt(((across * across) + (down * down))) + 1e-4f));
}
fn least(three: vec3f) -> f32 {
return min(three.x, min(three.y, three.z));
}
fn coverage(pixels: vec3f, outline: vec3f) -> f32 {
return saturate(least((pixels + (vec3f(1) - outline))));
}
struct Varyings {
position: vec4f,
face: vec4f,
edge: vec4f,
distances: vec4f,
outline: vec3f,
}
fn fragment(given: Varyings) -> vec4f {
let toEdges = pixelsToEdges(given.distances.xyz);
let pixels = least((toEdges - (given.outline * (0.5f + (0.5f * given.distances.w)))));
let line = saturate(((given.distances.w + 0.5f) - pixels));
let spill = saturate((1f - (pixels / (given.distances.w * 7f))));
let neon = (max(line, ((spill * spill) * 0.2f)) * given.edge.w);
let opacity = (given.face.w * coverage(toEdges, given.outline));
return (vec4f(mix(given.face.xyz, given.edge.xyz, neon), 1f) * opacity);
}
struct Passed { @builtin(position) position: vec4f, @location(0) face: vec4f, @location(1) edge: vec4f, @location(2) distances: vec4f, @location(3) outline: vec3f }
@fragment fn main(given: Passed) -> @location(0) vec4f {
return fragment(Varyings(given.position, given.face, given.edge, given.distances, given.outline));
}`,
},
shield: {
vertex: `struct Vertex {
position: vec4f,
normal: vec4f,
color: vec4f,
edgeA: vec4f,
edgeB: vec4f,
edgeC: vec4f,
}
struct Instance {
place: vec4f,
state: vec4f,
tint: vec4f,
}
fn rotate(point: vec3f, sine: vec3f, cosine: vec3f) -> vec3f {
let y = ((point.y * cosine.z) - (point.z * sine.z));
let z = ((point.y * sine.z) + (point.z * cosine.z));
let x = ((point.x * cosine.y) + (z * sine.y));
return vec3f(((x * cosine.x) - (y * sine.x)), ((x * sine.x) + (y * cosine.x)), ((z * cosine.y) - (point.x * sine.y)));
}
struct GlowStyle {
shape: vec4f,
light: vec4f,
aging: vec4f,
}
struct Frame {
viewProjection: mat4x4f,
eye: vec4f,
screen: vec4f,
motion: vec4f,
space: vec4f,
haze: vec4f,
glow: vec4f,
halo: vec4f,
haloColor: vec4f,
styles: array<GlowStyle, 16>,
}
@group(0) @binding(0) var<uniform> frame: Frame;
struct Placed {
position: vec4f,
normal: vec3f,
toEye: vec3f,
distances: vec3f,
outline: vec3f,
}
fn placeVertex(corner: Vertex, instance: Instance) -> Placed {
let sine = sin(instance.state.xyz);
let cosine = cos(instance.state.xyz);
let world = ((rotate(corner.position.xyz, sine, cosine) * instance.place.w) + instance.place.xyz);
let toEye = normalize((frame.eye.xyz - world));
let facing = vec3f(dot(toEye, rotate(corner.edgeA.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeB.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeC.xyz, sine, cosine)));
return Placed((frame.viewProjection * vec4f(world, 1f)), rotate(corner.normal.xyz, sine, cosine), toEye, vec3f(corner.edgeA.w, corner.edgeB.w, corner.edgeC.w), step(facing, vec3f(0.029999999329447746)));
}
struct Varyings {
position: vec4f,
color: vec4f,
distances: vec3f,
outline: vec3f,
}
fn vertex(corner: Vertex, instance: Instance) -> Varyings {
let placed = placeVertex(corner, instance);
return Varyings(placed.position, vec4f((instance.tint.xyz * instance.tint.w), dot(placed.normal, placed.toEye)), placed.distances, placed.outline);
}
@group(0) @binding(1) var<storage> vertices: array<Vertex>;
@group(0) @binding(2) var<storage> instances: array<Instance>;
struct Passed { @builtin(position) position: vec4f, @location(0) color: vec4f, @location(1) distances: vec3f, @location(2) outline: vec3f }
@vertex fn main(@builtin(vertex_index) index: u32, @location(0) run: vec3u) -> Passed {
let copy = index / run.y;
let given = vertex(vertices[run.x + index - copy * run.y], instances[run.z + copy]);
return Passed(given.position, given.color, given.distances, given.outline);
}`,
fragment: `fn pixelsToEdges(distances: vec3f) -> vec3f {
let across = dpdx(distances);
let down = dpdy(distances);
return (distances / (sqrt(((across * across) + (down * down))) + 1e-4f));
}
fn least(three: vec3f) -> f32 {
return min(three.x, min(three.y, three.z));
}
fn coverage(pixels: vec3f, outline: vec3f) -> f32 {
return saturate(least((pixels + (vec3f(1) - outline))));
}
struct Varyings {
position: vec4f,
color: vec4f,
distances: vec3f,
outline: vec3f,
}
fn fragment(given: Varyings) -> vec4f {
let rim = (1f - saturate(given.color.w));
let toEdges = pixelsToEdges(given.distances);
let line = saturate((1f - least(toEdges)));
let strength = ((0.05f + ((rim * rim) * 1.3f)) + ((line * rim) * 0.5f));
return vec4f((given.color.xyz * (strength * coverage(toEdges, given.outline))), 0f);
}
struct Passed { @builtin(position) position: vec4f, @location(0) color: vec4f, @location(1) distances: vec3f, @location(2) outline: vec3f }
@fragment fn main(given: Passed) -> @location(0) vec4f {
return fragment(Varyings(given.position, given.color, given.distances, given.outline));
}`,
},
glows: {
vertex: `struct Vertex {
position: vec4f,
normal: vec4f,
color: vec4f,
edgeA: vec4f,
edgeB: vec4f,
edgeC: vec4f,
}
struct Instance {
place: vec4f,
state: vec4f,
tint: vec4f,
}
struct GlowStyle {
shape: vec4f,
light: vec4f,
aging: vec4f,
}
struct Frame {
viewProjection: mat4x4f,
eye: vec4f,
screen: vec4f,
motion: vec4f,
space: vec4f,
haze: vec4f,
glow: vec4f,
halo: vec4f,
haloColor: vec4f,
styles: array<GlowStyle, 16>,
}
@group(0) @binding(0) var<uniform> frame: Frame;
struct Varyings {
position: vec4f,
local: vec4f,
color: vec3f,
shape: vec4f,
light: vec4f,
}
fn vertex(corner: Vertex, instance: Instance) -> Varyings {
let style = i32(instance.tint.w);
let aging = frame.styles[style].aging.xyzw;
let light = frame.styles[style].light.xyzw;
let reach = instance.state.xy;
let isParticle = step(1e-3f, instance.state.w);
let age = ((isParticle * (frame.eye.w - instance.state.z)) / max(instance.state.w, 1e-3f));
let left = saturate((1f - age));
let progress = mix((1f - left), (1f - ((left * left) * left)), aging.w);
let radius = (instance.place.w * mix(aging.x, aging.y, progress));
let span = length(reach);
let along = ((reach + vec2f(9.999999747378752e-6, 0)) / (span + 1e-5f));
let stretch = (span * mix(1f, ((aging.z * left) * left), isParticle));
let offset = (corner.position.xy * vec2f((stretch + radius), radius));
let centre = (instance.place.xy + (reach * progress));
let world = ((centre + (along * offset.x)) + (vec2f(-(along.y), along.x) * offset.y));
let clip = (frame.viewProjection * vec4f(world, instance.place.z, 1f));
let color = (instance.tint.xyz * ((left * (2f - left)) * mix(1f, left, aging.w)));
let strength = saturate(max(color.x, max(color.y, color.z)));
let pixels = (((radius * frame.screen.y) * frame.screen.w) / clip.w);
return Varyings(clip, vec4f((vec3f(offset, stretch) / max(radius, 1e-4f)), pixels), color, frame.styles[style].shape.xyzw, vec4f(light.x, (light.y * strength), (light.z * strength), strength));
}
@group(0) @binding(1) var<storage> vertices: array<Vertex>;
@group(0) @binding(2) var<storage> instances: array<Instance>;
struct Passed { @builtin(position) position: vec4f, @location(0) local: vec4f, @location(1) color: vec3f, @location(2) shape: vec4f, @location(3) light: vec4f }
@vertex fn main(@builtin(vertex_index) index: u32, @location(0) run: vec3u) -> Passed {
let copy = index / run.y;
let given = vertex(vertices[run.x + index - copy * run.y], instances[run.z + copy]);
return Passed(given.position, given.local, given.color, given.shape, given.light);
}`,
fragment: `struct Varyings {
position: vec4f,
local: vec4f,
color: vec3f,
shape: vec4f,
light: vec4f,
}
fn fragment(given: Varyings) -> vec4f {
let radii = length(vec2f(max(0f, (abs(given.local.x) - given.local.z)), given.local.y));
let near = saturate((1f - (abs((radii - given.shape.x)) * given.shape.y)));
let halo = (near * near);
let disc = saturate(((given.shape.z - radii) * given.local.w));
let core = saturate(((given.shape.w - radii) * given.local.w));
let white = (((halo * halo) * given.light.y) + (core * given.light.w));
let shadow = (saturate((3f - (3f * radii))) * given.light.z);
return vec4f(((given.color * max((halo * given.light.x), disc)) + white), shadow);
}
struct Passed { @builtin(position) position: vec4f, @location(0) local: vec4f, @location(1) color: vec3f, @location(2) shape: vec4f, @location(3) light: vec4f }
@fragment fn main(given: Passed) -> @location(0) vec4f {
return fragment(Varyings(given.position, given.local, given.color, given.shape, given.light));
}`,
},
};
