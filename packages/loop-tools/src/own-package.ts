import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path from this package's folder. `src/` and `dist/` lie equally deep in it. */
export function fromPackage(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const OWN_MANIFEST: { name: string; version: string } = JSON.parse(
  readFileSync(fromPackage('package.json'), 'utf8'),
);
