import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

export const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx)$/;

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** With forward slashes, on every system. */
export function relativePath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

export function isInstalled(path: string): boolean {
  return path.split(sep).includes('node_modules');
}

/** `folder` and those above it that hold `name`, nearest first. */
export function foldersWith(name: string, folder: string): string[] {
  const above = dirname(folder) === folder ? [] : foldersWith(name, dirname(folder));
  return existsSync(join(folder, name)) ? [folder, ...above] : above;
}
