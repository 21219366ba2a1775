import type { ReactElement } from 'react';
import { Text, View, type TextStyle } from 'react-native';
import { glyphOf, type IconName } from './icon-names.ts';
import { FONT, INK } from './theme.ts';

interface IconProps {
  readonly name: IconName;
  readonly size?: number;
  readonly color?: string;
  readonly style?: TextStyle;
}

/** Decoration only: whatever holds it must carry the words. */
export function Icon({ name, size = 20, color = INK.text, style }: IconProps): ReactElement {
  const glyph = { fontFamily: FONT.icons, fontSize: size, lineHeight: size, color };
  return (
    <Text aria-hidden allowFontScaling={false} style={[glyph, style]}>
      {glyphOf(name)}
    </Text>
  );
}

export function Stars({
  count,
  size,
}: {
  readonly count: number;
  readonly size: number;
}): ReactElement {
  return (
    <View role="img" aria-label={`${count} of 3 stars`} style={{ flexDirection: 'row', gap: 2 }}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name="star" size={size} color={star <= count ? INK.gold : INK.faint} />
      ))}
    </View>
  );
}
