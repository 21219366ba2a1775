// The artwork is SVG in a square of 1000 units, with the origin in its middle.

type Facet = readonly [points: string, lit: string, shaded: string];

/** The rocket's right half, nose up, back to front. The left half is its mirror, in the light. */
// prettier-ignore
const FACETS: readonly Facet[] = [
  ['0,170 42,170 60,226 0,226',        '#39467a', '#1c2448'],
  ['70,-40 196,112 74,92',             '#eef4ff', '#93a4d2'],
  ['74,92 196,112 196,196 56,156',     '#a9b9e2', '#5c6ba0'],
  ['200,6 200,150 170,150',            '#3fd2f7', '#4fdcff'],
  ['200,6 232,150 200,150',            '#b5f6ff', '#1592cf'],
  ['170,150 200,150 210,270',          '#1898d4', '#22a9e2'],
  ['200,150 232,150 210,270',          '#52dcff', '#0b62a3'],
  ['62,-170 86,-46 48,-46 34,-170',    '#dbe6ff', '#7e8fc2'],
  ['86,-46 80,100 44,100 48,-46',      '#c3d1f4', '#6a7aae'],
  ['80,100 56,178 30,178 44,100',      '#93a4d2', '#4b588c'],
  ['0,-170 34,-170 48,-46 0,-46',      '#ffffff', '#cbd8f7'],
  ['0,-46 48,-46 44,100 0,100',        '#f3f7ff', '#b6c5ec'],
  ['0,100 44,100 30,178 0,178',        '#c9d6f6', '#8e9fcf'],
  ['0,-320 40,-242 62,-170 34,-170',   '#62e6ff', '#1284c4'],
  ['0,-320 34,-170 0,-170',            '#c2f8ff', '#35cdf5'],
  ['0,-150 38,-66 0,-56',              '#ff9cc6', '#f03a8a'],
  ['38,-66 28,4 0,34 0,-56',           '#f5468f', '#a81a63'],
  ['0,62 15,158 0,232',                '#8feeff', '#1592cf'],
];

const DEFINITIONS = `<defs>
<radialGradient id="sky" cx="0.62" cy="0.34" r="0.85"><stop stop-color="#1b3f9c"/><stop offset="0.5" stop-color="#121552"/><stop offset="1" stop-color="#05060f"/></radialGradient>
<radialGradient id="nebula"><stop stop-color="#ff3d94" stop-opacity="0.62"/><stop offset="1" stop-color="#8a2be2" stop-opacity="0"/></radialGradient>
<linearGradient id="flame" x2="0" y2="1"><stop stop-color="#ffd35a"/><stop offset="0.4" stop-color="#ff8a3d"/><stop offset="1" stop-color="#ff3d94" stop-opacity="0"/></linearGradient>
<linearGradient id="core" x2="0" y2="1"><stop stop-color="#fff"/><stop offset="1" stop-color="#ffd35a" stop-opacity="0"/></linearGradient>
<linearGradient id="streak" x2="0" y2="1"><stop stop-color="#dff8ff"/><stop offset="1" stop-color="#46e6ff" stop-opacity="0"/></linearGradient>
<filter id="glow" filterUnits="userSpaceOnUse" x="-700" y="-700" width="1400" height="1400"><feGaussianBlur stdDeviation="16"/></filter>
</defs>`;

/** x, y, length. Placed by eye, clear of the rocket. */
// prettier-ignore
const STREAKS = [
  [-400, -260, 190], [-330, 40, 260], [-470, -20, 110], [-120, -520, 120], [-560, -120, 130],
  [350, -300, 230], [430, -40, 170], [330, 190, 220], [560, -80, 120], [110, -600, 130], [150, 380, 150],
];
const HEADING_DEGREES = 40;

/** The hairline stroke hides the seams between facets. */
const polygon = (points: string, color: string): string =>
  `<polygon points="${points}" fill="${color}" stroke="${color}" stroke-linejoin="round"/>`;

function mirrored(draw: (isLit: boolean) => string): string {
  return `<g transform="scale(-1 1)">${draw(true)}</g>${draw(false)}`;
}

function hull(color?: string): string {
  return mirrored((isLit) =>
    FACETS.map(([points, lit, shaded]) => polygon(points, color ?? (isLit ? lit : shaded))).join(
      '',
    ),
  );
}

function shots(color: string, width: number): string {
  const path = `<path d="M200,-66V-176M200,-250V-330" stroke="${color}" stroke-width="${width}" stroke-linecap="round"/>`;
  return mirrored(() => path);
}

const FLAME = '0,220 52,226 66,290 0,520 -66,290 -52,226';

export const rocket = `<g filter="url(#glow)">
<g stroke-width="22">${hull('#2cc9ff')}</g>${shots('#ffb02e', 44)}<polygon points="${FLAME}" fill="#ff7a2e"/>
</g>
<polygon points="${FLAME}" fill="url(#flame)"/><polygon points="-30,226 30,226 36,270 0,420 -36,270" fill="url(#core)"/>
${shots('#ffd35a', 28)}${shots('#fffbe8', 12)}<g stroke-width="12">${hull('#8ff3ff')}</g>${hull()}`;

/** For launchers that tint every icon to one colour. */
export const silhouette = `${hull('#fff')}${shots('#fff', 28)}${polygon('-44,250 44,250 0,420', '#fff')}`;

export const flying = (art: string, scale: number): string =>
  `<g transform="rotate(${HEADING_DEGREES}) scale(${scale}) translate(0 -10)">${art}</g>`;

export const upright = (art: string): string => `<g transform="translate(0 -70)">${art}</g>`;

export const sky = `<rect x="-500" y="-500" width="1000" height="1000" fill="url(#sky)"/>
<circle cx="-340" cy="400" r="560" fill="url(#nebula)"/>
${flying(STREAKS.map(([x, y, length]) => `<rect x="${x}" y="${y}" width="7" height="${length}" rx="3.5" fill="url(#streak)" opacity="0.6"/>`).join(''), 1)}`;

export const rounded = (art: string): string =>
  `<clipPath id="tile"><rect x="-500" y="-500" width="1000" height="1000" rx="220"/></clipPath><g clip-path="url(#tile)">${art}</g>`;

export const svgOf = (art: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-500 -500 1000 1000">${DEFINITIONS}${art}</svg>\n`;
