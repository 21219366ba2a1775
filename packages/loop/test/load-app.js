import { transformSync } from '@babel/core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const KIT = fileURLToPath(new URL('..', import.meta.url));
const nodeRequire = createRequire(import.meta.url);
const kitEntries = nodeRequire('../package.json').exports;
const compiled = new Map();

/** What React Compiler did with each component and hook that has been loaded. */
export const compilerEvents = [];

/** As Metro does for an Android release, with the worklets plugin and React Compiler. */
function compile(filename) {
  const logger = { logEvent: (_, event) => compilerEvents.push({ filename, ...event }) };
  const { code } = transformSync(readFileSync(filename, 'utf8'), {
    filename,
    cwd: KIT,
    babelrc: false,
    configFile: false,
    envName: 'production',
    presets: [['babel-preset-expo', { 'react-compiler': { logger } }]],
    caller: {
      name: 'metro',
      platform: 'android',
      engine: 'hermes',
      isDev: false,
      supportsReactCompiler: true,
    },
  });
  return new Function('exports', 'require', code);
}

/** Returns a `require` for source files, in which `standIns` replace the native packages. */
export function createLoader(standIns) {
  const modules = new Map();
  function load(filename) {
    if (modules.has(filename)) return modules.get(filename);
    if (!compiled.has(filename)) compiled.set(filename, compile(filename));
    modules.set(filename, {});
    compiled.get(filename)(modules.get(filename), (name) => {
      if (name.startsWith('.')) return load(resolve(dirname(filename), name));
      const entry = kitEntries[name.replace('@pewpew/loop', '.')];
      return entry
        ? load(resolve(KIT, entry['pewpew-source']))
        : (standIns[name] ?? nodeRequire(name));
    });
    return modules.get(filename);
  }
  return (url) => load(fileURLToPath(url));
}
