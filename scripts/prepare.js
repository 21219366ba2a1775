// An install from a git URL runs no `prepack`, so the package is built here. But npm runs this
// after every install in a checkout too, and those need no build.
import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('../', import.meta.url)));
const { npm_command: command = '', npm_config_local_prefix: project = root } = process.env;

const isPacking = ['pack', 'publish'].includes(command);
const isDependency = !existsSync(project) || realpathSync(project) !== root;

if (isPacking || isDependency) {
  process.argv.splice(2, Infinity, 'build');
  await import('./run.js');
}
