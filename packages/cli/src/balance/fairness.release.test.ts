import { describe, expect, it } from 'vitest';
import { pewpew } from '../cli.fixture.ts';

describe('over 200 runs of each level', () => {
  const rows = JSON.parse(pewpew('balance', '--runs', '200', '--json').stdout);
  const of = (profile) => rows.filter((row) => row.profile === profile);
  const winRates = (profile) => of(profile).map(({ winRate }) => winRate);

  it('the novice wins levels 1 to 3 at least 90% of the time', () => {
    expect(Math.min(...winRates('novice').slice(0, 3))).toBeGreaterThanOrEqual(0.9);
  });

  it('the expert wins every level at least half the time', () => {
    expect(winRates('expert')).toHaveLength(30);
    expect(Math.min(...winRates('expert'))).toBeGreaterThanOrEqual(0.5);
  });

  it('the regular wins less from tier to tier, with no cliff, and 10% to 50% of level 30', () => {
    const rates = winRates('regular');
    const tier = (first) => rates.slice(first, first + 10).reduce((sum, rate) => sum + rate);
    expect(tier(10)).toBeLessThan(tier(0));
    expect(tier(20)).toBeLessThan(tier(10));
    expect(
      Math.max(...rates.slice(1).map((rate, before) => rates[before] - rate)),
    ).toBeLessThanOrEqual(0.3);
    expect(rates[29]).toBeGreaterThanOrEqual(0.1);
    expect(rates[29]).toBeLessThanOrEqual(0.5);
  });

  it('the idle player loses from level 4 on, and never earns three stars', () => {
    expect(Math.max(...winRates('idle').slice(3))).toBe(0);
    expect(Math.max(...of('idle').map(({ meanStars }) => meanStars))).toBeLessThan(3);
  });
});
