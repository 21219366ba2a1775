import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fromRoot } from '../../../scripts/lib/paths.ts';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const app = fromRoot('.cache/tutorial');

rmSync(app, { recursive: true, force: true });
const blocks = [...read('docs/kit/tutorial.md').matchAll(/^```tsx? title="(.+)"\n([^]*?)^```$/gm)];
for (const [, name, code] of blocks) {
  mkdirSync(dirname(join(app, name)), { recursive: true });
  writeFileSync(join(app, name), code.replace('@jest/globals', 'vitest'));
}

describe('the tutorial', async () => {
  it('compiles', () => {
    const config = {
      extends: '../../tsconfig.base.json',
      compilerOptions: { jsx: 'react-jsx', lib: ['ES2022', 'DOM'] },
    };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify(config));
    const tsc = spawnSync(
      process.execPath,
      [fromRoot('node_modules/typescript/bin/tsc'), '-p', app],
      { encoding: 'utf8' },
    );
    expect(blocks).toHaveLength(read('docs/kit/tutorial.md').match(/^```tsx?/gm).length);
    expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
  });

  // A range takes a newer React than the react-dom that Expo picks, and the page then crashes.
  it("installs the examples' exact versions", () => {
    const { dependencies } = JSON.parse(read('apps/examples/package.json'));
    const pins = ['expo', 'react', 'react-native'].map((name) => `${name}@${dependencies[name]}`);
    expect(read('docs/kit/tutorial.md')).toContain(`npm install --save-exact ${pins.join(' ')}\n`);
  });

  // Importing the tutorial's own test adds it to this suite.
  await import(join(app, 'src/games/catch/game-spec.test.ts'));
});

describe('the API page', () => {
  const entries = Object.entries(JSON.parse(read('packages/loop/package.json')).exports);
  const sections = read('docs/kit/api.md').split(/^## /m);

  it.each(entries.filter(([, entry]) => entry.types))(
    'lists just what %s exports',
    (name, entry) => {
      const section = sections.find((text) => text.startsWith(`\`@pewpew/loop${name.slice(1)}\``));
      const listed = [...section.matchAll(/^\|(.*?)\|/gm)].flatMap(
        ([, cell]) => cell.match(/(?<=`)\w+/g) ?? [],
      );
      const source = read(join('packages/loop', entry['pewpew-source']));
      const exported = [...source.matchAll(/\{([^}]*)\}/g)].flatMap(([, names]) =>
        names.match(/\b(?!type\b)\w+/g),
      );
      expect(listed.sort()).toEqual(exported.sort());
    },
  );
});
