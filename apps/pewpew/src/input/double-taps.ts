const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * When the first tap of two changes the screen, the second would press whatever has appeared under
 * it. Pointer events are left alone, so a quick finger can still steer.
 */
export function swallowDoubleTaps(signal: AbortSignal): void {
  const options = { capture: true, passive: false, signal };
  let first: MouseEvent | null = null;
  let pressed: Element | null = null;
  const hasGone = (): boolean => pressed?.isConnected === false;

  function onMouse(event: MouseEvent): void {
    if (event.detail === 2 && hasGone()) return swallow(event);
    if (event.type !== 'click') return;
    first = event;
    pressed = (event.target as Element).closest('button');
  }

  // A slider moves as it is touched, before any click says that it was the second.
  function onTouch(event: TouchEvent): void {
    if (first === null || !hasGone() || event.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return;
    const { clientX, clientY } = event.changedTouches[0];
    const distance = Math.hypot(clientX - first.clientX, clientY - first.clientY);
    if (distance < DOUBLE_TAP_PIXELS) swallow(event);
  }

  addEventListener('mousedown', onMouse, options);
  addEventListener('click', onMouse, options);
  addEventListener('touchstart', onTouch, options);
}
