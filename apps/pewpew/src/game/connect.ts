import { platform } from '../platform/index.ts';
import { prefersReducedMotion } from '../ui/reduced-motion.ts';
import type { Game } from './game.ts';
import { complain, toast } from './toasts.ts';

function applySettings({ store, theatre }: Game): void {
  const { music, musicVolume, sound, soundVolume, flash, shake } = store.getState().settings;
  platform.sound.setVolumes(music ? musicVolume : 0, sound ? soundVolume : 0);
  theatre.scene.options.flash = flash ?? !prefersReducedMotion.get();
  theatre.scene.options.shake = shake ?? !prefersReducedMotion.get();
}

/** Ties the game to the platform and starts its frames. Returns the undoing of it. */
export function connect(game: Game): () => void {
  const { director, store, theatre, devices, loop } = game;
  const apply = (): void => applySettings(game);
  let wasPlaying = false;
  apply();
  const stops = [
    store.subscribe(apply),
    prefersReducedMotion.subscribe(apply),
    platform.watchReducedMotion(prefersReducedMotion.set),
    director.screen.subscribe(() => {
      const { name } = director.screen.get();
      platform.keepAwake(name === 'play' || name === 'viewer');
      // A message that came during a run has not been seen yet.
      if (!wasPlaying) toast.set(null);
      wasPlaying = name === 'play';
    }),
    platform.onLeave(director.interrupt),
    platform.onReturn(() => theatre.redraw()),
    platform.onBack(() => {
      const before = director.screen.get();
      director.dispatch({ type: 'back' });
      // From the title or a paused run, which is saved, there is nowhere further back to go.
      return director.screen.get() !== before;
    }),
    platform.onIncoming((incoming) => {
      if (incoming.kind === 'error') return complain(incoming.message);
      const source = incoming.kind === 'file' ? incoming.bytes : incoming.text;
      const isLevel = incoming.kind === 'level';
      director.dispatch({ type: 'open', overlay: { name: 'received', source, isLevel } });
    }),
    devices.listen(),
    loop.start(),
  ];
  return () => {
    director.interrupt();
    for (const stop of stops) stop();
  };
}
