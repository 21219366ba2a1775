import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkFolder } from '../src/check.ts';
import { fromPackage } from '../src/own-package.ts';

/** Contents by path. `~/` is the game's folder, and null leaves a file out. */
export type Files = Readonly<Record<string, string | null>>;

/** Marks each line on which a rule must report, and no other. */
const MARK = '//!';
const GAME = 'src/games/demo/';

export const APP: Files = {
  'package.json': '{ "dependencies": { "@pewpew/loop": "*" } }',
  'tsconfig.json': `{ "compilerOptions": {
    "customConditions": ["pewpew-source"], "paths": { "@/*": ["./src/*"] } } }`,
};

/** A game that breaks no rule. */
export const DEMO: Files = {
  '~/sim/world.ts': `'worklet';
    import { allocateSim, field, type SimOf } from '@pewpew/loop';
    const LAYOUT = { ball: { x: field('f32', 8), random: field('u32', 4) } };
    export type World = SimOf<typeof LAYOUT>;
    export function createSim(): World { return allocateSim(LAYOUT); }`,
  '~/sim/step.ts': `'worklet';
    export function step(world, command) { world.tick[0] += 1; }`,
  '~/spec.ts': `'worklet';
    import { step } from './sim/step';
    import { createSim } from './sim/world';
    export const spec = { id: 'demo', rulesVersion: 1, createSim, step, isOver: () => false };`,
  '~/spec.test.ts': `import { proveFrameGrouping, proveReplay, proveSnapshots } from '@pewpew/loop/testing';
    import { spec } from './spec';
    it('replays', () => { proveReplay(spec, script); });
    it('groups frames', () => { proveFrameGrouping(spec, script); });
    it('restores', () => { proveSnapshots(spec, script); });`,
};

function expand(files: Files): [path: string, text: string][] {
  return Object.entries(files).flatMap(([path, text]) =>
    text === null ? [] : [[path.replace('~/', GAME), text] as [string, string]],
  );
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, text] of expand(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

export function link(root: string, path: string, target: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  symlinkSync(target, join(root, path), 'junction');
}

/** A folder that lasts as long as the test, with the kit installed in it. */
export function createFolder(files: Files, hasKit = true): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'loop-tools-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  if (hasKit) link(root, 'node_modules/@pewpew/loop', fromPackage('../loop'));
  return root;
}

export function createApp(files: Files = {}): string {
  return createFolder({ ...APP, ...DEMO, ...files });
}

/** The sim's step file, with `body` inside `step` and `above` before it. */
export function inStep(body: string, above = ''): Files {
  return {
    '~/sim/step.ts': `'worklet';\n${above}\nexport function step(world, command) {\n${body}\n}`,
  };
}

/** A screen of the game, with `body` inside its component. */
export function inScreen(body: string, above = ''): Files {
  return {
    '~/screen.tsx': `import React, { useCallback, useEffect, useReducer, useRef, useState } from 'react';
      import { AppState } from 'react-native';
      import { useAnimatedReaction, useFrameCallback, useSharedValue } from 'react-native-reanimated';
      import { runOnJS, scheduleOnRN, scheduleOnUI } from 'react-native-worklets';
      import { runLoopFrame, useGameLoop, useSaveSlot } from '@pewpew/loop/native';
      import { GameScreen } from '@pewpew/loop/skia';
      import { step } from './sim/step';
      import { createSim, type World } from './sim/world';
      import { spec } from './spec';
      ${above}
      export function Screen(props) {\n${body}\n}`,
  };
}

function markedLines(files: Files): string[] {
  return expand(files).flatMap(([path, text]) =>
    text.split('\n').flatMap((line, index) => (line.includes(MARK) ? `${path}:${index + 1}` : [])),
  );
}

export function reportedLines(root: string, rule: string): string[] {
  const { findings } = checkFolder(root);
  expect(findings.filter((finding) => finding.rule === 'parse')).toEqual([]);
  const lines = findings
    .filter((each) => each.rule === rule)
    .map((each) => `${each.file}:${each.line}`);
  return [...new Set(lines)].sort();
}

type Cases = Readonly<Record<string, Files>>;

/** Each case is the demo game with some files replaced. */
export function describeRule(rule: string, cases: { catches: Cases; passes: Cases }): void {
  describe(rule, () => {
    it.each(Object.entries(cases.catches))('catches %s', (_, files) => {
      expect(markedLines(files)).not.toEqual([]);
      expect(reportedLines(createApp(files), rule)).toEqual(markedLines(files).sort());
    });
    it.each(Object.entries(cases.passes))('passes %s', (_, files) => {
      expect(reportedLines(createApp(files), rule)).toEqual([]);
    });
  });
}
