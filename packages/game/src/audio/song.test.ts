import { describe, expect, it } from 'vitest';
import { INSTRUMENTS } from './instruments.ts';
import { parseChord, parseMelody, parsePattern, parsePitch, pitchesOf } from './notation.ts';
import { createSequencer, scheduleAhead } from './sequencer.ts';
import { compileSong } from './song.ts';
import { SONGS } from './songs/index.ts';

describe('the notation', () => {
  it('reads notes, patterns and chords', () => {
    expect(['C4', 'A4', 'Bb3', 'F#5'].map(parsePitch)).toEqual([60, 69, 58, 78]);
    expect(parsePattern('1--.8...........')).toEqual([
      { symbol: '1', step: 0, steps: 3 },
      { symbol: '8', step: 4, steps: 1 },
    ]);
    expect(parseMelody('.:4 E5:12')).toEqual([{ symbol: 'E5', step: 4, steps: 12 }]);
    expect(pitchesOf('x', parseChord('F'), 60)).toEqual([65, 69, 60]);
    const arpeggio = [...'13578'].flatMap((mark) => pitchesOf(mark, parseChord('Am7'), 48));
    expect(arpeggio).toEqual([57, 60, 64, 67, 69]);
  });

  it('names the mistake in a bar', () => {
    const [section] = SONGS.boss.sections;
    expect(() => parseMelody('A4:4 C5:4')).toThrow('"A4:4 C5:4" has 8 steps, not 16');
    expect(() => parsePattern('x...')).toThrow('has 4 steps');
    expect(() => parsePitch('H4')).toThrow('from A to G');
    expect(() => parsePitch('A')).toThrow('needs an octave');
    expect(() => parseChord('Cm13')).toThrow('unknown kind, "m13"');
    expect(() => pitchesOf('2', parseChord('C'), 60)).toThrow('"2" is not');
    const sections = [{ ...section, beat: { kick: 'k...............' } }];
    expect(() => compileSong({ ...SONGS.boss, sections })).toThrow('is not X, x or o');
  });
});

describe.each(Object.values(SONGS))('$title', (song) => {
  const score = compileSong(song);

  it('has drums, bass, a lead and several sections, and lasts over a minute', () => {
    const played = new Set(score.steps.flat().map(({ sound }) => sound));
    const names = Object.keys(INSTRUMENTS).filter((name) => played.has(INSTRUMENTS[name]));
    for (const part of [/kick/, /snare/, /hat/, /Bass/, /Lead/]) expect(names.join()).toMatch(part);
    expect(new Set(song.sections.map(({ chords }) => chords)).size).toBeGreaterThanOrEqual(4);
    expect(score.steps.length * score.stepSeconds).toBeGreaterThan(60);
  });

  it('never holds a lead note a semitone above a note of its chord', () => {
    for (const { chords, lead } of song.sections.filter((section) => section.lead)) {
      chords.split(' ').forEach((name, bar) => {
        const { root, intervals } = parseChord(name);
        for (const { symbol } of parseMelody(lead.bars[bar]).filter(({ steps }) => steps > 4)) {
          const above = (parsePitch(symbol) - root) % 12;
          const rubs = !intervals.includes(above) && intervals.includes(above - 1);
          expect(rubs, `${symbol} over ${name}`).toBe(false);
        }
      });
    }
  });

  it('goes round again without its introduction', () => {
    const sequencer = createSequencer(score);
    const played = [];
    const pool = { play: (sound, _time, pitch) => played.push({ sound, pitch }) };
    for (let now = 0; sequencer.step < score.steps.length + 64; now += 0.1) {
      scheduleAhead(sequencer, now, pool);
    }
    const twice = [...score.steps, ...score.steps.slice(score.sectionStarts[1])].flat();
    const isSame = ({ sound, pitch }, at) => sound === twice[at].sound && pitch === twice[at].pitch;
    expect(played.length).toBeGreaterThan(score.steps.flat().length);
    expect(played.every(isSame)).toBe(true);
  });
});
