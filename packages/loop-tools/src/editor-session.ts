import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { analyse, type Analysis } from './analysis/analysis.ts';
import { checkConfiguredExceptions } from './exceptions.ts';
import { runRule, type Finding } from './findings.ts';
import { foldersWith } from './project/paths.ts';
import { Project } from './project/project.ts';
import { findWorkspaces } from './project/workspace.ts';
import type { Rule } from './rules/rule.ts';

/** ESLint's `SourceCode`, which is a new object each time a file is linted. */
interface Source {
  readonly text: string;
}

/** One analysis of a whole project, which serves one pass of ESLint over its files. */
interface Pass {
  readonly analysis: Analysis;
  readonly served: Set<string>;
  readonly findings: Map<Rule, Finding[]>;
  usedAtMs: number;
}

/** After so long a wait, files may have changed on disk. */
const IDLE_MS = 2000;
const passes = new Map<string, Pass>();
const passOfSource = new WeakMap<Source, Pass | null>();

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** The outermost package that lists the file's own as a workspace, or else the file's own. */
function rootOf(path: string): string | undefined {
  const [nearest, ...above] = foldersWith('package.json', dirname(path));
  const holdsNearest = (root: string): boolean =>
    (passes.get(root)?.analysis.project.workspaces ?? findWorkspaces(root, false)).some(
      ({ folder }) => folder === nearest,
    );
  return above.findLast(holdsNearest) ?? nearest;
}

function passFor(path: string, text: string): Pass | null {
  const root = rootOf(path);
  if (root === undefined) return null;
  let pass = passes.get(root);
  const isNew = !pass || pass.served.has(path) || performance.now() - pass.usedAtMs > IDLE_MS;
  if (!pass || isNew || pass.analysis.project.load(path)?.text !== text) {
    const project = new Project(root, new Map([[path, text]]));
    checkConfiguredExceptions(project);
    pass = { analysis: analyse(project), served: new Set(), findings: new Map(), usedAtMs: 0 };
    passes.set(root, pass);
  }
  pass.served.add(path);
  return pass;
}

/** A rule's failures in one file, whose text may be newer than what is on disk. */
export function findingsIn(filename: string, source: Source, rule: Rule): Finding[] {
  const path = realPath(resolve(filename));
  if (!passOfSource.has(source)) passOfSource.set(source, passFor(path, source.text));
  const pass = passOfSource.get(source);
  if (!pass) return [];
  const findings = pass.findings.get(rule) ?? runRule(pass.analysis, rule);
  pass.findings.set(rule, findings);
  pass.usedAtMs = performance.now();
  return findings.filter((finding) => finding.path === path && finding.reason === null);
}
