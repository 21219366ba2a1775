import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { fromPackage } from '../own-package.ts';
import { TEMPLATE_ID } from './names.ts';

/** The playable example, in a checkout. */
export const EXAMPLE_FOLDER = fromPackage(`../../apps/examples/src/games/${TEMPLATE_ID}`);
/** Where the build copies it to, for the published package. */
export const PACKED_FOLDER = fromPackage('dist/template');

/** The template's files, by their paths inside it. */
export function readTemplate(): Map<string, Buffer> {
  const cwd = import.meta.url.endsWith('.ts') ? EXAMPLE_FOLDER : PACKED_FOLDER;
  const paths = globSync('**', { cwd }).sort();
  if (paths.length === 0) throw new Error(`The template is missing from ${cwd}`);
  return new Map(paths.map((path) => [path, readFileSync(join(cwd, path))]));
}
