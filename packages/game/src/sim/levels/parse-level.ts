import { RULES, type Rules } from '../rules/rules.ts';
import {
  bossChoices,
  LEVEL_LIMITS,
  MIX_COLUMNS,
  NUMBER_COLUMNS,
  weaponChoices,
  type Level,
  type Mix,
  type MixColumnName,
  type NumberColumnName,
} from './level.ts';

/** Its message names the wrong field and what that field allows. */
export class LevelError extends Error {
  override readonly name = 'LevelError';
}

type Fields = Readonly<Record<string, unknown>>;

/** What a level file may leave out. */
const DEFAULTS: Partial<Level> = {
  idea: '',
  tier: 1,
  seed: 1,
  slack: 0.4,
  rest: 1,
  shields: 0,
  drones: {},
  weapon: null,
  boss: null,
};

const LONGEST_QUOTE = 40;
/** Control characters, and those that reorder or break a line of text. */
const NOT_PLAIN_TEXT = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]/;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.split(NOT_PLAIN_TEXT).join('?');
}

function wrong(field: string, allowed: string, value: unknown): LevelError {
  const found = value === undefined ? 'but it is missing' : `not ${quote(value)}`;
  return new LevelError(`${field} must be ${allowed}, ${found}.`);
}

function parseText(fields: Fields, name: string, shortest: number, longest: number): string {
  const text = fields[name];
  const fits = typeof text === 'string' && text.trim().length >= shortest && text.length <= longest;
  if (fits && !NOT_PLAIN_TEXT.test(text)) return text;
  throw wrong(name, `one line of text, ${shortest} to ${longest} characters long`, text);
}

function parseNumber(fields: Fields, name: NumberColumnName): number {
  const { min, max, step } = NUMBER_COLUMNS[name];
  const value = fields[name];
  const isInRange = typeof value === 'number' && value >= min && value <= max;
  if (isInRange && (step !== 1 || Number.isInteger(value))) return value;
  throw wrong(name, `a ${step === 1 ? 'whole ' : ''}number from ${min} to ${max}`, value);
}

/** Puts the names in the rules' order, so that equal mixes compile and compare alike. */
function parseMix(fields: Fields, name: MixColumnName, rules: Rules): Mix {
  const names = MIX_COLUMNS[name].names(rules);
  const mix = fields[name];
  if (!isFields(mix)) throw wrong(name, `an object of weights for ${names.join(', ')}`, mix);
  const stranger = Object.keys(mix).find((key) => !names.includes(key));
  if (stranger !== undefined) {
    throw wrong(`Each name in ${name}`, `one of ${names.join(', ')}`, stranger);
  }
  const parsed: Record<string, number> = {};
  for (const key of names.filter((candidate) => candidate in mix)) {
    const weight = mix[key];
    if (typeof weight !== 'number' || !(weight > 0 && weight <= LEVEL_LIMITS.mixWeight)) {
      throw wrong(`${name}.${key}`, `a number above 0 and up to ${LEVEL_LIMITS.mixWeight}`, weight);
    }
    parsed[key] = weight;
  }
  if (Object.keys(parsed).length === 0 && !MIX_COLUMNS[name].mayBeEmpty) {
    throw new LevelError(`${name} must have a weight for at least one of ${names.join(', ')}.`);
  }
  return parsed;
}

function parseChoice<Choice>(fields: Fields, name: string, choices: readonly unknown[]): Choice {
  const value = fields[name];
  if (value === null || choices.includes(value)) return value as Choice;
  throw wrong(name, `null or one of ${choices.join(', ')}`, value);
}

/** Checks a level from any source, and returns it with its fields in one fixed order. */
export function parseLevel(data: unknown, rules: Rules = RULES): Level {
  if (!isFields(data)) throw wrong('A level', 'an object', data);
  const fields = { ...DEFAULTS, ...data };
  const names = ['name', 'idea', 'weapon', 'boss'].concat(
    Object.keys(NUMBER_COLUMNS),
    Object.keys(MIX_COLUMNS),
  );
  const stranger = Object.keys(data).find((key) => !names.includes(key));
  if (stranger !== undefined) throw wrong('Each field', `one of ${names.join(', ')}`, stranger);
  return {
    name: parseText(fields, 'name', 1, LEVEL_LIMITS.nameLength),
    idea: parseText(fields, 'idea', 0, LEVEL_LIMITS.ideaLength),
    tier: parseNumber(fields, 'tier'),
    seed: parseNumber(fields, 'seed'),
    length: parseNumber(fields, 'length'),
    speed: parseNumber(fields, 'speed'),
    density: parseNumber(fields, 'density'),
    gap: parseNumber(fields, 'gap'),
    slack: parseNumber(fields, 'slack'),
    rest: parseNumber(fields, 'rest'),
    shields: parseNumber(fields, 'shields'),
    hazards: parseMix(fields, 'hazards', rules),
    drones: parseMix(fields, 'drones', rules),
    formations: parseMix(fields, 'formations', rules),
    weapon: parseChoice(fields, 'weapon', weaponChoices(rules)),
    boss: parseChoice(fields, 'boss', bossChoices(rules)),
  };
}
