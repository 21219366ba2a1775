let context: AudioContext | null = null;

/** The page's one audio context, or null with no audio. Call it in a gesture, which wakes it. */
export function wakeSpeaker(): AudioContext | null {
  try {
    context ??= new AudioContext();
    context.resume().catch(() => undefined);
  } catch {
    context = null;
  }
  return context;
}
