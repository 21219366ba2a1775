import { join } from 'node:path';
import picomatch from 'picomatch';
import { CONFIG_FILE } from './project/config.ts';
import { isInside, relativePath } from './project/paths.ts';
import type { Project } from './project/project.ts';
import { noPhysicsEngine } from './rules/host/no-physics-engine.ts';
import { ALL_RULES } from './rules/index.ts';
import type { Module } from './syntax/module.ts';
import { positionAt } from './syntax/positions.ts';
import { UserError } from './user-error.ts';

/** The rule of a finding for a file that cannot be parsed. */
export const PARSE_RULE = 'parse';

/** A `// loop-allow rule: reason` comment. */
interface Comment {
  readonly line: number;
  /** Its own line if it follows code, or else the next line that is no comment. */
  readonly target: number;
  readonly rule: string;
  readonly reason: string;
  /** What makes it void, if anything does. */
  readonly fault: string | null;
}

const RULE_NAMES = [...ALL_RULES.map(({ name }) => name), PARSE_RULE];

function faultOf(rule: string, reason: string): string | null {
  if (!RULE_NAMES.includes(rule))
    return `"${rule}" is not a rule; write loop-allow <rule>: <reason>`;
  if (!/\p{L}/u.test(reason))
    return `an exception needs a reason; write loop-allow ${rule}: <reason>`;
  return rule === noPhysicsEngine.name
    ? `a physics engine is allowed only in ${CONFIG_FILE}`
    : null;
}

export function exceptionComments({ comments, text }: Module): Comment[] {
  const lineAt = (offset: number): number => positionAt(text, offset).line;
  const standsAlone = (start: number): boolean =>
    /^\s*\{?$/.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
  return comments.flatMap((comment) => {
    const match = /^\s*loop-allow(?:\s+([^\s:]*)\s*:?(.*))?$/s.exec(comment.value);
    if (match === null) return [];
    const [, rule = '', written = ''] = match;
    const reason = written.replace(/\s+/g, ' ').trim();
    const line = lineAt(comment.start);
    let target = line;
    for (const { start, end } of comments.slice(comments.indexOf(comment))) {
      if (lineAt(start) !== target || !standsAlone(start)) break;
      target = lineAt(end) + 1;
    }
    return [{ line, target, rule, reason, fault: faultOf(rule, reason) }];
  });
}

export function checkConfiguredExceptions({ workspaces }: Project): void {
  for (const { folder, config } of workspaces) {
    for (const [index, { rule }] of config.allow.entries()) {
      if (RULE_NAMES.includes(rule)) continue;
      throw new UserError(
        `${join(folder, CONFIG_FILE)}: allow.${index}.rule "${rule}" is none of ${RULE_NAMES.join(', ')}`,
      );
    }
  }
}

/** The written reason why `rule` does not hold at this place, or null. */
export function reasonFor(
  project: Project,
  rule: string,
  path: string,
  line: number,
): string | null {
  const module = project.loaded.get(path);
  const comment = (module ? exceptionComments(module) : []).find(
    (each) => each.rule === rule && each.target === line && each.fault === null,
  );
  const configured = project.workspaces
    .filter(({ folder }) => isInside(folder, path) || folder === project.root)
    .flatMap(({ folder, config }) =>
      config.allow.filter(
        (each) =>
          each.rule === rule &&
          (each.files === '**' ||
            picomatch([each.files, `${each.files.replace(/\/$/, '')}/**`])(
              relativePath(folder, path),
            )),
      ),
    );
  return (comment ?? configured.at(0))?.reason ?? null;
}
