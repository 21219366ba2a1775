import { execFileSync } from 'node:child_process';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { fromRoot } from './paths.ts';
import { buildIfStale } from './stale.ts';

const WEB_BUILD = 'apps/examples/dist';

/** Bundles the examples for one platform into `output`. */
export function exportExamples(platform: 'web' | 'ios' | 'android', output: string): void {
  const expo = fromRoot('node_modules/expo/bin/cli');
  execFileSync(process.execPath, [expo, 'export', '--platform', platform, '--output-dir', output], {
    cwd: fromRoot('apps/examples'),
    env: { ...process.env, NODE_ENV: 'production', EXPO_OFFLINE: '1', EXPO_NO_TELEMETRY: '1' },
    stdio: ['ignore', process.stderr.fd, process.stderr.fd],
  });
}

/** Builds the examples for the web if their source has changed, and serves them on 127.0.0.1. */
export async function serveExamples(port: number): Promise<Server> {
  await buildIfStale({
    name: 'examples',
    inputs: ['apps/examples', 'packages/loop/src'],
    output: WEB_BUILD,
    build: () => exportExamples('web', fromRoot(WEB_BUILD)),
  });
  const server = createServer(sirv(fromRoot(WEB_BUILD), { dev: true }));
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}
