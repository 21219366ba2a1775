import { useEffect } from 'react';
import { Platform } from 'react-native';
import type { SharedValue } from 'react-native-reanimated';
import { directionCommand } from '../geom/index.ts';

/** Physical keys, so that WASD keeps its place on any layout. */
const RIGHT = ['ArrowRight', 'KeyD'];
const DOWN = ['ArrowDown', 'KeyS'];
const LEFT = ['ArrowLeft', 'KeyA'];
const UP = ['ArrowUp', 'KeyW'];
const KEYS = [...RIGHT, ...DOWN, ...LEFT, ...UP];

function listen(command: SharedValue<number>): () => void {
  const held = new Set<string>();
  const pull = (codes: string[]): number => (codes.some((code) => held.has(code)) ? 1 : 0);
  const update = (): void =>
    command.set(directionCommand(pull(RIGHT) - pull(LEFT), pull(DOWN) - pull(UP)));
  const onDown = (event: KeyboardEvent): void => {
    if (!KEYS.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.add(event.code);
    update();
  };
  const onUp = ({ code }: KeyboardEvent): void => {
    if (held.delete(code)) update();
  };
  const release = (): void => {
    held.clear();
    update();
  };
  window.addEventListener('keydown', onDown);
  window.addEventListener('keyup', onUp);
  window.addEventListener('blur', release);
  return () => {
    window.removeEventListener('keydown', onDown);
    window.removeEventListener('keyup', onUp);
    window.removeEventListener('blur', release);
    release();
  };
}

/** On the web, the arrows and WASD write a direction to `command` while `isEnabled`. */
export function useDirectionKeys(command: SharedValue<number>, isEnabled: boolean): void {
  useEffect(
    () => (Platform.OS === 'web' && isEnabled ? listen(command) : undefined),
    [command, isEnabled],
  );
}
