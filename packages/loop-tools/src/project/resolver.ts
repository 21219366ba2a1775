import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import enhanced from 'enhanced-resolve';
import {
  createPathsMatcher,
  getTsconfig,
  type PathsMatcher,
  type TsConfigResult,
} from 'get-tsconfig';
import { UserError } from '../user-error.ts';
import { foldersWith, isInside } from './paths.ts';
import type { Workspace } from './workspace.ts';

/** The real path of the file that an import loads, or null. */
export type Resolver = (from: string, specifier: string) => string | null;
type FolderResolver = (specifier: string) => string | null;

const PLATFORMS = ['', '.native', '.ios', '.android', '.web'];
const EXTENSIONS = PLATFORMS.flatMap((platform) =>
  ['.ts', '.tsx', '.js', '.jsx'].map((suffix) => platform + suffix),
).concat('.mjs', '.cjs', '.json', '.d.ts');
const CONDITIONS = ['react-native', 'import', 'require', 'default'];

/** Metro takes `ship@2x.png` or `ship.ios.png` for `ship.png`. */
function withImageVariants(request: string): string[] {
  const image = /\.(png|jpe?g|gif|webp|bmp)$/;
  if (!image.test(request)) return [request];
  return ['', '@1x', '@2x', '@3x'].flatMap((scale) =>
    PLATFORMS.map((platform) => request.replace(image, `${scale}${platform}$&`)),
  );
}

function applyAlias(pattern: string, target: string, specifier: string): string | null {
  const [prefix, suffix] = pattern.split('*') as [string, string?];
  if (suffix === undefined) {
    const matches = specifier === prefix || specifier.startsWith(`${prefix}/`);
    return matches ? target + specifier.slice(prefix.length) : null;
  }
  if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix)) return null;
  return target.replace('*', () =>
    specifier.slice(prefix.length, specifier.length - suffix.length),
  );
}

function aliasTargets(workspaces: readonly Workspace[], from: string, name: string): string[] {
  return workspaces
    .filter(({ folder }) => isInside(folder, from))
    .flatMap(({ folder, config }) =>
      Object.entries(config.aliases).flatMap(([pattern, target]) => {
        const path = applyAlias(pattern, target, name);
        return path === null ? [] : [resolve(folder, path)];
      }),
    );
}

/** The nearest tsconfig.json at or above `folder`, with what it extends. */
export function readTsconfig(
  folder: string,
  cache?: Map<string, unknown>,
): (TsConfigResult & { readonly matchPaths: PathsMatcher | null }) | null {
  try {
    const found = getTsconfig(folder, 'tsconfig.json', cache);
    return found && { ...found, matchPaths: createPathsMatcher(found) };
  } catch (error) {
    const [owner] = foldersWith('tsconfig.json', folder);
    const { message } = error as Error;
    // What it extends may not be installed yet. Any import that fails for lack of it is reported.
    if (/^File '.*' not found/.test(message) && dirname(owner) !== owner) {
      return readTsconfig(dirname(owner), cache);
    }
    throw new UserError(`${join(owner, 'tsconfig.json')} cannot be read: ${message}`);
  }
}

/** Resolves as Metro does, with tsconfig.json's `paths` and `customConditions`. */
export function createResolver(workspaces: readonly Workspace[]): Resolver {
  const fileSystem = new enhanced.CachedInputFileSystem(fs, Infinity);
  const tsconfigs = new Map<string, unknown>();
  const resolvers = new Map<string, FolderResolver>();

  function resolverIn(folder: string): FolderResolver {
    const tsconfig = readTsconfig(folder.split(/[\\/]node_modules[\\/]/)[0], tsconfigs);
    const find = enhanced.create.sync({
      fileSystem,
      extensions: EXTENSIONS,
      extensionAlias: { '.js': ['.js', '.ts', '.tsx'], '.mjs': ['.mjs', '.mts'] },
      conditionNames: [
        ...(tsconfig?.config.compilerOptions?.customConditions ?? []),
        ...CONDITIONS,
      ],
      mainFields: ['react-native', 'module', 'main', 'types'],
    });
    return (specifier) => {
      const aliased = specifier.startsWith('.')
        ? []
        : [
            ...aliasTargets(workspaces, folder, specifier),
            ...(tsconfig?.matchPaths?.(specifier) ?? []),
          ];
      for (const request of [...aliased, specifier].flatMap(withImageVariants)) {
        try {
          const path = find(folder, request);
          if (path) return path;
        } catch {
          // Not there: try the next.
        }
      }
      return null;
    };
  }

  const answers = new Map<string, string | null>();
  return (from, specifier) => {
    const folder = dirname(from);
    const key = `${folder}\0${specifier}`;
    if (!answers.has(key)) {
      const resolver = resolvers.get(folder) ?? resolverIn(folder);
      resolvers.set(folder, resolver);
      answers.set(key, resolver(specifier));
    }
    return answers.get(key) ?? null;
  };
}
