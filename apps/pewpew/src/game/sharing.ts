import { encodeReplay, encodeReplayCode, type Replay } from '@pewpew/loop/replay';
import type { Setup } from '@pewpew/game/sim';
import { MAX_LINK_LENGTH, platform } from '../platform/index.ts';
import { messageOf } from '../ui/format.ts';
import { announce, complain } from './toasts.ts';

type Outcome = Awaited<ReturnType<typeof platform.shareLink>>;

function fileNameOf(replay: Replay): string {
  const words = (replay.setup as Setup).level.name.toLowerCase().match(/[a-z0-9]+/g) ?? ['run'];
  return `${words.join('-')}-${replay.score}.pewpew`;
}

export function report(sharing: Promise<Outcome>, savedMessage = 'File saved.'): void {
  sharing.then(
    (outcome) => {
      if (outcome === 'copied') announce('Link copied.');
      if (outcome === 'saved') announce(savedMessage);
    },
    (error) => complain(messageOf(error)),
  );
}

export function saveReplay(replay: Replay, savedMessage?: string): void {
  report(platform.shareFile(fileNameOf(replay), encodeReplay(replay)), savedMessage);
}

/** As a link, or as a file when the link would be too long for a chat program to keep whole. */
export function share(kind: 'replay' | 'level', replay: Replay): void {
  const link = platform.linkTo(kind, encodeReplayCode(replay));
  if (link.length <= MAX_LINK_LENGTH) report(platform.shareLink(link));
  else saveReplay(replay, 'Too long for a link, so it was saved as a file.');
}

/** Asks for a file. Any trouble, in picking it or in using it, is shown. */
export function withPickedFile(take: (bytes: Uint8Array) => void): void {
  platform
    .pickFile()
    .then((bytes) => bytes !== null && take(bytes))
    .catch((error) => complain(messageOf(error)));
}
