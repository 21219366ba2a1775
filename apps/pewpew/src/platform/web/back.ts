import type { Unsubscribe } from '../platform.ts';
import { combine, listen } from './listen.ts';

/** Each of the page's history entries holds how many of them lie behind it. */
function depthOr(fallback: number): number {
  if (typeof history.state !== 'number') history.replaceState(fallback, '');
  return history.state as number;
}

/**
 * The browser's back button, which is also Android's and a swipe from the edge. One spare entry in
 * the history keeps it from leaving the page.
 */
export function onBack(handler: () => boolean): Unsubscribe {
  let depth = depthOr(0);

  function keepSpareEntry(): void {
    if (depth === 0) history.pushState(++depth, '');
  }

  function follow(): void {
    const before = depth;
    // An entry with no depth is new: a link has been followed.
    depth = depthOr(before + 1);
    if (depth >= before) return;
    if (handler()) keepSpareEntry();
    else history.back();
  }

  return combine(
    listen(window, ['popstate'], follow),
    // Browsers skip an entry that was added before any gesture.
    listen(window, ['pointerup', 'keydown'], keepSpareEntry, { capture: true }),
  );
}
