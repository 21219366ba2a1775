import { parseLevel, type Level } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { ScrollView, StyleSheet, useWindowDimensions, View } from 'react-native';
import { useGame, useHandlers, useSaved } from '../../game/context.ts';
import { BarePage, Card, useShape } from '../../ui/frame.tsx';
import { GROW } from '../../ui/layout.tsx';
import { TrackPreview } from '../track-preview.tsx';
import { Identity, Numbers, Weights } from './lab-fields.tsx';
import { LabProof } from './lab-proof.tsx';

const WIDE_LAB = 1180;
const NARROW_LAB = 600;
/** From this height the preview stays in sight while the sliders scroll. */
const PINNING_HEIGHT = 640;

const FIRST_DRAFT = parseLevel({
  name: 'My level',
  length: 240,
  speed: 6,
  density: 0.6,
  gap: 2.6,
  shields: 1,
  weapon: 'spread',
  hazards: { pebble: 2, rock: 3 },
  drones: { swayer: 1 },
  formations: { slalom: 3, scatter: 2, wing: 2, trail: 1 },
});

const styles = StyleSheet.create({
  body: { flex: 1, width: '100%', alignSelf: 'center' },
  cards: { padding: 12, paddingTop: 4, gap: 12 },
});

export function Lab(): ReactElement {
  const { store } = useGame();
  const { back } = useHandlers();
  const { isWide } = useShape();
  const isPinned = useWindowDimensions().height >= PINNING_HEIGHT;
  const level = useSaved('labDraft') ?? FIRST_DRAFT;
  const fields = {
    level,
    edit: (changes: Partial<Level>) => store.setLabDraft({ ...level, ...changes }),
  };
  const maxWidth = isWide ? WIDE_LAB : NARROW_LAB;
  const preview = (
    <Card>
      <TrackPreview level={level} />
    </Card>
  );
  return (
    <BarePage title="Level lab" onBack={back} maxWidth={maxWidth}>
      <View style={[styles.body, { maxWidth, flexDirection: isWide ? 'row' : 'column' }]}>
        {isWide && (
          <ScrollView style={GROW} contentContainerStyle={styles.cards}>
            {preview}
            <LabProof level={level} />
          </ScrollView>
        )}
        {!isWide && isPinned && <View style={[styles.cards, { paddingBottom: 8 }]}>{preview}</View>}
        <ScrollView
          automaticallyAdjustKeyboardInsets
          style={GROW}
          contentContainerStyle={styles.cards}
          keyboardShouldPersistTaps="handled"
        >
          {!isWide && !isPinned && preview}
          {!isWide && <LabProof level={level} />}
          <Numbers {...fields} />
          <Identity {...fields} />
          <Weights column="hazards" {...fields} />
          <Weights column="drones" {...fields} />
          <Weights column="formations" {...fields} />
        </ScrollView>
      </View>
    </BarePage>
  );
}
