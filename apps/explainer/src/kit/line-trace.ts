/** `tested` is an `if` whose condition was looked at, with nothing else run on its line. */
export type LineMark = 'tested' | 'ran';

const marks = new Map<number, LineMark>();

/** The build adds a call to this before each statement of a traced module. */
export function traceLines(first: number, last: number, mark: LineMark): void {
  for (let line = first; line <= last; line++) {
    if (marks.get(line) !== 'ran') marks.set(line, mark);
  }
}

export function linesRunBy(run: () => void): ReadonlyMap<number, LineMark> {
  marks.clear();
  run();
  return marks;
}
