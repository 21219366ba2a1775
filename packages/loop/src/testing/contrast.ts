type Pair<Name> = readonly [Name, Name, number];

/** What the kit's own HUD and pause screen lay on what. */
const CHROME_PAIRS: readonly Pair<string>[] = [
  ['text', 'background', 4.5],
  ['text', 'panel', 4.5],
  ['background', 'accent', 4.5],
];

function luminanceOf(name: string, color: unknown): number {
  if (typeof color !== 'string' || !/^#[0-9a-f]{6}$/i.test(color)) {
    throw new TypeError(`${name} must be a colour written #rrggbb, not ${String(color)}`);
  }
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = parseInt(color.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Throws unless each pair has its WCAG contrast ratio in both palettes, the HUD's included. */
export function proveContrast<Colors extends object>(surface: {
  readonly palettes: Readonly<Record<'light' | 'dark', Colors>>;
  readonly contrastPairs: readonly Pair<keyof Colors>[];
}): void {
  const faults: string[] = [];
  for (const scheme of ['light', 'dark'] as const) {
    for (const [fore, back, least] of [...CHROME_PAIRS, ...surface.contrastPairs]) {
      const [first, second] = [fore, back].map((name) =>
        luminanceOf(`${scheme}.${String(name)}`, Reflect.get(surface.palettes[scheme], name)),
      );
      const ratio = (Math.max(first, second) + 0.05) / (Math.min(first, second) + 0.05);
      if (ratio >= least) continue;
      faults.push(
        `${scheme} ${String(fore)} on ${String(back)} is ${ratio.toFixed(2)}, not ${least}`,
      );
    }
  }
  if (faults.length > 0) throw new Error(`Too little contrast: ${faults.join('; ')}`);
}
