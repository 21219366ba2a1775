// Every npm script starts here. It is plain JavaScript because a fresh clone has nothing installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const stamp = new URL('node_modules/.installed-lock', root);

/** @returns {string} */
function lockHash() {
  return createHash('sha256')
    .update(readFileSync(new URL('package-lock.json', root)))
    .digest('hex');
}

/** @returns {void} */
function installIfStale() {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockHash()) return;
  console.error('Installing dependencies. The first time takes a minute or two.');
  // Progress goes to stderr, so that a command's --json output stays clean.
  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    console.error('npm install failed; its output above says why.');
    process.exit(status ?? 1);
  }
  writeFileSync(stamp, lockHash());
}

installIfStale();

// The task runs in this process, so that signals and exit codes need no forwarding.
const [task] = process.argv.splice(2, 1);
const taskFile = new URL(`scripts/tasks/${task}.ts`, root);
process.argv[1] = fileURLToPath(taskFile);
const { register: registerHook } = await import('node:module');
registerHook('./lib/source-condition.js', import.meta.url);
const { register } = await import('tsx/esm/api');
register();
await import(taskFile.href);
