import { AudioContext, AudioManager } from 'react-native-audio-api';
import { createSoundKeeper } from '../sound-keeper.ts';
import { onLeave, onReturn } from './lifecycle.ts';

const keeper = createSoundKeeper(() => new AudioContext());
let hasFocus = false;

export const sound = keeper.engine;

export function wakeSound(): void {
  // On Android this asks for the audio focus, which a call takes away and may not give back.
  // The kind asked for lets the player's own music go on.
  if (!hasFocus) AudioManager.observeAudioInterruptions('gainTransientMayDuck');
  hasFocus = true;
  keeper.wake();
}

function sleep(): void {
  hasFocus = false;
  keeper.sleep();
}

export function startSound(): void {
  // `ambient` obeys the silent switch and mixes with other apps, as players expect of a game.
  AudioManager.setAudioSessionOptions({ iosCategory: 'ambient', iosMode: 'default' });
  AudioManager.addSystemEventListener('interruption', ({ type, shouldResume }) => {
    if (type === 'began') sleep();
    else if (shouldResume) wakeSound();
  });
  onLeave(() => {
    sleep();
    AudioManager.observeAudioInterruptions(false);
  });
  onReturn(wakeSound);
  wakeSound();
}
