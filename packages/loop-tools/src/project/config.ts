import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { UserError } from '../user-error.ts';

export const CONFIG_FILE = 'loop-check.json';

const text = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));

const reason = v.pipe(text, v.regex(/\p{L}/u, 'must say why, in words'));

function section<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === 'never') return `is not a setting; use ${Object.keys(entries).join(', ')}`;
    return expected === 'Object' ? `must be an object, not ${received}` : 'is required';
  });
}

const gameSchema = section({
  folder: text,
  name: v.optional(text),
  sim: v.optional(text),
  draw: v.optional(text),
  thread: v.optional(v.picklist(['ui', 'js']), 'ui'),
});

const configSchema = section({
  workspaces: v.optional(v.array(text)),
  games: v.optional(v.array(gameSchema), []),
  aliases: v.optional(v.record(text, text), {}),
  allow: v.optional(v.array(section({ rule: text, files: v.optional(text, '**'), reason })), []),
});

const names = v.optional(v.record(v.string(), v.string()));
const manifestSchema = v.object({
  name: v.optional(v.string()),
  workspaces: v.optional(
    v.union([v.array(v.string()), v.object({ packages: v.optional(v.array(v.string()), []) })]),
  ),
  dependencies: names,
  devDependencies: names,
  peerDependencies: names,
});

export type Config = v.InferOutput<typeof configSchema>;
export type GameConfig = v.InferOutput<typeof gameSchema>;
export type Manifest = v.InferOutput<typeof manifestSchema>;

function readJson<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
): v.InferOutput<Schema> {
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new UserError(`${path} cannot be read as JSON: ${(error as Error).message}`);
  }
  if (Array.isArray(data)) throw new UserError(`${path} must hold an object, not a list`);
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UserError(`${path}: ${v.getDotPath(issue) ?? 'the file'} ${issue.message}`);
}

export function readConfig(folder: string): Config {
  const path = join(folder, CONFIG_FILE);
  return existsSync(path) ? readJson(path, configSchema) : v.parse(configSchema, {});
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, 'package.json');
  if (!existsSync(folder)) throw new UserError(`${folder} does not exist`);
  if (!existsSync(path)) throw new UserError(`${folder} has no package.json: give an app's folder`);
  return readJson(path, manifestSchema);
}

export function dependsOn(manifest: Manifest, name: string): boolean {
  const { dependencies, devDependencies, peerDependencies } = manifest;
  return name in { ...dependencies, ...devDependencies, ...peerDependencies };
}
