/** The example that `loop-new` copies. */
export const TEMPLATE_ID = 'bounce-arena';

/** An id as it is written in folders, components, variables, constants and titles. */
export function spellingsOf(id: string): string[] {
  const words = id.split('-');
  const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return [
    id,
    capitalised.join(''),
    words[0] + capitalised.slice(1).join(''),
    words.join('_').toUpperCase(),
    capitalised.join(' '),
  ];
}
