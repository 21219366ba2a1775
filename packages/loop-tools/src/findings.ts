import type { Analysis } from './analysis/analysis.ts';
import { reasonFor } from './exceptions.ts';
import type { Project } from './project/project.ts';
import type { Rule } from './rules/rule.ts';
import { moduleOf } from './syntax/module.ts';
import type { Node } from './syntax/nodes.ts';
import { positionAt, type Position } from './syntax/positions.ts';

export interface Finding {
  readonly path: string;
  readonly loc: { readonly start: Position; readonly end: Position };
  readonly rule: string;
  readonly message: string;
  /** Why it is allowed. Null makes it a failure. */
  readonly reason: string | null;
}

export function findingAt(
  project: Project,
  path: string,
  place: Node | number,
  rule: string,
  message: string,
): Finding {
  const [start, end] = [0, 1].map((side) =>
    typeof place === 'number'
      ? { line: place, column: 0 }
      : positionAt(moduleOf(place).text, place.range[side]),
  );
  const loc = { start, end };
  const reason = reasonFor(project, rule, path, loc.start.line);
  return { path, loc, rule, message: message.replace(/\s*\n\s*/g, ' '), reason };
}

/** What a rule finds, with each message once on a line. */
export function runRule(analysis: Analysis, rule: Rule): Finding[] {
  const findings = new Map<string, Finding>();
  for (const [at, message] of rule.check(analysis)) {
    const [path, place] = typeof at === 'string' ? [at, 1] : [moduleOf(at).path, at];
    const finding = findingAt(analysis.project, path, place, rule.name, message);
    findings.set(`${path}:${finding.loc.start.line}:${message}`, finding);
  }
  return [...findings.values()];
}
