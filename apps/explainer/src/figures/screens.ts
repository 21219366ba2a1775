import { frontierOf, reduce, TITLE, type Screen } from '@pewpew/game/flow';
import {
  createMemoryStorage,
  exportProgress,
  NEW_SAVE,
  SaveStore,
  totalStars,
} from '@pewpew/game/save';
import { LEVELS } from '@pewpew/game/sim';
import { copiesOf, KEYS } from '../internals.ts';
import { button } from '../kit/controls.ts';
import { div, h, readouts, verdict, withAttributes } from '../kit/dom.ts';
import { createScreenMap, type Edge } from './screen-map.ts';
import { movesOf, type Move } from './screen-moves.ts';

/** A star on every level but the last. */
const NEARLY_DONE = exportProgress({
  ...NEW_SAVE.progress,
  levels: Object.fromEntries(
    LEVELS.slice(1).map((_, index) => [index + 1, { score: 0, stars: 1 }]),
  ),
});

function storedRows(entries: ReadonlyMap<string, string>, cut: string | null): HTMLElement[] {
  if (entries.size === 0) return [h('li', '', 'Nothing is stored yet.')];
  return [...entries]
    .sort()
    .reverse()
    .map(([key, text]) =>
      h('li', text === cut ? 'is-cut' : '', h('b', '', key), `${text.length} characters`),
    );
}

/** The real reducer and the real store, on a storage that lasts only as long as this page. */
async function mount(root: HTMLElement): Promise<void> {
  const entries = new Map<string, string>();
  const travelled = new Map<string, Edge>();
  let store = await SaveStore.open(createMemoryStorage(entries));
  let screen: Screen = TITLE;
  let cut: string | null = null;
  const [said, saveSaid] = [verdict(), verdict()];
  const buttons = withAttributes(div('chips'), { role: 'group', 'aria-label': 'Actions' });
  const stored = h('ul', 'changes stored');
  const numbers = readouts('stars', 'levels open', 'runs kept');
  const outcomeOf = ([, action]: Move): Screen => reduce(screen, action, store.getState());
  const map = createScreenMap((name) => {
    const move = movesOf(screen, store.getState()).find((each) => outcomeOf(each).name === name);
    if (move) act(move);
  });

  function act(move: Move): void {
    const [before, after] = [screen, outcomeOf(move)];
    const [, action] = move;
    if (action.type === 'finish' && 'mission' in before)
      store.recordRun({ ...action, origin: before.mission.origin });
    if (after.name !== before.name)
      travelled.set(`${before.name} ${after.name}`, [before.name, after.name]);
    said.say(
      `reduce(${before.name}, ${action.type}) → ${after === before ? 'the same screen' : after.name}`,
    );
    screen = after;
    void show();
  }

  async function show(): Promise<void> {
    const state = store.getState();
    const moves = movesOf(screen, state);
    const hadFocus = buttons.contains(document.activeElement);
    map.show(
      screen.name,
      moves.map((move) => outcomeOf(move).name),
      [...travelled.values()],
    );
    buttons.replaceChildren(...moves.map((move) => button(move[0], () => act(move))));
    if (hadFocus) buttons.querySelector('button')?.focus();
    numbers.set({
      stars: totalStars(state.progress),
      'levels open': frontierOf(state.progress),
      'runs kept': state.recentRuns.length,
    });
    await store.settled();
    stored.replaceChildren(...storedRows(entries, cut));
  }

  function cutShort(): void {
    const [first] = copiesOf(KEYS.save);
    const text = entries.get(first);
    if (text === undefined)
      return saveSaid.say('There is no save to damage yet. Finish a level first.');
    cut = text.slice(0, text.length / 2);
    entries.set(first, cut);
    saveSaid.say('The power failed halfway through a write. Now reload.', 'bad');
    void show();
  }

  async function reload(): Promise<void> {
    store = await SaveStore.open(createMemoryStorage(entries));
    screen = TITLE;
    saveSaid.say(store.getState().notices[0]?.message ?? 'Reloaded, with nothing amiss.', 'good');
    await show();
  }

  const skip = (): void => {
    store.importProgress(NEARLY_DONE);
    saveSaid.say('Progress was merged in, and only the last level is left.');
    void show();
  };
  const tools = div(
    'chips',
    button('Cut the save short', cutShort),
    button('Reload', () => void reload()),
    button('Import progress', skip),
  );
  said.say('Tap a lit screen, or an action.');
  saveSaid.say('Finish a level to write the save.');
  const save = div(
    'stack',
    h('p', 'caption', 'The save'),
    numbers.element,
    stored,
    tools,
    saveSaid.element,
  );
  root.append(div('beside even', div('stack', map.element, buttons, said.element), save));
  await show();
}

export function screensFigure(root: HTMLElement): void {
  void mount(root);
}
