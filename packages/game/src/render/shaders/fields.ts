import type { d } from 'typegpu';

interface Field {
  readonly name: string;
  /** As WGSL spells it. */
  readonly type: string;
}

export function fieldsOf({ propTypes }: d.WgslStruct): Field[] {
  return Object.entries(propTypes).map(([name, { type }]) => ({ name, type }));
}
