import { clearEvents } from '@pewpew/loop';
import { COLORS } from '@pewpew/game/render';
import {
  BOSS_ENTRANCE_TICKS,
  BossMode,
  bossHealth,
  createWorld,
  findBoss,
  LEVELS,
  phaseAt,
  RULES,
} from '@pewpew/game/sim';
import type { BossRow, World } from '@pewpew/game/sim';
import { beginTick, boss, despawn, integrate, scroll } from '../internals.ts';
import { segment, picture } from '../kit/canvas.ts';
import { choice, slider } from '../kit/controls.ts';
import { div, h, readouts } from '../kit/dom.ts';
import { lensOf, paintWorld } from '../kit/flat-view.ts';
import { createTicker } from '../kit/transport.ts';

/** Far enough into the fight that a still picture has shots in it. */
const OPENING_TICKS = BOSS_ENTRANCE_TICKS + 90;
const MODES = Object.keys(BossMode);

function phaseCards({ phases }: BossRow): HTMLElement[] {
  return phases.map(({ fromHealth, attacks, restTicks }, index) => {
    const names = attacks.map((attack) => h('span', 'attack', RULES.attacks[attack].name));
    const when = `from ${Math.round(fromHealth * 100)}%, rests ${restTicks} ticks`;
    return h('li', '', h('b', '', `Phase ${index + 1}`), h('small', '', when), div('', ...names));
  });
}

export function bossFigure(root: HTMLElement): void {
  let world: World;
  const list = h('ol', 'phases');
  const numbers = readouts('phase', 'mode', 'countdown');
  const picker = choice(
    'Boss',
    RULES.bosses.map(({ title }) => title),
    enter,
  );
  const row = (): BossRow => RULES.bosses.filter(({ title }) => title === picker.value)[0];
  const hp = slider('hp', { min: 1, max: 2, value: 1 }, () => {
    world.bodies.hp[findBoss(world)] = hp.value;
    redraw();
  });
  const track = picture('track', 'The boss and its shots', (pen, width, height) => {
    const lens = lensOf(width, height);
    const aim = lens.x(world.boss.aimX[0]);
    const from = lens.y(world.bodies.y[findBoss(world)]);
    if (world.boss.mode[0] === BossMode.warning)
      segment(pen, aim, from, aim, height, COLORS.weapon, 1.5, 4);
    paintWorld(pen, world, lens);
  });
  const ticker = createTicker(root, tick, redraw);

  /** With no `fire` and no `collide`, only the slider can hurt the boss, and nothing the rocket. */
  function tick(): void {
    for (const stage of [beginTick, scroll, boss, integrate, despawn]) stage(world);
    clearEvents(world.events);
  }

  function enter(): void {
    const { name, kind } = row();
    world = createWorld({
      level: LEVELS.filter((level) => level.boss === name)[0],
      startAtBoss: true,
    });
    for (let count = 0; count < OPENING_TICKS; count++) tick();
    hp.set(RULES.bodies[kind].hp, RULES.bodies[kind].hp);
    list.replaceChildren(...phaseCards(row()));
    redraw();
  }

  function redraw(): void {
    const { mode, attack, countdownTicks } = world.boss;
    const phase = phaseAt(row(), bossHealth(world));
    const current = mode[0] >= BossMode.warning ? RULES.attacks[attack[0]].name : null;
    [...list.children].forEach((card, index) => {
      card.classList.toggle('is-picked', index === phase);
      for (const chip of card.querySelectorAll('.attack')) {
        chip.classList.toggle('is-picked', index === phase && chip.textContent === current);
      }
    });
    numbers.set({ phase: phase + 1, mode: MODES[mode[0]], countdown: countdownTicks[0] });
    track.redraw();
  }

  root.append(
    picker.element,
    div('split', track.element, list),
    div('row', ticker.element, hp.element, numbers.element),
  );
  enter();
}
