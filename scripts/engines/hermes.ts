import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fromRoot } from '../lib/paths.ts';
import { bundleScript, lowerForHermes, writeScript } from './bundle.ts';

const BINARIES: Partial<Record<string, string>> = {
  'linux-x64': 'linux64-bin/hermes',
  'darwin-x64': 'osx-bin/hermes',
  'darwin-arm64': 'osx-bin/hermes',
  'win32-x64': 'win64-bin/hermes.exe',
};

/** The Hermes VM from npm, or null on a platform that it has no build for. */
export function findHermes(): string | null {
  const binary = BINARIES[`${process.platform}-${process.arch}`];
  const path = fromRoot(`node_modules/hermes-engine-cli/${binary}`);
  return binary !== undefined && existsSync(path) ? path : null;
}

/** Compiles a script to optimised bytecode, as a release build does, and returns the file. */
export async function compileForHermes(hermes: string, script: string): Promise<string> {
  const source = writeScript(await lowerForHermes(script));
  const bytecode = source.replace(/\.js$/, '.hbc');
  execFileSync(hermes, ['-w', '-O', '-emit-binary', '-out', bytecode, source]);
  return bytecode;
}

/** Bundles a TypeScript entry, runs it on Hermes and returns what it printed. */
export async function runOnHermes(entry: string, define?: Record<string, string>): Promise<string> {
  const hermes = findHermes();
  if (hermes === null) throw new Error(`npm has no Hermes for ${process.platform}-${process.arch}`);
  const bytecode = await compileForHermes(hermes, await bundleScript(entry, define));
  return execFileSync(hermes, ['-w', bytecode], { encoding: 'utf8', maxBuffer: Infinity });
}
