import { EventEmitter } from 'node:events';
import { beforeEach, describe, expect, it, vi } from 'vitest';

// The fakes follow AppState.js, BackHandler.android.js and AccessibilityInfo.js in react-native, and
// AudioContext.cpp, AudioFocusListener.kt and SystemNotificationManager.mm in react-native-audio-api.
let phone;
let engineContext;
const subscribe = (name, listener) => {
  phone.events.on(name, listener);
  return { remove: () => phone.events.off(name, listener) };
};

vi.mock('react-native', () => ({
  AppState: {
    addEventListener(type, handler) {
      if (type === 'change') return subscribe('appState', handler);
      if (type !== 'blur' && type !== 'focus') throw new Error(`Unknown event: ${type}`);
      return subscribe('focus', (hasFocus) => hasFocus === (type === 'focus') && handler());
    },
  },
  BackHandler: { addEventListener: subscribe },
  AccessibilityInfo: {
    addEventListener: subscribe,
    isReduceMotionEnabled: () => Promise.resolve(phone.isMotionReduced),
  },
}));

vi.mock('expo-keep-awake', () => ({
  activateKeepAwakeAsync: async () => void (phone.isAwake = true),
  async deactivateKeepAwake() {
    if (!phone.hasActivity) throw new Error('The current activity is no longer available');
    phone.isAwake = false;
  },
}));

vi.mock('react-native-audio-api', () => ({
  AudioContext: class {
    wanted = 'suspended';
    isDriverRunning = false;
    constructor() {
      phone.contexts.push(this);
    }
    get state() {
      return this.wanted === 'closed' || this.isDriverRunning ? this.wanted : 'suspended';
    }
    async resume() {
      await Promise.resolve();
      if (this.state === 'closed' || phone.isOnCall) throw new Error('Failed to resume.');
      Object.assign(this, { wanted: 'running', isDriverRunning: true });
    }
    async suspend() {
      await Promise.resolve();
      if (this.state === 'closed') throw new Error('Failed to suspend.');
      if (this.state === 'running')
        Object.assign(this, { wanted: 'suspended', isDriverRunning: false });
    }
    async close() {
      this.wanted = 'closed';
    }
  },
  AudioManager: {
    setAudioSessionOptions: (options) => (phone.session = options),
    observeAudioInterruptions: (kind) => (phone.isObserving = Boolean(kind)),
    addSystemEventListener: subscribe,
  },
}));

vi.mock('@pewpew/game/audio', () => ({
  createSoundEngine: () => ({ setContext: (context) => (engineContext = context) }),
}));

const settle = () => new Promise((resolve) => setImmediate(resolve));
const emit = (...event) => (phone.events.emit(...event), settle());

beforeEach(() => {
  vi.resetModules();
  phone = { events: new EventEmitter(), contexts: [], hasActivity: true };
});

describe('leaving', () => {
  it.each([
    ['going to the background', 'appState', 'background', 'active'],
    ['an iOS overlay', 'appState', 'inactive', 'active'],
    ["Android's notification shade", 'focus', false, true],
  ])('is reported for %s, and so is coming back', async (_, event, away, back) => {
    const { onLeave, onReturn } = await import('./lifecycle.ts');
    const heard = [];
    const subscriptions = [onLeave(() => heard.push('left')), onReturn(() => heard.push('back'))];
    await emit(event, away);
    expect(heard).toEqual(['left']);
    await emit(event, back);
    for (const unsubscribe of subscriptions) unsubscribe();
    expect(heard).toEqual(['left', 'back']);
    expect(phone.events.eventNames()).toEqual([]);
  });
});

it('lets the back button close the app only when the game has no use for it', async () => {
  const { onBack } = await import('./lifecycle.ts');
  const closesApp = () => !phone.events.listeners('hardwareBackPress').some((handler) => handler());
  const unsubscribe = onBack(vi.fn().mockReturnValueOnce(true).mockReturnValue(false));
  expect([closesApp(), closesApp()]).toEqual([false, true]);
  unsubscribe();
  expect(phone.events.eventNames()).toEqual([]);
});

it("follows reduced motion, and does not let the system's late answer undo a change", async () => {
  const { watchReducedMotion } = await import('./lifecycle.ts');
  const [first, second] = [vi.fn(), vi.fn()];
  phone.isMotionReduced = true;
  watchReducedMotion(first);
  await settle();
  watchReducedMotion(second);
  await emit('reduceMotionChanged', false);
  expect([first.mock.calls.flat(), second.mock.calls.flat()]).toEqual([[true, false], [false]]);
});

it('keeps the screen awake, and survives letting go with no activity', async () => {
  const { keepAwake } = await import('./lifecycle.ts');
  keepAwake(true);
  expect(phone.isAwake).toBe(true);
  keepAwake(false);
  expect(phone.isAwake).toBe(false);
  phone.hasActivity = false;
  keepAwake(false);
  await settle();
});

describe('sound', () => {
  async function start() {
    const { startSound, wakeSound } = await import('./sound.ts');
    startSound();
    await settle();
    return () => (wakeSound(), settle());
  }
  const isSounding = () => engineContext?.state === 'running';
  const interrupt = (type, shouldResume) =>
    phone.isObserving && emit('interruption', { type, shouldResume });

  function beginCall() {
    phone.isOnCall = true;
    phone.contexts.at(-1).isDriverRunning = false;
    return interrupt('began', false);
  }

  it('starts by itself and obeys the silent switch', async () => {
    await start();
    expect([isSounding(), phone.session.iosCategory]).toEqual([true, 'ambient']);
  });

  it('stops and gives up the audio focus while the app is away', async () => {
    await start();
    await emit('appState', 'background');
    expect([isSounding(), phone.isObserving]).toEqual([false, false]);
    await emit('appState', 'active');
    expect([isSounding(), phone.isObserving, phone.contexts.length]).toEqual([true, true, 1]);
  });

  it('is on after leaving and returning in the same instant', async () => {
    await start();
    phone.events.emit('focus', false);
    await emit('focus', true);
    expect(isSounding()).toBe(true);
  });

  it('stops when Android takes the focus, and comes back if the system says so', async () => {
    await start();
    await interrupt('began', false);
    expect(isSounding()).toBe(false);
    await interrupt('ended', true);
    expect(isSounding()).toBe(true);
  });

  it('comes back at a touch after a call that never says it has ended', async () => {
    const touch = await start();
    await beginCall();
    await touch();
    expect(isSounding()).toBe(false);
    phone.isOnCall = false;
    await touch();
    expect(isSounding()).toBe(true);
    expect(phone.contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
  });
});
