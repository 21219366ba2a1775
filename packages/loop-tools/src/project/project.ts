import { readFileSync } from 'node:fs';
import { valueImportsOf } from '../syntax/imports.ts';
import type { Node } from '../syntax/nodes.ts';
import { lineOf, moduleOf, parseModule, type Module, type ParseFailure } from '../syntax/module.ts';
import { isInside, isInstalled, relativePath, SOURCE_FILE } from './paths.ts';
import { createResolver, type Resolver } from './resolver.ts';
import { findGames, findWorkspaces, isSource, isTestFile, listFiles } from './workspace.ts';
import type { Game, Workspace } from './workspace.ts';

/** Kept between analyses, so that an editor parses only what has changed. */
const parsed = new Map<string, Module>();

/** The files under one root, parsed when first asked for. */
export class Project {
  readonly root: string;
  readonly workspaces: readonly Workspace[];
  /** Every folder that may hold a game, with or without a sim. */
  readonly games: readonly Game[];
  readonly files: readonly string[];
  readonly resolve: Resolver;
  readonly failures = new Map<string, ParseFailure>();
  readonly loaded = new Map<string, Module | null>();
  private readonly unsaved: ReadonlyMap<string, string>;

  /** `unsaved` holds text that counts in place of what is on disk. */
  constructor(root: string, unsaved: ReadonlyMap<string, string> = new Map()) {
    this.root = root;
    this.unsaved = unsaved;
    this.workspaces = findWorkspaces(root, true);
    this.games = this.workspaces
      .flatMap(findGames)
      .sort((a, b) => b.folder.length - a.folder.length);
    this.resolve = createResolver(this.workspaces);
    const files = this.workspaces.flatMap((workspace) =>
      listFiles(
        workspace,
        this.games.filter((game) => game.workspace === workspace),
      ),
    );
    const unsavedInGames = [...unsaved.keys()].filter((path) => this.gameOf(path));
    this.files = [...new Set([...files, ...unsavedInGames])].sort();
  }

  /** Null for a file that is not code, or that does not parse: see `failures`. */
  load(path: string | null): Module | null {
    if (path === null || !SOURCE_FILE.test(path)) return null;
    if (!this.loaded.has(path)) this.loaded.set(path, this.parse(path));
    return this.loaded.get(path) ?? null;
  }

  private parse(path: string): Module | null {
    try {
      const text = (this.unsaved.get(path) ?? readFileSync(path, 'utf8')).replace(/^\uFEFF/, '');
      const earlier = parsed.get(path);
      const result = earlier?.text === text ? earlier : parseModule(path, text);
      if ('program' in result) parsed.set(path, result);
      else this.failures.set(path, result);
      return 'program' in result ? result : null;
    } catch (error) {
      // It cannot be read, or is nested too deeply to walk.
      this.failures.set(path, { line: 1, message: (error as Error).message });
      return null;
    }
  }

  /** The game whose folders hold `path`. The innermost wins. */
  gameOf(path: string): Game | undefined {
    return this.games.find(
      ({ folder, simFolder, drawFolder }) =>
        isInside(folder, path) || isInside(simFolder, path) || isInside(drawFolder, path),
    );
  }

  isTest(path: string): boolean {
    const workspace = this.workspaces.findLast(({ folder }) => isInside(folder, path));
    return isTestFile(this.gameOf(path)?.folder ?? workspace?.folder ?? this.root, path);
  }

  modules(accepts: (path: string) => boolean): Module[] {
    return this.files
      .filter((path) => isSource(path) && accepts(path))
      .flatMap((path) => this.load(path) ?? []);
  }

  /** `roots`, and every file of the user's own that they load, however indirectly. */
  withImports(roots: readonly Module[], follows: (specifier: string) => boolean): Module[] {
    const found = new Set(roots);
    for (const module of found) {
      for (const { specifier } of valueImportsOf(module)) {
        const path = follows(specifier) ? this.resolve(module.path, specifier) : null;
        const target = path === null || isInstalled(path) ? null : this.load(path);
        if (target) found.add(target);
      }
    }
    return [...found];
  }

  /** As in `src/sim/step.ts:12`. */
  placeOf(node: Node): string {
    return `${this.nameOf(moduleOf(node).path)}:${lineOf(node)}`;
  }

  nameOf(path: string): string {
    return relativePath(this.root, path);
  }
}
