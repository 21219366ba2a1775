import tgpu from 'typegpu';
import type { ShaderSources } from '../layout.ts';
import { Instance, Vertex, type Shader } from './inputs.ts';
import { ARGUMENTS, ATTRIBUTES, fieldsOf, type Field } from './fields.ts';

function located(fields: readonly Field[]): string[] {
  return fields.map(({ name, type }, index) => `@location(${index}) ${name}: ${type}`);
}

/** Wraps a shader's two functions in WGSL entry points. */
export function toWgsl({ Varyings, vertex, fragment }: Shader): ShaderSources['stars'] {
  const fields = fieldsOf(Varyings);
  const passed = ['@builtin(position) position: vec4f', ...located(fields.slice(1))];
  const struct = `struct Passed { ${passed.join(', ')} }`;
  const copy = fields.map(({ name }) => `given.${name}`).join(', ');
  return {
    vertex: tgpu.resolve({
      externals: { Vertex, Instance, shade: vertex },
      template: `${struct}
        @vertex fn main(${located(ATTRIBUTES).join(', ')}) -> Passed {
          let given = shade(${ARGUMENTS});
          return Passed(${copy});
        }`,
    }),
    fragment: tgpu.resolve({
      externals: { Varyings, shade: fragment },
      template: `${struct}
        @fragment fn main(given: Passed) -> @location(0) vec4f { return shade(Varyings(${copy})); }`,
    }),
  };
}
