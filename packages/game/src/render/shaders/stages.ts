import tgpu, { d } from 'typegpu';
import { Vertex, type Shader } from './inputs.ts';

/** A struct's fields, with their types as WGSL spells them. */
export function fieldsOf({ propTypes }: d.WgslStruct): { name: string; type: string }[] {
  return Object.entries(propTypes).map(([name, { type }]) => ({ name, type }));
}

/** What an entry point's template may name. `shade` is the stage's own function. */
export function externalsOf(shader: Shader): Record<'vertex' | 'fragment', Record<string, object>> {
  const { Instance, Varyings } = shader;
  const vertex = tgpu.fn([Vertex, Instance], Varyings)(shader.vertex as never);
  const fragment = tgpu.fn([Varyings], d.vec4f)(shader.fragment as never);
  return {
    vertex: { Vertex, Instance, Varyings, shade: vertex },
    fragment: { Varyings, shade: fragment },
  };
}
