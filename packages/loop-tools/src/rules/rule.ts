import type { Analysis } from '../analysis/analysis.ts';
import type { Node } from '../syntax/nodes.ts';

/** Where a rule is broken, and how to fix it. A path stands for a whole file or folder. */
export type Report = readonly [at: Node | string, fix: string];

export interface Rule {
  readonly name: string;
  /** One sentence, which editors show. */
  readonly summary: string;
  readonly check: (analysis: Analysis) => Iterable<Report>;
}
