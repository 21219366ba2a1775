import type { Unsubscribe } from '../platform.ts';

export function listen<Fired extends Event>(
  target: EventTarget,
  types: readonly string[],
  listener: (event: Fired) => void,
  options: AddEventListenerOptions = {},
): Unsubscribe {
  for (const type of types) target.addEventListener(type, listener as EventListener, options);
  return () => {
    for (const type of types) target.removeEventListener(type, listener as EventListener, options);
  };
}

export function combine(...subscriptions: Unsubscribe[]): Unsubscribe {
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}
