import { incomingFile, parseLink, type Incoming } from '../incoming.ts';
import type { Unsubscribe } from '../platform.ts';
import { combine, listen } from './listen.ts';

/** How an installed app is handed the files that it is opened with. */
interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

export function onIncoming(listener: (incoming: Incoming) => void): Unsubscribe {
  function takeLink(): void {
    const link = parseLink(location.hash);
    if (link === null) return;
    // Left in place, it would open again at each reload, and not at all when followed twice.
    history.replaceState(history.state, '', location.pathname + location.search);
    listener(link);
  }

  function takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0] as File | undefined;
    if (event.type === 'drop' && file) void incomingFile(() => file).then(listener);
  }

  takeLink();
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void incomingFile(() => files[0].getFile()).then(listener);
  });
  return combine(
    listen(window, ['hashchange'], takeLink),
    listen(window, ['dragover', 'drop'], takeDrop),
  );
}
