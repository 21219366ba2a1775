import type { Signal } from '@pewpew/game/play';
import { useSyncExternalStore } from 'react';

export function useSignal<Value>(signal: Signal<Value>): Value {
  return useSyncExternalStore(signal.subscribe, signal.get);
}
