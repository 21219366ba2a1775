import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { UserError } from '../user-error.ts';
import { CONFIG_FILE, readConfig, readManifest } from './config.ts';
import type { Config, GameConfig, Manifest } from './config.ts';
import { isInside, relativePath, SOURCE_FILE } from './paths.ts';

/** A folder with a package.json. */
export interface Workspace {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly config: Config;
}

export interface Game {
  readonly name: string;
  readonly workspace: Workspace;
  readonly folder: string;
  readonly simFolder: string;
  readonly drawFolder: string;
  readonly thread: 'ui' | 'js';
}

const DEFAULT_GAMES: GameConfig = { folder: 'src/games/*', thread: 'ui' };
const NOT_SOURCE = ['**/node_modules', '{dist,build,web-build,coverage,public,ios,android}'];
const TEST_FILE =
  /\.(test|spec|bench|fixture)\.\w+$|(^|\/)(__(tests|mocks|fixtures)__|tests?|testing|fixtures)\/|(^|\/)test-[^/]*$/;

function findFolders(cwd: string, patterns: readonly string[]): string[] {
  const ignore = ['**/node_modules'];
  return globSync(patterns, { cwd, ignore, onlyDirectories: true, expandDirectories: false })
    .map((folder) => resolve(cwd, folder))
    .sort();
}

function badConfig(folder: string, problem: string): UserError {
  return new UserError(`${join(folder, CONFIG_FILE)}: ${problem}`);
}

function childFolders({ folder, manifest, config }: Workspace, seeksApps: boolean): string[] {
  const packagesIn = (patterns: readonly string[]): string[] =>
    findFolders(folder, patterns).filter((child) => existsSync(join(child, 'package.json')));
  for (const pattern of config.workspaces ?? []) {
    if (!pattern.startsWith('!') && packagesIn([pattern]).length === 0) {
      throw badConfig(folder, `workspaces: "${pattern}" matches no folder with a package.json`);
    }
  }
  const listed = config.workspaces ?? manifest.workspaces ?? [];
  const declared = packagesIn(Array.isArray(listed) ? listed : listed.packages);
  if (config.workspaces || !seeksApps) return declared;
  const apps = findFolders(folder, ['*/src/games', '*/*/src/games']).map((games) =>
    resolve(games, '../..'),
  );
  return [...declared, ...apps.filter((app) => existsSync(join(app, 'package.json')))];
}

/**
 * The root and its workspaces, each with its own configuration.
 * `seeksApps` adds packages with games that package.json does not list, as under pnpm.
 */
export function findWorkspaces(root: string, seeksApps: boolean): Workspace[] {
  const workspaces: Workspace[] = [];
  const folders = new Set([root]);
  for (const folder of folders) {
    const workspace = { folder, manifest: readManifest(folder), config: readConfig(folder) };
    workspaces.push(workspace);
    for (const child of childFolders(workspace, seeksApps)) folders.add(realpathSync(child));
  }
  return workspaces;
}

function toGame(workspace: Workspace, folder: string, entry: GameConfig): Game {
  for (const key of ['sim', 'draw'] as const) {
    if (entry[key] !== undefined && !existsSync(resolve(folder, entry[key]))) {
      throw badConfig(workspace.folder, `games: ${key} "${entry[key]}" is not in ${folder}`);
    }
  }
  return {
    name: entry.name ?? basename(folder),
    workspace,
    folder,
    simFolder: resolve(folder, entry.sim ?? 'sim'),
    drawFolder: resolve(folder, entry.draw ?? 'canvas'),
    thread: entry.thread,
  };
}

/** Folders that may hold a game. Where two entries match a folder, the first counts. */
export function findGames(workspace: Workspace): Game[] {
  const games = new Map<string, Game>();
  for (const entry of [...workspace.config.games, DEFAULT_GAMES]) {
    const folders =
      entry.folder === '.' ? [workspace.folder] : findFolders(workspace.folder, [entry.folder]);
    if (folders.length === 0 && entry !== DEFAULT_GAMES) {
      throw badConfig(workspace.folder, `games: folder "${entry.folder}" matches nothing`);
    }
    for (const folder of folders) {
      const game = games.get(folder) ?? toGame(workspace, folder, entry);
      games.set(folder, game);
      if (entry !== DEFAULT_GAMES && !entry.folder.includes('*') && !existsSync(game.simFolder)) {
        throw badConfig(workspace.folder, `games: ${folder} has no sim/; name it with "sim"`);
      }
    }
  }
  return [...games.values()];
}

/** Every file of a workspace, but for other packages nested in it. Its games always count. */
export function listFiles(workspace: Workspace, games: readonly Game[]): string[] {
  const list = (cwd: string, ignore: readonly string[]): string[] =>
    globSync('**', { cwd, ignore }).map((path) => resolve(cwd, path));
  const all = list(workspace.folder, NOT_SOURCE);
  const nested = all
    .filter((path) => basename(path) === 'package.json' && dirname(path) !== workspace.folder)
    .map((path) => dirname(path));
  const gameFolders = games.flatMap(({ folder, simFolder, drawFolder }) =>
    [folder, simFolder, drawFolder].filter((each) => each !== workspace.folder && existsSync(each)),
  );
  return [
    ...all.filter((path) => !nested.some((folder) => isInside(folder, path))),
    ...gameFolders.flatMap((folder) => list(folder, ['**/node_modules'])),
  ];
}

export function isSource(path: string): boolean {
  return SOURCE_FILE.test(path) && !/\.d\.[cm]?ts$/.test(path);
}

/** Judged from `folder` down, so that a game called "test" is not taken for one. */
export function isTestFile(folder: string, path: string): boolean {
  return TEST_FILE.test(relativePath(folder, path));
}
