import { fileURLToPath } from 'node:url';

/** A file of the `pewpew` package. The built command lies in `dist/cli/`, installed or not. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
