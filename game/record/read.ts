import { type Card, heldAs, without } from '../cards';
import { isRefusal, refuse, type Refusal } from '../refusal';
import { type Deal, packFor } from '../round/deal';
import { pairingsOf } from '../round/exchange';
import type { Seat } from '../round/position';
import type { PresetName } from '../rules/presets';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/rules';
import { readCards } from './notation';
import { readRules, shown, spells } from './read-rules';
import { RECORD_FORMAT } from './record';

/** Eight players with two decks, written out with indentation, need far less. */
export const MAX_RECORD_LENGTH = 100_000;

/** Reading this much of a file is enough to tell that it is too long. */
export const MAX_RECORD_BYTES = 4 * MAX_RECORD_LENGTH;

/** A valid record, whose actions have yet to be read and judged. */
export interface ReadRecord {
  preset: PresetName;
  players: string[];
  deal: Deal;
  actions: unknown[];
}

function invalid(field: string, cause: string): Refusal {
  return refuse('invalid-record', `${field}: ${cause}`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function readSeat(value: unknown, players: number): Seat | undefined {
  return [...Array(players).keys()].find((seat) => spells(value, seat));
}

function readFinishingOrder(value: unknown, players: number): Seat[] | undefined {
  if (!Array.isArray(value) || value.length !== players) return undefined;

  const order = value.flatMap((seat) => readSeat(seat, players) ?? []);

  return new Set(order).size === players ? order : undefined;
}

function readHands(value: unknown, players: number): Card[][] | Refusal {
  if (!isTextList(value)) return invalid('hands', 'must be a list of texts such as "5D 5H KC".');
  if (value.length !== players) return invalid('hands', `there are ${value.length} for ${players} players.`);

  const hands: Card[][] = [];

  for (const [seat, text] of value.entries()) {
    const hand = readCards(text);
    if (isRefusal(hand)) return invalid(`hands[${seat}]`, hand.reason);
    if (hand.length === 0) return invalid(`hands[${seat}]`, 'a hand needs at least one card.');
    if (hand.some((card) => card !== heldAs(card))) {
      return invalid(`hands[${seat}]`, 'a joker in a hand is written JK.');
    }

    hands.push(hand);
  }

  return hands;
}

function refuseImpossible({ rules, hands, previous }: Deal): Refusal | null {
  const [extra] = without(hands.flat(), packFor(rules, hands.length));
  if (extra !== undefined) return invalid('hands', `${extra} appears more often than the pack holds it.`);

  const short = pairingsOf(rules, previous).find(({ payer, count }) => hands[payer].length <= count);

  return short ? invalid(`hands[${short.payer}]`, `must hold more than the tribute of ${short.count}.`) : null;
}

export function readRecord(value: unknown): ReadRecord | Refusal {
  if (!isObject(value)) return invalid('record', `must be a JSON object, not ${shown(value)}.`);

  const { format, players } = value;
  if (format === undefined) return invalid('format', `is missing; it must be "${RECORD_FORMAT}".`);
  if (!spells(format, RECORD_FORMAT)) return invalid('format', `${shown(format)} is not "${RECORD_FORMAT}".`);

  const ruleFields = value.rules ?? {};
  if (!isObject(ruleFields)) return invalid('rules', 'must be an object such as {"preset":"points"}.');

  const named = readRules(ruleFields);
  if (isRefusal(named)) return named;

  if (!isTextList(players)) return invalid('players', 'must be a list of names.');
  if (players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
    return invalid('players', `there are ${players.length}; a round takes ${MIN_PLAYERS} to ${MAX_PLAYERS}.`);
  }

  const seats = `from 0 to ${players.length - 1}`;
  const isFirstRound = (value.previous ?? null) === null;
  const previous = isFirstRound ? null : readFinishingOrder(value.previous, players.length);
  if (previous === undefined) return invalid('previous', `must list each seat ${seats} once.`);

  const dealer = readSeat(value.dealer ?? 0, players.length);
  if (dealer === undefined) return invalid('dealer', `${shown(value.dealer)} is not a seat ${seats}.`);

  const hands = readHands(value.hands, players.length);
  if (isRefusal(hands)) return hands;

  const actions = value.actions ?? [];
  if (!Array.isArray(actions)) return invalid('actions', 'must be a list such as ["2 play QH", "3 pass"].');

  const deal = { rules: named.rules, hands, previous, dealer };

  return refuseImpossible(deal) ?? { preset: named.preset, players, deal, actions };
}

export function parseRecord(text: string): ReadRecord | Refusal {
  if (text.length > MAX_RECORD_LENGTH) {
    return invalid('record', `is longer than ${MAX_RECORD_LENGTH.toLocaleString('en')} characters.`);
  }
  if (text.trim() === '') return invalid('record', 'is empty.');

  let value: unknown;

  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    return invalid('record', `is not JSON (${(error as SyntaxError).message}).`);
  }

  return readRecord(value);
}
