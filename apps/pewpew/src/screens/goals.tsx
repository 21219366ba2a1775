import { starGoals } from '@pewpew/game/flow';
import { START_LIVES, type RunResult } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { View } from 'react-native';
import { Icon } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { Column, GROW, Row } from '../ui/layout.tsx';
import { INK } from '../ui/theme.ts';

interface GoalsProps {
  readonly result: RunResult;
  readonly hasBoss: boolean;
  /** How far the run got. Null before a run, when there is nothing to tally. */
  readonly reached: string | null;
}

/** The three star rules, each with how the run stands. */
export function Goals({ result, hasBoss, reached }: GoalsProps): ReactElement {
  const tallies = [
    reached,
    `${result.crystals}/${result.crystalsForStar}`,
    `${START_LIVES - result.livesLost}/${START_LIVES}`,
  ];
  return (
    <Column gap={4}>
      {starGoals(result, hasBoss).map(({ text, isMet }, index) => (
        <Row key={text} gap={8}>
          <View accessible role="img" aria-label={isMet ? 'Star earned' : 'Star to earn'}>
            <Icon name={isMet ? 'check' : 'star'} size={15} color={isMet ? INK.gold : INK.faint} />
          </View>
          <Label color={isMet ? INK.text : INK.muted} style={GROW}>
            {text}
          </Label>
          {reached !== null && (
            <Label kind="strong" color={isMet ? INK.gold : INK.muted}>
              {tallies[index]}
            </Label>
          )}
        </Row>
      ))}
    </Column>
  );
}
