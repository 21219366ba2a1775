import type { PointerEvent, ReactElement } from 'react';
import { usePointing } from './use-pointing.ts';

const MAIN_BUTTON = 1;

export function SteeringSurface(): ReactElement {
  const { point, lift } = usePointing();
  const follow = ({ pointerId, clientX, buttons }: PointerEvent): void => {
    if (buttons & MAIN_BUTTON) point(pointerId, clientX);
    else lift(pointerId);
  };
  return (
    <div
      style={{ position: 'absolute', inset: 0, cursor: 'ew-resize', touchAction: 'none' }}
      onPointerDown={(event) => {
        follow(event);
        // So that a mouse goes on steering over the HUD and outside the window.
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={follow}
      onPointerUp={({ pointerId }) => lift(pointerId)}
      onPointerCancel={({ pointerId }) => lift(pointerId)}
    />
  );
}
