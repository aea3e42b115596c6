import { z } from 'zod';
import { isPlainCard } from '@/game/record/notation';
import { BOT_LEVELS } from '@/game/record/record';
import { refuse, type Refusal } from '@/game/refusal';
import { choicesOf, DECREE_OPTIONS, OPTION_NAMES } from '@/game/rules/catalogue';
import { PRESET_NAMES } from '@/game/rules/presets';
import { MAX_PLAYERS, MIN_PLAYERS, type Rules } from '@/game/rules/rules';
import { LONGEST_CHAT_LINE, REACTIONS, type Request, type Saying } from '@/game/table/protocol';
import { CLOCKS, HIGHEST_TARGET, MOST_ROUNDS, type Settings } from '@/game/table/settings';
import { TITLE_SETS } from '@/game/table/title-names';

const LONGEST_PLAY = 13;

/** One line of what a person typed: no control characters, no halves of characters, and nothing that reorders its neighbours. */
export const typedLine = z.string().transform((text) =>
  text
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
    .trim()
    .normalize(),
);

const chair = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
const player = z.string().max(40);
const level = z.enum(BOT_LEVELS);
const decision = z.string().regex(/^[\w:.]{1,40}$/);
const cards = z.array(z.string().max(5).refine(isPlainCard, 'Not a card')).max(LONGEST_PLAY);

const options = OPTION_NAMES.map((name) => [name, z.literal(choicesOf(name).map((choice) => choice.value))]);

export const rulesSchema = z.object(Object.fromEntries(options)) as unknown as z.ZodType<Rules>;

export const settingsSchema: z.ZodType<Settings> = z.object({
  visibility: z.enum(['public', 'link']),
  rated: z.boolean(),
  preset: z.enum(PRESET_NAMES),
  rules: rulesSchema,
  seats: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
  length: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('rounds'), rounds: z.int().min(1).max(MOST_ROUNDS) }),
    z.object({ kind: z.literal('target'), points: z.int().min(1).max(HIGHEST_TARGET) }),
    z.object({ kind: z.literal('open') }),
  ]),
  scoring: z.enum(['points', 'titles']),
  titleSet: z.enum(TITLE_SETS),
  clock: z.literal(CLOCKS),
  decree: z.boolean(),
  formalAddress: z.boolean(),
  tracker: z.boolean(),
  spectators: z.boolean(),
});

const decree = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({
    kind: z.literal('option'),
    option: z.enum(DECREE_OPTIONS),
    value: z.union([z.string().max(40), z.boolean()]),
  }),
  z.object({ kind: z.literal('proclamation'), text: typedLine }),
]);

/** The only moves that a client can make. Fields that are not named here, such as a player's id, are dropped. */
export const actionSchema = z.object({
  type: z.literal('MAKE_MOVE'),
  payload: z.discriminatedUnion('type', [
    z.object({ type: z.enum(['play', 'give']), args: z.tuple([z.object({ decision, cards })]) }),
    z.object({ type: z.literal('pass'), args: z.tuple([z.object({ decision })]) }),
    z.object({ type: z.literal('decree'), args: z.tuple([z.object({ decision, decree })]) }),
  ]),
});

export const requestSchema: z.ZodType<Request> = z.discriminatedUnion('name', [
  z.object({ name: z.literal('sit'), chair: chair.optional() }),
  z.object({ name: z.enum(['leave', 'comeBack', 'ready', 'start']) }),
  z.object({ name: z.literal('sitOut'), sittingOut: z.boolean() }),
  z.object({ name: z.literal('addBot'), level, chair: chair.optional() }),
  z.object({ name: z.literal('removeBot'), chair }),
  z.object({ name: z.literal('setBotLevel'), chair, level }),
  z.object({ name: z.enum(['removePlayer', 'handToBot']), player }),
  z.object({ name: z.literal('callLastRound'), called: z.boolean() }),
  z.object({ name: z.literal('changeSettings'), settings: settingsSchema }),
]);

export const sayingSchema: z.ZodType<Saying> = z.union([
  z.object({
    text: typedLine.pipe(
      z.string().min(1, 'Type a message').max(LONGEST_CHAT_LINE, `At most ${LONGEST_CHAT_LINE} characters`),
    ),
  }),
  z.object({ reaction: z.enum(REACTIONS) }),
]);

/** The value, or a refusal that names the field and the cause. */
export function readWith<Value>(schema: z.ZodType<Value>, given: unknown): Value | Refusal {
  const { success, data, error } = schema.safeParse(given);
  if (success) return data;

  const [{ path, message }] = error.issues;

  return refuse('malformed', path.length === 0 ? `${message}.` : `${path.join('.')}: ${message}.`);
}
