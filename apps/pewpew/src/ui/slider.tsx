import { useRef, useState, type ReactElement } from 'react';
import { StyleSheet, View, type GestureResponderEvent } from 'react-native';
import { shareOf, snap, type SliderProps } from './slider-props.ts';
import { INK, TOUCH_SIZE } from './theme.ts';

const THUMB = 22;
/** A screen reader's swipe crosses any range in at most this many moves. */
const MOST_SWIPES = 50;
const ACTIONS = [{ name: 'increment' }, { name: 'decrement' }];

const styles = StyleSheet.create({
  slider: { height: TOUCH_SIZE, justifyContent: 'center', pointerEvents: 'box-only' },
  track: { height: 6, marginHorizontal: THUMB / 2, borderRadius: 3, backgroundColor: INK.line },
  filled: { height: 6, borderRadius: 3, backgroundColor: INK.cyan },
  thumb: {
    position: 'absolute',
    width: THUMB,
    height: THUMB,
    borderRadius: THUMB / 2,
    backgroundColor: INK.text,
  },
});

export function Slider(props: SliderProps): ReactElement {
  const { label, value, valueText, min, max, step, onChange } = props;
  const [travel, setTravel] = useState(1);
  const leftPageX = useRef(0);
  const follow = ({ nativeEvent }: GestureResponderEvent): void => {
    const share = (nativeEvent.pageX - leftPageX.current - THUMB / 2) / travel;
    onChange(snap(min + share * (max - min), props));
  };
  const swipe = Math.max(step, (max - min) / MOST_SWIPES);
  return (
    <View
      accessible
      accessibilityRole="adjustable"
      aria-label={label}
      aria-valuetext={valueText}
      accessibilityActions={ACTIONS}
      onAccessibilityAction={({ nativeEvent }) =>
        onChange(snap(value + (nativeEvent.actionName === 'increment' ? swipe : -swipe), props))
      }
      style={styles.slider}
      onLayout={({ nativeEvent }) => setTravel(Math.max(1, nativeEvent.layout.width - THUMB))}
      onStartShouldSetResponder={() => true}
      onResponderTerminationRequest={() => false}
      onResponderGrant={({ nativeEvent }) => {
        // `locationX` is only reliable on the view where the touch began.
        leftPageX.current = nativeEvent.pageX - nativeEvent.locationX;
      }}
      onResponderMove={follow}
      onResponderRelease={follow}
    >
      <View style={styles.track}>
        <View style={[styles.filled, { width: shareOf(props) * travel }]} />
      </View>
      <View style={[styles.thumb, { left: shareOf(props) * travel }]} />
    </View>
  );
}
