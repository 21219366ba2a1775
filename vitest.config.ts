import { defineConfig } from 'vitest/config';

const conditions = ['pewpew-source', 'module', 'node', 'development|production'];
const MINUTE_MS = 60_000;
const exclude = ['**/node_modules/**', '**/dist/**', '.cache/**', '**/fixtures/**'];

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    globals: true,
    // Timeouts only catch hangs. Speed is the benchmarks' business.
    testTimeout: 3 * MINUTE_MS,
    hookTimeout: 6 * MINUTE_MS,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.{ts,tsx}'],
          exclude: [...exclude, '**/*.{browser,release}.test.ts'],
          maxWorkers: '100%',
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['**/*.browser.test.ts'],
          exclude,
          fileParallelism: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'release',
          include: ['**/*.release.test.ts'],
          exclude,
          fileParallelism: false,
          testTimeout: 20 * MINUTE_MS,
          hookTimeout: 20 * MINUTE_MS,
        },
      },
    ],
  },
});
