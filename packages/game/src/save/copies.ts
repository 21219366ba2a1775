import { checksumOfText, SaveError, unseal, type Format } from './envelope.ts';
import { KEYS, type KeyValueStorage } from './storage.ts';

/** A value is written twice, one key after the other, so a cut write leaves one copy whole. */
export const copiesOf = (key: string): readonly [string, string] => [key, `${key}.copy`];

export interface Copies<Data> {
  /** From the first copy that is whole. */
  readonly data: Data | null;
  /** What each key holds. */
  readonly texts: readonly (string | null)[];
  readonly damaged: readonly string[];
}

/** Throws only if the storage does, or if a copy is from a newer release. */
export async function readCopies<Data>(
  storage: KeyValueStorage,
  key: string,
  format: Format<Data>,
): Promise<Copies<Data>> {
  const texts = await Promise.all(copiesOf(key).map((copy) => storage.get(copy)));
  const damaged: string[] = [];
  let data: Data | null = null;
  for (const text of new Set(texts)) {
    if (text === null) continue;
    try {
      const copy = unseal(format, text);
      data ??= copy;
    } catch (error) {
      if (!(error instanceof SaveError) || error.fault === 'newer') throw error;
      damaged.push(text);
    }
  }
  return { data, texts, damaged };
}

/** Named by content, so that setting one aside never overwrites another. */
export const asideKeyOf = (text: string): string => KEYS.damagedPrefix + checksumOfText(text);
