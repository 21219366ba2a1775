import { usePalette } from '@pewpew/loop/native';
import AsyncStorage from '@react-native-async-storage/async-storage';
import { useEffect, useState, type ReactElement } from 'react';
import { BackHandler, Platform, StatusBar, StyleSheet, useColorScheme } from 'react-native';
import { GestureHandlerRootView } from 'react-native-gesture-handler';
import { SafeAreaProvider, SafeAreaView } from 'react-native-safe-area-context';
import { CATALOG, type Entry } from './catalog.ts';
import { Menu } from './menu.tsx';

export function App(): ReactElement {
  const [entry, setEntry] = useState<Entry | null>(null);
  const { background, text } = usePalette((entry ?? CATALOG[0]).palettes);
  const barStyle = useColorScheme() === 'dark' ? 'light-content' : 'dark-content';

  // A running game takes Android's back button first, and pauses.
  useEffect(() => {
    if (entry === null || Platform.OS !== 'android') return undefined;
    const back = BackHandler.addEventListener('hardwareBackPress', () => {
      setEntry(null);
      return true;
    });
    return () => back.remove();
  }, [entry]);

  return (
    <GestureHandlerRootView>
      <SafeAreaProvider>
        <SafeAreaView style={[styles.fill, { backgroundColor: background }]}>
          <StatusBar barStyle={barStyle} />
          {entry === null ? (
            <Menu color={text} onChoose={setEntry} />
          ) : (
            <entry.Game storage={AsyncStorage} onExit={() => setEntry(null)} />
          )}
        </SafeAreaView>
      </SafeAreaProvider>
    </GestureHandlerRootView>
  );
}

const styles = StyleSheet.create({ fill: { flex: 1 } });
