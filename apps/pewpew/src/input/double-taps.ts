import { fallsThrough, type Tap } from '../platform/double-tap.ts';

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Pointer events are left alone, so that a quick finger can still steer. */
export function swallowDoubleTaps(signal: AbortSignal): void {
  const options = { capture: true, passive: false, signal };
  let first: Tap | null = null;

  function onMouse(event: MouseEvent): void {
    if (event.detail === 2 && first?.target?.isConnected === false) return swallow(event);
    if (event.type !== 'click') return;
    const target = (event.target as Element).closest('button');
    first = { x: event.clientX, y: event.clientY, timeMs: event.timeStamp, target };
  }

  // A slider moves as it is touched, before any click says that it was the second.
  function onTouch(event: TouchEvent): void {
    const { clientX: x, clientY: y } = event.changedTouches[0];
    if (fallsThrough(first, { x, y, timeMs: event.timeStamp })) swallow(event);
  }

  addEventListener('mousedown', onMouse, options);
  addEventListener('click', onMouse, options);
  addEventListener('touchstart', onTouch, options);
}
