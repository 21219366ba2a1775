import type { d } from 'typegpu';
import { Instance, Vertex } from './inputs.ts';

export interface Field {
  readonly name: string;
  /** As WGSL spells it. */
  readonly type: string;
}

export function fieldsOf({ propTypes }: d.WgslStruct, prefix = ''): Field[] {
  return Object.entries(propTypes).map(([name, { type }]) => ({ name: prefix + name, type }));
}

const OF_VERTEX = fieldsOf(Vertex, 'vertex_');
const OF_INSTANCE = fieldsOf(Instance, 'instance_');
const namesOf = (fields: readonly Field[]): string => fields.map(({ name }) => name).join(', ');

/** Every pipeline's vertex attributes, in order of location. */
export const ATTRIBUTES = [...OF_VERTEX, ...OF_INSTANCE];

/** A vertex function's arguments, built from the attributes. Both languages spell it alike. */
export const ARGUMENTS = `Vertex(${namesOf(OF_VERTEX)}), Instance(${namesOf(OF_INSTANCE)})`;
