import type { Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const RECORDER = fileURLToPath(new URL('../src/kit/line-trace.ts', import.meta.url));

/** Adds a call before each statement of each function. No line moves, and nothing else changes. */
export function instrument(text: string, recorder: string): string {
  const source = ts.createSourceFile('traced.ts', text, ts.ScriptTarget.Latest, true);
  const lineAt = (position: number): number =>
    source.getLineAndCharacterOfPosition(position).line + 1;
  let traced = `import { traceLines } from ${JSON.stringify(recorder)};`;
  let copied = 0;
  const insert = (position: number, addition: string): void => {
    traced += text.slice(copied, position) + addition;
    copied = position;
  };

  const visit = (node: ts.Node): void => {
    const isTraced = ts.isStatement(node) && !ts.isBlock(node) && !ts.isSourceFile(node.parent);
    // The body of `if (a) b();` needs braces to hold a second statement.
    const needsBraces = isTraced && !ts.isBlock(node.parent) && !('statements' in node.parent);
    if (isTraced) {
      const first = lineAt(node.getStart());
      const last = ts.isIterationStatement(node, false)
        ? first
        : lineAt((ts.isIfStatement(node) ? node.expression : node).end);
      const mark = ts.isIfStatement(node) ? 'tested' : 'ran';
      insert(node.getStart(), `${needsBraces ? '{' : ''}traceLines(${first},${last},'${mark}');`);
    }
    node.forEachChild(visit);
    if (needsBraces) insert(node.end, '}');
  };
  visit(source);
  return traced + text.slice(copied);
}

/** `import ... with { traced: 'lines' }` gives a second, instrumented copy of a real module. */
export const tracePlugin: Plugin = {
  name: 'trace',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path, with: attributes }) =>
      attributes.traced === undefined
        ? undefined
        : { contents: instrument(readFileSync(path, 'utf8'), RECORDER), loader: 'ts' },
    );
  },
};
