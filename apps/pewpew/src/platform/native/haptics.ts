import type { HapticCue } from '@pewpew/game/audio';
import {
  impactAsync,
  ImpactFeedbackStyle,
  notificationAsync,
  NotificationFeedbackType,
  selectionAsync,
} from 'expo-haptics';

const PLAYERS: Readonly<Record<HapticCue, () => Promise<void>>> = {
  selection: () => selectionAsync(),
  light: () => impactAsync(ImpactFeedbackStyle.Light),
  medium: () => impactAsync(ImpactFeedbackStyle.Medium),
  heavy: () => impactAsync(ImpactFeedbackStyle.Heavy),
  success: () => notificationAsync(NotificationFeedbackType.Success),
  warning: () => notificationAsync(NotificationFeedbackType.Warning),
  error: () => notificationAsync(NotificationFeedbackType.Error),
};

export function playHaptic(cue: HapticCue): void {
  PLAYERS[cue]().catch(() => undefined);
}
