import { totalStars } from '@pewpew/game/save';
import { LEVELS } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { View } from 'react-native';
import { useHandlers, useSaved } from '../game/context.ts';
import { useMedalScores } from '../game/extras.ts';
import { Button } from '../ui/button.tsx';
import { formatScore } from '../ui/format.ts';
import { Dialog } from '../ui/frame.tsx';
import { Icon } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { CENTRED, Row } from '../ui/layout.tsx';
import { Motion } from '../ui/motion.tsx';
import { INK, textGlow } from '../ui/theme.ts';
import { Figure } from './figure.tsx';
import { hasMedal } from './medals.ts';
import { useCues } from './result/tally.tsx';

const SKY_STARS = 34;
const STAR_GAP_MS = 70;
const GOLDEN_ANGLE = 2.39996;

/** The stars come back one by one, spiralling out from the rocket. */
function Sky(): ReactElement {
  return (
    <View style={{ ...CENTRED, height: 130 }}>
      {Array.from({ length: SKY_STARS }, (_, index) => {
        const reach = Math.sqrt((index + 8) / (SKY_STARS + 8));
        const left = Math.cos(index * GOLDEN_ANGLE) * reach * 125;
        const top = Math.sin(index * GOLDEN_ANGLE) * reach * 62;
        return (
          <View
            key={index}
            style={{ position: 'absolute', transform: [{ translateX: left }, { translateY: top }] }}
          >
            <Motion move="stamp" delayMs={index * STAR_GAP_MS}>
              <Icon
                name="star"
                size={7 + ((index * 7) % 4) * 3}
                color={index % 3 === 0 ? INK.text : INK.gold}
              />
            </Motion>
          </View>
        );
      })}
      <Icon name="rocket" size={46} color={INK.cyan} style={textGlow(INK.cyan, 18)} />
    </View>
  );
}

export function Ending(): ReactElement {
  const { send, back } = useHandlers();
  const progress = useSaved('progress');
  const medalScores = useMedalScores();
  const medals = LEVELS.filter((_, index) => hasMedal(progress, index + 1, medalScores)).length;
  const score = Object.values(progress.levels).reduce((sum, best) => sum + (best?.score ?? 0), 0);
  useCues('ending', 1);
  return (
    <Dialog
      tag="The end"
      title="The sky is back"
      accent={INK.gold}
      actions={
        <>
          <Row>
            <Figure
              icon="star"
              value={`${totalStars(progress)}/${LEVELS.length * 3}`}
              caption="Stars"
            />
            <Figure icon="medal" value={`${medals}/${LEVELS.length}`} caption="Medals" />
            <Figure
              icon="crystal"
              value={formatScore(score)}
              caption="Points"
              color={INK.crystal}
            />
          </Row>
          <Button tone="primary" icon="map" label="Map" isDefault onPress={send({ type: 'map' })} />
          <Button icon="back" label="Title" onPress={back} />
        </>
      }
    >
      <Sky />
      <Label isCentred>
        The Maw is broken, and every star it ate is out again. Thank you for flying.
      </Label>
    </Dialog>
  );
}
