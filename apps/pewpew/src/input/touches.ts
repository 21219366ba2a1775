import type { Pointing } from './use-pointing.ts';

interface Touch {
  readonly identifier: number;
  readonly pageX: number;
  readonly pageY: number;
}

type Handler = (event: {
  readonly nativeEvent: { readonly changedTouches: readonly Touch[] };
}) => void;

interface TouchTargets extends Pointing {
  readonly isOnPause: (x: number, y: number) => boolean;
  readonly pause: () => void;
}

/** A phone's raw touch events, as props for a view. */
export function touchHandlers({
  point,
  lift,
  isOnPause,
  pause,
}: TouchTargets): Record<`onTouch${'Start' | 'Move' | 'End' | 'Cancel'}`, Handler> {
  const each =
    (handle: (touch: Touch) => void): Handler =>
    ({ nativeEvent }) =>
      nativeEvent.changedTouches.forEach(handle);
  const release = each(({ identifier }) => lift(identifier));
  return {
    // Android sends every finger to the view that the first one landed on, so Pause never sees it.
    onTouchStart: each(({ identifier, pageX, pageY }) =>
      isOnPause(pageX, pageY) ? pause() : point(identifier, pageX),
    ),
    onTouchMove: each(({ identifier, pageX }) => point(identifier, pageX)),
    onTouchEnd: release,
    onTouchCancel: release,
  };
}
