'worklet';

import { lerp, setVec2, type Vec2 } from '../geom/vec2.ts';
import type { TimedEvent } from './phase.ts';

/** One body's path as key frames, in plain arrays so that it can cross to the UI thread. */
export interface Track {
  /** The `value` of the events that made it. */
  readonly body: number;
  readonly atMs: number[];
  readonly x: number[];
  readonly y: number[];
}

/** Joins the events of the given kinds into a track for each `value`, in order of first event. */
export function buildTracks(events: readonly TimedEvent[], kinds: readonly number[]): Track[] {
  const tracks = new Map<number, Track>();
  for (const { kind, value, atMs, x, y } of events) {
    if (!kinds.includes(kind)) continue;
    const track = tracks.get(value) ?? { body: value, atMs: [], x: [], y: [] };
    tracks.set(value, track);
    track.atMs.push(atMs);
    track.x.push(x);
    track.y.push(y);
  }
  return Array.from(tracks.values());
}

/**
 * Writes where a body is at `atMs`, and says whether that time lies within its track.
 * Before and after, it stands at the track's first and last point.
 */
export function sampleTrack(track: Track, atMs: number, out: Vec2): boolean {
  const times = track.atMs;
  const last = times.length - 1;
  let from = 0;
  for (let to = last; from < to;) {
    const middle = (from + to + 1) >> 1;
    if (times[middle] <= atMs) from = middle;
    else to = middle - 1;
  }
  const next = Math.min(from + 1, last);
  const isBetween = atMs > times[from] && next > from;
  const fraction = isBetween ? (atMs - times[from]) / (times[next] - times[from]) : 0;
  setVec2(
    out,
    lerp(track.x[from], track.x[next], fraction),
    lerp(track.y[from], track.y[next], fraction),
  );
  return atMs >= times[0] && atMs <= times[last];
}
