import { paletteOf } from '@pewpew/game/render';
import {
  bossChoices,
  LEVEL_LIMITS,
  MIX_COLUMNS,
  NUMBER_COLUMNS,
  parseLevel,
  RULES,
  weaponChoices,
  type Level,
  type MixColumnName,
  type NumberColumnName,
} from '@pewpew/game/sim';
import { useState, type ReactElement } from 'react';
import { View } from 'react-native';
import { Button } from '../../ui/button.tsx';
import { ChoiceField, SliderField, TextField } from '../../ui/fields.tsx';
import { capitalise, messageOf } from '../../ui/format.ts';
import { Card } from '../../ui/frame.tsx';
import { Label } from '../../ui/label.tsx';
import { Verdict } from '../job-status.tsx';

/** The heaviest weight that a slider offers. A level from elsewhere may have heavier. */
const HEAVIEST = 5;
const SLIDER_COLUMNS: readonly NumberColumnName[] = [
  'length',
  'speed',
  'density',
  'gap',
  'slack',
  'rest',
  'shields',
];
const TIER_OPTIONS = [1, 2, 3].map(
  (tier) => [tier, paletteOf(tier).name.replace('The ', '')] as const,
);

export interface FieldsProps {
  readonly level: Level;
  readonly edit: (changes: Partial<Level>) => void;
}

function orNone<Name>(names: readonly string[]): (readonly [Name, string])[] {
  return [null, ...names].map((name) => [name as Name, capitalise(name ?? 'none')]);
}

/** Text is kept as it is typed, and reaches the level only while it is allowed. */
function Words({
  level,
  edit,
  field,
}: FieldsProps & { readonly field: 'name' | 'idea' }): ReactElement {
  const [typed, setTyped] = useState(level[field]);
  const [fault, setFault] = useState<string | null>(null);
  const change = (text: string): void => {
    setTyped(text);
    try {
      edit(parseLevel({ ...level, [field]: text }));
      setFault(null);
    } catch (error) {
      setFault(capitalise(messageOf(error)));
    }
  };
  return (
    <>
      <TextField
        label={capitalise(field)}
        value={typed}
        maxLength={LEVEL_LIMITS[`${field}Length`]}
        onChangeText={change}
      />
      {fault !== null && <Verdict isGood={false} text={fault} />}
    </>
  );
}

export function Identity({ level, edit }: FieldsProps): ReactElement {
  const shuffle = (): void => edit({ seed: Math.floor(Math.random() * NUMBER_COLUMNS.seed.max) });
  return (
    <Card title="About">
      <Words field="name" level={level} edit={edit} />
      <Words field="idea" level={level} edit={edit} />
      <ChoiceField
        label="Sky"
        options={TIER_OPTIONS}
        value={level.tier}
        onChange={(tier) => edit({ tier })}
      />
      <ChoiceField
        label="Weapon"
        options={orNone<Level['weapon']>(weaponChoices(RULES))}
        value={level.weapon}
        onChange={(weapon) => edit({ weapon })}
      />
      <ChoiceField
        label="Boss"
        options={orNone<Level['boss']>(bossChoices(RULES))}
        value={level.boss}
        onChange={(boss) => edit({ boss })}
      />
      <Button icon="dice" label="Shuffle the track" onPress={shuffle} />
      <Label kind="small" isCentred>
        Seed {level.seed}
      </Label>
    </Card>
  );
}

export function Numbers({ level, edit }: FieldsProps): ReactElement {
  return (
    <Card title="Track">
      {SLIDER_COLUMNS.map((name) => {
        const { meaning, min, max, step } = NUMBER_COLUMNS[name];
        return (
          <SliderField
            key={name}
            label={capitalise(name)}
            hint={meaning}
            {...{ min, max, step, value: level[name], valueText: String(level[name]) }}
            onChange={(value) => edit({ [name]: value })}
          />
        );
      })}
    </Card>
  );
}

export function Weights({
  level,
  edit,
  column,
}: FieldsProps & { readonly column: MixColumnName }): ReactElement {
  const { meaning, mayBeEmpty, names } = MIX_COLUMNS[column];
  const mix = level[column];
  const weigh = (name: string, weight: number): void => {
    const weights = Object.entries({ ...mix, [name]: weight }).filter(([, each]) => each > 0);
    if (mayBeEmpty || weights.length > 0) edit({ [column]: Object.fromEntries(weights) });
  };
  return (
    <Card title={column}>
      <Label kind="small">
        {meaning}
        {mayBeEmpty ? '' : ' At least one must stay on.'}
      </Label>
      <View style={{ flexDirection: 'row', flexWrap: 'wrap', justifyContent: 'space-between' }}>
        {names(RULES).map((name) => {
          const weight = mix[name] ?? 0;
          return (
            <View key={name} style={{ width: '46%' }}>
              <SliderField
                label={capitalise(name)}
                valueText={weight === 0 ? 'Off' : String(weight)}
                {...{ min: 0, max: HEAVIEST, step: 1, value: weight }}
                onChange={(value) => weigh(name, value)}
              />
            </View>
          );
        })}
      </View>
    </Card>
  );
}
