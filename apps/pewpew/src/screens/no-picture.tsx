import type { ReactElement } from 'react';
import { Dialog } from '../ui/frame.tsx';
import { Label } from '../ui/label.tsx';
import { INK } from '../ui/theme.ts';

export function NoPicture({ reason }: { readonly reason: string }): ReactElement {
  return (
    <Dialog
      tag="pewpew"
      title="No picture"
      accent={INK.magenta}
      actions={
        <Label kind="small" isCentred>
          Your progress is safe.
        </Label>
      }
    >
      <Label role="alert" isCentred>
        {reason}
      </Label>
    </Dialog>
  );
}
