import type { CSSProperties, ReactElement } from 'react';
import { shareOf, type SliderProps } from './slider-props.ts';

/** The browser's own slider, which keys and screen readers already know. The page's CSS dresses it. */
export function Slider(props: SliderProps): ReactElement {
  const { label, value, valueText, min, max, step, onChange } = props;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      {...{ min, max, step, value }}
      style={{ '--filled': `${shareOf(props) * 100}%` } as CSSProperties}
      onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
