import { pathToFileURL } from 'node:url';
import { buildCli, CLI_FILE } from '../lib/build-cli.ts';
import { fromRoot } from '../lib/paths.ts';

const args = process.argv.slice(2);
const willServe = /^(serve$|--port|--host)/.test(args[0] ?? 'serve');

await buildCli();
if (willServe) await (await import('../web/build.ts')).buildWeb();

// npm runs scripts in the root, but a file argument is meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// It runs in this process, so that stopping this one cannot leave a server behind.
await import(pathToFileURL(fromRoot(CLI_FILE)).href);
