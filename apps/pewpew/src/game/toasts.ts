import { createSignal } from '@pewpew/game/play';

const CONFIRMATION_MS = 3000;

export interface Toast {
  readonly message: string;
  readonly isTrouble: boolean;
}

export const toast = createSignal<Toast | null>(null);

/** Goes away by itself. */
export function announce(message: string): void {
  const shown = { message, isTrouble: false };
  toast.set(shown);
  setTimeout(() => {
    if (toast.get() === shown) toast.set(null);
  }, CONFIRMATION_MS);
}

/** Stays until it is dismissed or the screen changes. */
export function complain(message: string): void {
  toast.set({ message, isTrouble: true });
}
