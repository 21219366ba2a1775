// Compiles the package, and puts the manual and the example that loop-new copies beside it.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fromPackage } from './src/own-package.ts';
import { EXAMPLE_FOLDER, PACKED_FOLDER } from './src/scaffold/template.ts';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
rmSync(fromPackage('dist'), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '-p', fromPackage('tsconfig.build.json')], {
  stdio: 'inherit',
});
cpSync(EXAMPLE_FOLDER, PACKED_FOLDER, { recursive: true });
cpSync(fromPackage('../../docs/kit/checker.md'), fromPackage('dist/checker.md'));
