import { PROFILES, type Profile } from '@pewpew/game/bot';
import { ratingOf } from '@pewpew/game/proof';
import { LEVELS } from '@pewpew/game/sim';
import { percent } from '../output.ts';
import type { Series } from './play-all.ts';

export const INK = { page: '#0b0d1a', text: '#dfe4f5', quiet: '#98a1c0', grid: '#262b45' };
export const PROFILE_COLORS: Readonly<Record<Profile, string>> = {
  idle: '#98a1c0',
  novice: '#ff7ab0',
  regular: '#ffd35a',
  expert: '#46e6ff',
};

const SIZE = { width: 920, height: 400 };
const PLOT = { left: 64, right: 896, top: 56, bottom: 348 };
const LEGEND_STEP = 92;
/** The bots stand this far apart within a level, so that no mark or interval hides another. */
const PROFILE_STEP = 5;
const Z_95 = 1.96;

/** Wilson's 95% interval, which unlike the usual one has width at 0% and 100%. */
export function confidenceInterval(rate: number, runs: number): [low: number, high: number] {
  const pull = (Z_95 * Z_95) / runs;
  const middle = (rate + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((rate * (1 - rate) + pull / 4) / runs)) / (1 + pull);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

const xOf = (level: number): number =>
  Math.round(PLOT.left + ((level - 0.5) / LEVELS.length) * (PLOT.right - PLOT.left));
const yOf = (rate: number): string => (PLOT.bottom - rate * (PLOT.bottom - PLOT.top)).toFixed(1);

function drawAxes(): string[] {
  const rates = [0, 0.25, 0.5, 0.75, 1].map(
    (rate) =>
      `<path d="M${PLOT.left} ${yOf(rate)}H${PLOT.right}" stroke="${INK.grid}"/>` +
      `<text x="${PLOT.left - 8}" y="${yOf(rate)}" dy="4" text-anchor="end">${percent(rate)}</text>`,
  );
  const levels = LEVELS.map(({ boss }, index) => {
    const x = xOf(index + 1);
    const label = `<text x="${x}" y="${PLOT.bottom + 20}" text-anchor="middle">${index + 1}</text>`;
    if (boss === null) return label;
    return `${label}<text x="${x}" y="${PLOT.bottom + 36}" text-anchor="middle">boss</text><path d="M${x} ${PLOT.top}V${PLOT.bottom}" stroke="${INK.grid}"/>`;
  });
  return [...rates, ...levels];
}

function drawProfile(profile: Profile, allSeries: readonly Series[]): string {
  const color = PROFILE_COLORS[profile];
  const shift = (PROFILES.indexOf(profile) - (PROFILES.length - 1) / 2) * PROFILE_STEP;
  const points = allSeries
    .filter((series) => series.profile === profile)
    .map(({ level, trials }) => {
      const { winRate, runs } = ratingOf(profile, trials);
      const [low, high] = confidenceInterval(winRate, runs);
      const title = `Level ${level}, ${profile}: ${percent(winRate)} (${percent(low)} to ${percent(high)})`;
      const x = xOf(level) + shift;
      return {
        at: `${x},${yOf(winRate)}`,
        mark: `<path d="M${x} ${yOf(low)}V${yOf(high)}" stroke-width="3" opacity=".35"/><circle cx="${x}" cy="${yOf(winRate)}" r="2.5"><title>${title}</title></circle>`,
      };
    });
  const legendX = PLOT.right - (PROFILES.length - PROFILES.indexOf(profile)) * LEGEND_STEP;
  return `<g stroke="${color}" fill="${color}">
<polyline points="${points.map(({ at }) => at).join(' ')}" fill="none" stroke-width="1.5"/>
${points.map(({ mark }) => mark).join('\n')}
<circle cx="${legendX + 24}" cy="26" r="4"/><text x="${legendX + 34}" y="30" stroke="none">${profile}</text></g>`;
}

/** The difficulty curve, as an SVG that stands alone. */
export function drawCurve(allSeries: readonly Series[]): string {
  const title = `Bots' win rates by level: ${allSeries[0].trials.length} runs each, with 95% intervals`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="${title}" font-family="system-ui, sans-serif" font-size="12" fill="${INK.quiet}">
<rect width="${SIZE.width}" height="${SIZE.height}" rx="10" fill="${INK.page}"/>
<text x="24" y="30" font-size="14" fill="${INK.text}">${title}</text>
${drawAxes().join('\n')}
${PROFILES.map((profile) => drawProfile(profile, allSeries)).join('\n')}
</svg>
`;
}
