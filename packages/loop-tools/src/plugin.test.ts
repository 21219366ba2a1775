import { join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { createApp, inStep, writeFiles } from '../test/fixture.ts';
import { checkFolder } from './check.ts';
import plugin from './plugin.ts';

const STEP = 'src/games/demo/sim/step.ts';
const eslintIn = (cwd) =>
  new ESLint({ cwd, overrideConfigFile: true, overrideConfig: plugin.configs.recommended });
const rulesIn = (results) =>
  results.flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));

describe('the recommended preset', () => {
  it('reports what loop-check does, in TypeScript and JavaScript', async () => {
    const root = createApp({
      ...inStep('go(command as number ** 2);', "import { go } from '@/go';"),
      'src/go.js': "'worklet';\nexport const go = () => [Date.now()];",
      '~/screen.jsx': "import 'matter-js'; export const A = () => <></>;",
    });
    const reported = (await eslintIn(root).lintFiles('src')).flatMap(({ filePath, messages }) =>
      messages.map(({ line, ruleId, message }) => [filePath, line, ruleId, message]),
    );
    const expected = checkFolder(root)
      .findings.filter(({ rule }) => rule !== 'imports-resolve')
      .map(({ file, line, rule, message }) => [join(root, file), line, `loop/${rule}`, message]);
    expect(expected).toHaveLength(4);
    expect(reported.sort()).toEqual(expected.sort());
  });

  it('judges unsaved text, and underlines the fault itself', async () => {
    const eslint = eslintIn(createApp());
    const lint = (text) => eslint.lintText(`'worklet';\n${text}`, { filePath: STEP });
    const [{ messages }] = await lint("export const step = () => '🚀' && Math.sin(1);");
    expect(messages).toMatchObject([
      { ruleId: 'loop/allowed-math', line: 2, column: 35, endColumn: 43 },
    ]);
    expect(rulesIn(await lint('export const step = () => 1;'))).toEqual([]);
    expect(rulesIn(await lint('Math.sin(1); // loop-allow allowed-math: a reason'))).toEqual([]);
  });

  it('sees a change in another file', async () => {
    const root = createApp({ '~/sim/go.ts': "'worklet'; export const go = () => [];" });
    const lint = async () => rulesIn(await eslintIn(root).lintFiles('src/games/demo/sim/go.ts'));
    expect(await lint()).toEqual([]);
    writeFiles(root, inStep('go();', "import { go } from './go';"));
    expect(await lint()).toEqual(['loop/no-allocation']);
  });

  it('judges a file that has never been saved', async () => {
    const results = await eslintIn(createApp()).lintText('Date.now();', {
      filePath: 'src/games/demo/sim/new/a.ts',
    });
    expect(rulesIn(results).sort()).toEqual(['loop/no-clock', 'loop/worklet-directive']);
  });
});
