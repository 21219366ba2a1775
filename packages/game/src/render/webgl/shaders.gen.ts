// Written by `npm run generate`. Edit the source, not this file.
import type { ShaderSources } from '../layout.ts';

export const SHADERS: ShaderSources = {
stars: {
vertex: `#version 300 es
precision highp float;
struct Varyings {
vec4 position;
vec4 color;
vec2 rim;
};
struct GlowStyle {
vec4 shape;
vec4 light;
vec4 aging;
};
struct Frame {
mat4 viewProjection;
vec4 eye;
vec4 screen;
vec4 motion;
vec4 space;
vec4 haze;
vec4 glow;
vec4 halo;
vec4 haloColor;
GlowStyle styles[16];
};
layout(std140) uniform Uniforms { Frame frame; };
vec3 nebulaAt(vec2 at) {
float seed = frame.space.w;
vec4 warp = sin(vec4(((at.y * 2.3) + seed), ((at.x * 2.7) - at.y), ((at.y * 6.1) + (at.x * 3.3)), ((at.x * 7.3) - (at.y * 4.1))));
float x = ((at.x + (warp.x * 0.3)) + (warp.z * 0.09));
float y = ((at.y + (warp.y * 0.3)) + (warp.w * 0.09));
vec4 waves = sin(vec4((((x * 2.1) + (y * 1.5)) + seed), ((y * 3.4) - (x * 1.9)), ((x * 5.3) + (y * 6.7)), ((y * 11.3) - (x * 9.1))));
float cloud = clamp((0.45 + dot(waves, vec4(0.30000001192092896, 0.20000000298023224, 0.10000000149011612, 0.05000000074505806))), 0., 1.);
float vein = clamp((1. - (abs(((((waves.x * 0.6) - (waves.y * 0.5)) + (waves.z * 0.2)) + (waves.w * 0.08))) * 1.5)), 0., 1.);
vec3 body = (frame.haze.xyz * (cloud * (0.4 + (cloud * 0.6))));
return (body + (frame.glow.xyz * ((((vein * vein) * cloud) * cloud) * 0.85)));
}
struct Vertex {
vec4 position;
vec4 normal;
vec4 color;
vec4 edgeA;
vec4 edgeB;
vec4 edgeC;
};
struct Instance {
vec4 place;
vec4 state;
vec4 tint;
};
Varyings nebula(Vertex corner, Instance column) {
vec2 cell = vec2(frame.screen.z, 0.06666666666666667);
float scroll = ((frame.motion.x * 0.011) / 0.06666666666666667);
vec2 origin = vec2(column.place.x, floor(scroll));
vec2 node = (corner.position.xy + origin);
vec2 stray = sin(vec2((((node.x * 12.9) + ((node.y * node.x) * 1.7)) + (node.y * 4.1)), ((node.y * 7.7) + ((node.x * node.x) * 2.3))));
vec2 inSky = (node + (stray * 0.33));
vec2 onScreen = ((inSky - vec2(0., scroll)) * cell);
vec3 gas = nebulaAt((mix(inSky, (corner.position.zw + origin), 0.55) * cell));
float richness = (0.64 + (0.36 * smoothstep(0.25, 0.9, abs(onScreen.x))));
vec3 flash = ((((gas * 2.) + frame.glow.xyz) + 0.2) * frame.motion.z);
float near = clamp((1. - (distance(onScreen, frame.halo.xy) / frame.halo.z)), 0., 1.);
vec3 halo = (frame.haloColor.xyz * (near * near));
return Varyings(vec4((onScreen.x / frame.screen.x), onScreen.y, 0., 1.), vec4((((frame.space.xyz + (gas * richness)) + halo) + flash), 1.), vec2(0.));
}
Varyings star(Vertex corner, Instance instance) {
float parallax = instance.place.z;
float radius = instance.place.w;
float y = ((fract((instance.place.y - (frame.motion.x * parallax))) - 0.5) * 2.4);
float streak = (parallax * frame.motion.y);
vec2 reach = (corner.position.xy * vec2(radius, (radius + streak)));
float twinkle = (0.8 + (0.2 * sin((frame.eye.w * instance.state.y))));
return Varyings(vec4(((instance.place.x + reach.x) / frame.screen.x), (y + reach.y), 0., 1.), vec4((instance.tint.xyz * twinkle), 0.), corner.position.xy);
}
Varyings vertex(Vertex corner, Instance instance) {
if ((instance.state.x > 0.5)) {
return nebula(corner, instance);
}
return star(corner, instance);
}
uniform highp sampler2D vertices;
uniform highp sampler2D instances;
uniform ivec3 run;
out vec4 passed_color;
out vec2 passed_rim;
ivec2 locate(int texel) { return ivec2(texel % 192, texel / 192); }
void main() {
int copy = gl_VertexID / run.y;
ivec2 verticesAt = locate(6 * (run.x + gl_VertexID - copy * run.y));
ivec2 instancesAt = locate(3 * (run.z + copy));
Varyings given = vertex(Vertex(texelFetch(vertices, verticesAt + ivec2(0, 0), 0), texelFetch(vertices, verticesAt + ivec2(1, 0), 0), texelFetch(vertices, verticesAt + ivec2(2, 0), 0), texelFetch(vertices, verticesAt + ivec2(3, 0), 0), texelFetch(vertices, verticesAt + ivec2(4, 0), 0), texelFetch(vertices, verticesAt + ivec2(5, 0), 0)), Instance(texelFetch(instances, instancesAt + ivec2(0, 0), 0), texelFetch(instances, instancesAt + ivec2(1, 0), 0), texelFetch(instances, instancesAt + ivec2(2, 0), 0)));
passed_color = given.color;
passed_rim = given.rim;
gl_Position = given.position;
gl_Position.z = 2. * gl_Position.z - gl_Position.w;
}`,
fragment: `#version 300 es
precision highp float;
struct Varyings {
vec4 position;
vec4 color;
vec2 rim;
};
vec4 fragment(Varyings given) {
return (given.color * max(0., (1. - dot(given.rim, given.rim))));
}
in vec4 passed_color;
in vec2 passed_rim;
out vec4 pixel;
void main() {
pixel = fragment(Varyings(gl_FragCoord, passed_color, passed_rim));
}`,
},
meshes: {
vertex: `#version 300 es
precision highp float;
struct Varyings {
vec4 position;
vec4 face;
vec4 edge;
vec4 distances;
vec3 outline;
};
vec3 rotate(vec3 point, vec3 sine, vec3 cosine) {
float y = ((point.y * cosine.z) - (point.z * sine.z));
float z = ((point.y * sine.z) + (point.z * cosine.z));
float x = ((point.x * cosine.y) + (z * sine.y));
return vec3(((x * cosine.x) - (y * sine.x)), ((x * sine.x) + (y * cosine.x)), ((z * cosine.y) - (point.x * sine.y)));
}
struct GlowStyle {
vec4 shape;
vec4 light;
vec4 aging;
};
struct Frame {
mat4 viewProjection;
vec4 eye;
vec4 screen;
vec4 motion;
vec4 space;
vec4 haze;
vec4 glow;
vec4 halo;
vec4 haloColor;
GlowStyle styles[16];
};
layout(std140) uniform Uniforms { Frame frame; };
struct Placed {
vec4 position;
vec3 normal;
vec3 toEye;
vec3 distances;
vec3 outline;
};
struct Vertex {
vec4 position;
vec4 normal;
vec4 color;
vec4 edgeA;
vec4 edgeB;
vec4 edgeC;
};
struct Instance {
vec4 place;
vec4 state;
vec4 tint;
};
Placed placeVertex(Vertex corner, Instance instance) {
vec3 sine = sin(instance.state.xyz);
vec3 cosine = cos(instance.state.xyz);
vec3 world = ((rotate(corner.position.xyz, sine, cosine) * instance.place.w) + instance.place.xyz);
vec3 toEye = normalize((frame.eye.xyz - world));
vec3 facing = vec3(dot(toEye, rotate(corner.edgeA.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeB.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeC.xyz, sine, cosine)));
return Placed((frame.viewProjection * vec4(world, 1.)), rotate(corner.normal.xyz, sine, cosine), toEye, vec3(corner.edgeA.w, corner.edgeB.w, corner.edgeC.w), step(facing, vec3(0.029999999329447746)));
}
Varyings vertex(Vertex corner, Instance instance) {
Placed placed = placeVertex(corner, instance);
float key = max(0., dot(placed.normal, vec3(-0.5799999833106995, 0.41999998688697815, 0.699999988079071)));
float fill = max(0., dot(placed.normal, vec3(0.800000011920929, -0.5600000023841858, 0.20000000298023224)));
float facing = dot(placed.normal, normalize((placed.toEye + vec3(-0.5799999833106995, 0.41999998688697815, 0.699999988079071))));
float glint = ((pow(max(0.001, facing), 24.) * 0.3) * corner.normal.w);
vec3 color = (corner.color.xyz + (instance.tint.xyz * corner.color.w));
float whiten = max(0., instance.state.w);
float distance_1 = max(0., -(instance.state.w));
float sunlight = (key * mix((0.45 + (key * 0.55)), ((key * key) * 1.5), distance_1));
vec3 light = ((frame.glow.xyz * (fill * 0.9)) + ((0.24 * (1. - distance_1)) + sunlight));
float limb = (1. - max(0., dot(placed.normal, placed.toEye)));
vec3 rim = (instance.tint.xyz * ((((limb * limb) * key) * distance_1) * 2.));
vec3 face = mix((((color * light) + rim) + glint), color, corner.position.w);
vec3 edge = ((instance.tint.xyz * (0.7 + (key * 0.55))) + ((key * key) * 0.15));
vec3 haze = (frame.space.xyz + (frame.haze.xyz * 0.2));
return Varyings(placed.position, vec4(mix(mix(face, haze, distance_1), vec3(1.), whiten), instance.tint.w), vec4((mix(edge, haze, distance_1) + whiten), (corner.normal.w * (1. - distance_1))), vec4(placed.distances, (0.5 * frame.screen.w)), placed.outline);
}
uniform highp sampler2D vertices;
uniform highp sampler2D instances;
uniform ivec3 run;
out vec4 passed_face;
out vec4 passed_edge;
out vec4 passed_distances;
out vec3 passed_outline;
ivec2 locate(int texel) { return ivec2(texel % 192, texel / 192); }
void main() {
int copy = gl_VertexID / run.y;
ivec2 verticesAt = locate(6 * (run.x + gl_VertexID - copy * run.y));
ivec2 instancesAt = locate(3 * (run.z + copy));
Varyings given = vertex(Vertex(texelFetch(vertices, verticesAt + ivec2(0, 0), 0), texelFetch(vertices, verticesAt + ivec2(1, 0), 0), texelFetch(vertices, verticesAt + ivec2(2, 0), 0), texelFetch(vertices, verticesAt + ivec2(3, 0), 0), texelFetch(vertices, verticesAt + ivec2(4, 0), 0), texelFetch(vertices, verticesAt + ivec2(5, 0), 0)), Instance(texelFetch(instances, instancesAt + ivec2(0, 0), 0), texelFetch(instances, instancesAt + ivec2(1, 0), 0), texelFetch(instances, instancesAt + ivec2(2, 0), 0)));
passed_face = given.face;
passed_edge = given.edge;
passed_distances = given.distances;
passed_outline = given.outline;
gl_Position = given.position;
gl_Position.z = 2. * gl_Position.z - gl_Position.w;
}`,
fragment: `#version 300 es
precision highp float;
vec3 pixelsToEdges(vec3 distances) {
vec3 across = dFdx(distances);
vec3 down = dFdy(distances);
return (distances / (sqrt(((across * across) + (down * down))) + 0.0001));
}
float least(vec3 three) {
return min(three.x, min(three.y, three.z));
}
float coverage(vec3 pixels, vec3 outline) {
return clamp(least((pixels + (vec3(1.) - outline))), 0., 1.);
}
struct Varyings {
vec4 position;
vec4 face;
vec4 edge;
vec4 distances;
vec3 outline;
};
vec4 fragment(Varyings given) {
vec3 toEdges = pixelsToEdges(given.distances.xyz);
float pixels = least((toEdges - (given.outline * (0.5 + (0.5 * given.distances.w)))));
float line = clamp(((given.distances.w + 0.5) - pixels), 0., 1.);
float spill = clamp((1. - (pixels / (given.distances.w * 7.))), 0., 1.);
float neon = (max(line, ((spill * spill) * 0.2)) * given.edge.w);
float opacity = (given.face.w * coverage(toEdges, given.outline));
return (vec4(mix(given.face.xyz, given.edge.xyz, neon), 1.) * opacity);
}
in vec4 passed_face;
in vec4 passed_edge;
in vec4 passed_distances;
in vec3 passed_outline;
out vec4 pixel;
void main() {
pixel = fragment(Varyings(gl_FragCoord, passed_face, passed_edge, passed_distances, passed_outline));
}`,
},
shield: {
vertex: `#version 300 es
precision highp float;
struct Varyings {
vec4 position;
vec4 color;
vec3 distances;
vec3 outline;
};
vec3 rotate(vec3 point, vec3 sine, vec3 cosine) {
float y = ((point.y * cosine.z) - (point.z * sine.z));
float z = ((point.y * sine.z) + (point.z * cosine.z));
float x = ((point.x * cosine.y) + (z * sine.y));
return vec3(((x * cosine.x) - (y * sine.x)), ((x * sine.x) + (y * cosine.x)), ((z * cosine.y) - (point.x * sine.y)));
}
struct GlowStyle {
vec4 shape;
vec4 light;
vec4 aging;
};
struct Frame {
mat4 viewProjection;
vec4 eye;
vec4 screen;
vec4 motion;
vec4 space;
vec4 haze;
vec4 glow;
vec4 halo;
vec4 haloColor;
GlowStyle styles[16];
};
layout(std140) uniform Uniforms { Frame frame; };
struct Placed {
vec4 position;
vec3 normal;
vec3 toEye;
vec3 distances;
vec3 outline;
};
struct Vertex {
vec4 position;
vec4 normal;
vec4 color;
vec4 edgeA;
vec4 edgeB;
vec4 edgeC;
};
struct Instance {
vec4 place;
vec4 state;
vec4 tint;
};
Placed placeVertex(Vertex corner, Instance instance) {
vec3 sine = sin(instance.state.xyz);
vec3 cosine = cos(instance.state.xyz);
vec3 world = ((rotate(corner.position.xyz, sine, cosine) * instance.place.w) + instance.place.xyz);
vec3 toEye = normalize((frame.eye.xyz - world));
vec3 facing = vec3(dot(toEye, rotate(corner.edgeA.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeB.xyz, sine, cosine)), dot(toEye, rotate(corner.edgeC.xyz, sine, cosine)));
return Placed((frame.viewProjection * vec4(world, 1.)), rotate(corner.normal.xyz, sine, cosine), toEye, vec3(corner.edgeA.w, corner.edgeB.w, corner.edgeC.w), step(facing, vec3(0.029999999329447746)));
}
Varyings vertex(Vertex corner, Instance instance) {
Placed placed = placeVertex(corner, instance);
return Varyings(placed.position, vec4((instance.tint.xyz * instance.tint.w), dot(placed.normal, placed.toEye)), placed.distances, placed.outline);
}
uniform highp sampler2D vertices;
uniform highp sampler2D instances;
uniform ivec3 run;
out vec4 passed_color;
out vec3 passed_distances;
out vec3 passed_outline;
ivec2 locate(int texel) { return ivec2(texel % 192, texel / 192); }
void main() {
int copy = gl_VertexID / run.y;
ivec2 verticesAt = locate(6 * (run.x + gl_VertexID - copy * run.y));
ivec2 instancesAt = locate(3 * (run.z + copy));
Varyings given = vertex(Vertex(texelFetch(vertices, verticesAt + ivec2(0, 0), 0), texelFetch(vertices, verticesAt + ivec2(1, 0), 0), texelFetch(vertices, verticesAt + ivec2(2, 0), 0), texelFetch(vertices, verticesAt + ivec2(3, 0), 0), texelFetch(vertices, verticesAt + ivec2(4, 0), 0), texelFetch(vertices, verticesAt + ivec2(5, 0), 0)), Instance(texelFetch(instances, instancesAt + ivec2(0, 0), 0), texelFetch(instances, instancesAt + ivec2(1, 0), 0), texelFetch(instances, instancesAt + ivec2(2, 0), 0)));
passed_color = given.color;
passed_distances = given.distances;
passed_outline = given.outline;
gl_Position = given.position;
gl_Position.z = 2. * gl_Position.z - gl_Position.w;
}`,
fragment: `#version 300 es
precision highp float;
vec3 pixelsToEdges(vec3 distances) {
vec3 across = dFdx(distances);
vec3 down = dFdy(distances);
return (distances / (sqrt(((across * across) + (down * down))) + 0.0001));
}
float least(vec3 three) {
return min(three.x, min(three.y, three.z));
}
float coverage(vec3 pixels, vec3 outline) {
return clamp(least((pixels + (vec3(1.) - outline))), 0., 1.);
}
struct Varyings {
vec4 position;
vec4 color;
vec3 distances;
vec3 outline;
};
vec4 fragment(Varyings given) {
float rim = (1. - clamp(given.color.w, 0., 1.));
vec3 toEdges = pixelsToEdges(given.distances);
float line = clamp((1. - least(toEdges)), 0., 1.);
float strength = ((0.05 + ((rim * rim) * 1.3)) + ((line * rim) * 0.5));
return vec4((given.color.xyz * (strength * coverage(toEdges, given.outline))), 0.);
}
in vec4 passed_color;
in vec3 passed_distances;
in vec3 passed_outline;
out vec4 pixel;
void main() {
pixel = fragment(Varyings(gl_FragCoord, passed_color, passed_distances, passed_outline));
}`,
},
glows: {
vertex: `#version 300 es
precision highp float;
struct Varyings {
vec4 position;
vec4 local;
vec3 color;
vec4 shape;
vec4 light;
};
struct GlowStyle {
vec4 shape;
vec4 light;
vec4 aging;
};
struct Frame {
mat4 viewProjection;
vec4 eye;
vec4 screen;
vec4 motion;
vec4 space;
vec4 haze;
vec4 glow;
vec4 halo;
vec4 haloColor;
GlowStyle styles[16];
};
layout(std140) uniform Uniforms { Frame frame; };
struct Vertex {
vec4 position;
vec4 normal;
vec4 color;
vec4 edgeA;
vec4 edgeB;
vec4 edgeC;
};
struct Instance {
vec4 place;
vec4 state;
vec4 tint;
};
Varyings vertex(Vertex corner, Instance instance) {
int style = int(instance.tint.w);
vec4 aging = frame.styles[style].aging.xyzw;
vec4 light = frame.styles[style].light.xyzw;
vec2 reach = instance.state.xy;
float isParticle = step(0.001, instance.state.w);
float age = ((isParticle * (frame.eye.w - instance.state.z)) / max(instance.state.w, 0.001));
float left = clamp((1. - age), 0., 1.);
float progress = mix((1. - left), (1. - ((left * left) * left)), aging.w);
float radius = (instance.place.w * mix(aging.x, aging.y, progress));
float span = length(reach);
vec2 along = ((reach + vec2(0.000009999999747378752, 0.)) / (span + 0.00001));
float stretch = (span * mix(1., ((aging.z * left) * left), isParticle));
vec2 offset = (corner.position.xy * vec2((stretch + radius), radius));
vec2 centre = (instance.place.xy + (reach * progress));
vec2 world = ((centre + (along * offset.x)) + (vec2(-(along.y), along.x) * offset.y));
vec4 clip = (frame.viewProjection * vec4(world, instance.place.z, 1.));
vec3 color = (instance.tint.xyz * ((left * (2. - left)) * mix(1., left, aging.w)));
float strength = clamp(max(color.x, max(color.y, color.z)), 0., 1.);
float pixels = (((radius * frame.screen.y) * frame.screen.w) / clip.w);
return Varyings(clip, vec4((vec3(offset, stretch) / max(radius, 0.0001)), pixels), color, frame.styles[style].shape.xyzw, vec4(light.x, (light.y * strength), (light.z * strength), strength));
}
uniform highp sampler2D vertices;
uniform highp sampler2D instances;
uniform ivec3 run;
out vec4 passed_local;
out vec3 passed_color;
out vec4 passed_shape;
out vec4 passed_light;
ivec2 locate(int texel) { return ivec2(texel % 192, texel / 192); }
void main() {
int copy = gl_VertexID / run.y;
ivec2 verticesAt = locate(6 * (run.x + gl_VertexID - copy * run.y));
ivec2 instancesAt = locate(3 * (run.z + copy));
Varyings given = vertex(Vertex(texelFetch(vertices, verticesAt + ivec2(0, 0), 0), texelFetch(vertices, verticesAt + ivec2(1, 0), 0), texelFetch(vertices, verticesAt + ivec2(2, 0), 0), texelFetch(vertices, verticesAt + ivec2(3, 0), 0), texelFetch(vertices, verticesAt + ivec2(4, 0), 0), texelFetch(vertices, verticesAt + ivec2(5, 0), 0)), Instance(texelFetch(instances, instancesAt + ivec2(0, 0), 0), texelFetch(instances, instancesAt + ivec2(1, 0), 0), texelFetch(instances, instancesAt + ivec2(2, 0), 0)));
passed_local = given.local;
passed_color = given.color;
passed_shape = given.shape;
passed_light = given.light;
gl_Position = given.position;
gl_Position.z = 2. * gl_Position.z - gl_Position.w;
}`,
fragment: `#version 300 es
precision highp float;
struct Varyings {
vec4 position;
vec4 local;
vec3 color;
vec4 shape;
vec4 light;
};
vec4 fragment(Varyings given) {
float radii = length(vec2(max(0., (abs(given.local.x) - given.local.z)), given.local.y));
float near = clamp((1. - (abs((radii - given.shape.x)) * given.shape.y)), 0., 1.);
float halo = (near * near);
float disc = clamp(((given.shape.z - radii) * given.local.w), 0., 1.);
float core = clamp(((given.shape.w - radii) * given.local.w), 0., 1.);
float white = (((halo * halo) * given.light.y) + (core * given.light.w));
float shadow = (clamp((3. - (3. * radii)), 0., 1.) * given.light.z);
return vec4(((given.color * max((halo * given.light.x), disc)) + white), shadow);
}
in vec4 passed_local;
in vec3 passed_color;
in vec4 passed_shape;
in vec4 passed_light;
out vec4 pixel;
void main() {
pixel = fragment(Varyings(gl_FragCoord, passed_local, passed_color, passed_shape, passed_light));
}`,
},
};
