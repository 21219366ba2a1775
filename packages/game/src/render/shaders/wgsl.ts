import tgpu from 'typegpu';
import type { ShaderSources } from '../layout.ts';
import type { Shader } from './inputs.ts';
import { externalsOf, fieldsOf } from './stages.ts';

/** Wraps a shader's two functions in WGSL entry points. */
export function toWgsl(shader: Shader): ShaderSources['stars'] {
  const externals = externalsOf(shader);
  const fields = fieldsOf(shader.Varyings);
  const located = fields.slice(1).map(({ name, type }, at) => `@location(${at}) ${name}: ${type}`);
  const struct = `struct Passed { @builtin(position) position: vec4f, ${located.join(', ')} }`;
  const copy = fields.map(({ name }) => `given.${name}`).join(', ');
  return {
    vertex: tgpu.resolve({
      externals: externals.vertex,
      template: `
        @group(0) @binding(1) var<storage> vertices: array<Vertex>;
        @group(0) @binding(2) var<storage> instances: array<Instance>;
        ${struct}
        // The run is the shape's first vertex, its vertex count, and the first instance.
        @vertex fn main(@builtin(vertex_index) index: u32, @location(0) run: vec3u) -> Passed {
          let copy = index / run.y;
          let given: Varyings = shade(vertices[run.x + index - copy * run.y], instances[run.z + copy]);
          return Passed(${copy});
        }`,
    }),
    fragment: tgpu.resolve({
      externals: externals.fragment,
      template: `
        ${struct}
        @fragment fn main(given: Passed) -> @location(0) vec4f {
          return shade(Varyings(${copy}));
        }`,
    }),
  };
}
