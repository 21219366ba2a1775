import { writeFileSync } from 'node:fs';
import { LICENCES_FILE, licencesOf } from './licences.ts';
import { fromRoot, SOURCE_CONDITION } from './paths.ts';
import { buildIfStale } from './stale.ts';

export const CLI_FILE = 'dist/cli/pewpew.js';

/** Bundled CommonJS dependencies call `require` for Node's own modules. */
const PROVIDE_REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/** Bundles the command with all that it imports, so that the package has no dependency. */
export function buildCli(): Promise<void> {
  return buildIfStale({
    name: 'cli',
    inputs: [
      'packages/cli/src',
      ...['sim', 'bot', 'proof'].map((folder) => `packages/game/src/${folder}`),
      ...['core', 'replay'].map((folder) => `packages/loop/src/${folder}`),
      'scripts/lib/build-cli.ts',
    ],
    output: CLI_FILE,
    async build() {
      const esbuild = await import('esbuild');
      const { metafile } = await esbuild.build({
        absWorkingDir: fromRoot(),
        metafile: true,
        entryPoints: {
          pewpew: fromRoot('packages/cli/src/main.ts'),
          'balance-worker': fromRoot('packages/cli/src/balance/worker.ts'),
        },
        outdir: fromRoot('dist/cli'),
        bundle: true,
        platform: 'node',
        target: 'node20',
        format: 'esm',
        conditions: [SOURCE_CONDITION],
        banner: { js: PROVIDE_REQUIRE },
      });
      writeFileSync(fromRoot(`dist/cli/${LICENCES_FILE}`), licencesOf(metafile));
    },
  });
}
