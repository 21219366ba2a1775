import { registerRootComponent } from 'expo';
import type { ComponentType, ReactElement } from 'react';
import { StyleSheet, View } from 'react-native';
import { wakeSound } from './sound.ts';

/** Every touch bubbles up to here, so any of them brings sound back. */
export function registerApp(App: ComponentType): void {
  function Root(): ReactElement {
    return (
      <View style={StyleSheet.absoluteFill} onTouchStart={wakeSound}>
        <App />
      </View>
    );
  }
  registerRootComponent(Root);
}
