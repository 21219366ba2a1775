// One module for each source file: a bundler would drop the 'worklet' directives.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const here = new URL('.', import.meta.url);

rmSync(new URL('dist', here), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { cwd: here, stdio: 'inherit' });
// SKILL.md sends a coding assistant to these pages.
cpSync(new URL('../../docs/kit', here), new URL('dist/docs', here), { recursive: true });
