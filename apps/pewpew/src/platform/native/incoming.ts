import { File } from 'expo-file-system';
import { Linking } from 'react-native';
import { incomingFile, parseLink, type Incoming } from '../incoming.ts';
import type { Unsubscribe } from '../platform.ts';

/** The system repeats the address that started the app to whoever asks, however much later. */
let hasTakenInitialUrl = false;

export function onIncoming(listener: (incoming: Incoming) => void): Unsubscribe {
  let isListening = true;

  async function take(url: string): Promise<void> {
    const isFile = /^(file|content):/.test(url);
    const incoming = isFile ? await incomingFile(() => new File(url)) : parseLink(url);
    if (incoming !== null && isListening) listener(incoming);
  }

  void Linking.getInitialURL()
    .catch(() => null)
    .then(async (url) => {
      if (!url || !isListening || hasTakenInitialUrl) return;
      hasTakenInitialUrl = true;
      await take(url);
    });
  const subscription = Linking.addEventListener('url', ({ url }) => void take(url));
  return () => {
    isListening = false;
    subscription.remove();
  };
}
