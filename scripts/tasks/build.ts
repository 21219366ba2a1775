import { buildCli } from '../lib/build-cli.ts';
import { buildWeb } from '../web/build.ts';

await buildCli();
await buildWeb();
