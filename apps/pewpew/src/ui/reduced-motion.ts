import { createSignal } from '@pewpew/game/play';

/** The system's setting. */
export const prefersReducedMotion = createSignal(false);
