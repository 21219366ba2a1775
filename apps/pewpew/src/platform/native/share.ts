import { File, Paths } from 'expo-file-system';
import { shareAsync } from 'expo-sharing';
import { Share } from 'react-native';
import { linkAt, readFile, type LinkKind } from '../incoming.ts';
import type { ShareOutcome } from '../platform.ts';

/** The scheme is the one in app.json. */
const APP_ADDRESS = 'pewpew://open';

/** With a web address set at build time, a link also opens for friends without the app. */
export const linkTo = (kind: LinkKind, code: string): string =>
  linkAt(process.env.EXPO_PUBLIC_WEB_URL || APP_ADDRESS, kind, code);

export async function shareLink(link: string): Promise<ShareOutcome> {
  // Android drops `url`.
  const { action } = await Share.share({ message: link });
  return action === Share.dismissedAction ? 'cancelled' : 'shared';
}

export async function shareFile(name: string, content: Uint8Array | string): Promise<ShareOutcome> {
  const file = new File(Paths.cache, name);
  file.create({ overwrite: true });
  await file.write(content);
  await shareAsync(file.uri, { mimeType: 'application/octet-stream' });
  return 'shared';
}

export async function pickFile(): Promise<Uint8Array | null> {
  const { result } = await File.pickFileAsync();
  return result === null ? null : readFile(result);
}
