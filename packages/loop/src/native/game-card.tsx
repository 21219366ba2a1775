import { useEffect, useRef, type ComponentRef, type ReactElement } from 'react';
import { Platform, Pressable, ScrollView, StyleSheet, Text, View } from 'react-native';
import type { Palette } from './palette.ts';

export interface CardAction {
  readonly label: string;
  readonly onPress: () => void;
}

interface CardButtonProps extends CardAction {
  readonly palette: Palette;
  readonly isFirst: boolean;
}

function CardButton({ label, onPress, palette, isFirst }: CardButtonProps): ReactElement {
  const button = useRef<ComponentRef<typeof View>>(null);
  // With the focus on it, Enter or Space is enough to go on.
  useEffect(() => {
    if (isFirst && Platform.OS === 'web') button.current?.focus();
  }, [isFirst]);
  const backgroundColor = isFirst ? palette.accent : palette.background;
  const color = isFirst ? palette.background : palette.text;
  return (
    <Pressable
      ref={button}
      role="button"
      onPress={onPress}
      style={({ pressed }) => [styles.button, { backgroundColor }, pressed && styles.pressed]}
    >
      <Text style={[styles.label, { color }]}>{label}</Text>
    </Pressable>
  );
}

interface GameCardProps {
  readonly heading: string;
  readonly lines: readonly string[];
  readonly actions: readonly CardAction[];
  readonly palette: Palette;
}

/** What lies over a game that is not running. */
export function GameCard({ heading, lines, actions, palette }: GameCardProps): ReactElement {
  const color = palette.text;
  return (
    <ScrollView
      style={[StyleSheet.absoluteFill, { backgroundColor: `${palette.background}80` }]}
      contentContainerStyle={styles.centred}
    >
      <View
        role="dialog"
        aria-label={heading}
        style={[styles.card, { backgroundColor: palette.panel, borderColor: `${color}30` }]}
      >
        <Text role="heading" style={[styles.heading, { color }]}>
          {heading}
        </Text>
        {lines.map((line) => (
          <Text key={line} style={[styles.line, { color }]}>
            {line}
          </Text>
        ))}
        {actions.map((action, index) => (
          <CardButton key={action.label} {...action} palette={palette} isFirst={index === 0} />
        ))}
      </View>
    </ScrollView>
  );
}

const styles = StyleSheet.create({
  centred: { flexGrow: 1, alignItems: 'center', justifyContent: 'center', padding: 16 },
  card: { width: '100%', maxWidth: 300, padding: 24, gap: 12, borderRadius: 24, borderWidth: 1 },
  heading: { fontSize: 28, fontWeight: '800', textAlign: 'center' },
  line: { fontSize: 15, lineHeight: 21, textAlign: 'center' },
  button: { minHeight: 48, borderRadius: 24, alignItems: 'center', justifyContent: 'center' },
  pressed: { opacity: 0.7 },
  label: { fontSize: 17, fontWeight: '700' },
});
