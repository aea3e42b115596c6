import type { Card } from '../../cards';
import type { StandIn } from '../../record/record';
import { isRefusal, refuse, type Refusal } from '../../refusal';
import type { Action } from '../../round/action';
import { readPlay, specialPlayFor } from '../../round/judge';
import { isOver } from '../../round/position';
import { act } from '../../round/round';
import { DECREE_OPTIONS, findChoice } from '../../rules/catalogue';
import { type Decision, decisionsOf, seatOf } from '../decisions';
import type { Chair, Dealt, Decree, Table } from '../table';
import { editPerson } from './edits';
import { scoreRound } from './scoring';

const MISSES_BEFORE_BOT = 2;

export const LONGEST_PROCLAMATION = 120;

/** Who made a move: its player, the turn clock, a bot, or the table passing for someone who plainly cannot play. */
export type Mover = 'player' | 'clock' | 'bot' | 'table';

export interface Answer {
  /** The key of the decision answered. */
  decision: string;
  by?: Mover;
}

function findDecision(table: Table, chair: Chair, key: string): Decision | Refusal {
  const decision = decisionsOf(table, chair).find((open) => open.key === key);
  if (decision !== undefined) return decision;

  return key.includes(':completion')
    ? refuse('stale', 'Someone was quicker. You keep your cards.')
    : refuse('stale', 'The table has moved on, so that move was not made.');
}

function noteMover(table: Table, chair: Chair, by: Mover): Table {
  const person = table.chairs[chair];
  if (person?.kind !== 'person') return table;

  if (by === 'clock') {
    const misses = person.misses + 1;

    return editPerson(table, person.id, { misses, minded: misses >= MISSES_BEFORE_BOT });
  }

  return by === 'player' && (person.misses > 0 || person.minded)
    ? editPerson(table, person.id, { misses: 0, minded: false })
    : table;
}

function standInsAfter(dealt: Dealt, seat: number, by: Mover): StandIn[] {
  const isPersonsHand = dealt.players[seat].level === null;
  if (!isPersonsHand || by === 'player' || by === 'table') return dealt.standIns;

  return [...dealt.standIns, { action: dealt.round.actions.length, by }];
}

function isCompletion({ round }: Dealt, { seat, cards }: Action): boolean {
  const play = readPlay(cards, round.position.rules);

  return play !== null && specialPlayFor(round.position, seat, play)?.outOfTurn === true;
}

function answer(
  table: Table,
  chair: Chair,
  { decision: key, by = 'player' }: Answer,
  move: Omit<Action, 'seat'>,
): Table | Refusal {
  const decision = findDecision(table, chair, key);
  if (isRefusal(decision)) return decision;

  const { dealt, series } = table;
  const seat = seatOf(table, chair);
  if (dealt === null || series === null || seat === null) return refuse('not-dealt-in', 'You are not in this round.');

  const action = { ...move, seat };
  if (decision.kind === 'completion' && !isCompletion(dealt, action)) {
    return refuse('not-your-turn', 'Out of turn, you can only complete the four.');
  }

  const round = act(dealt.round, action);
  if (isRefusal(round)) return round;

  const nextDealt = { ...dealt, round, standIns: standInsAfter(dealt, seat, by) };
  const phase = round.position.givers.length > 0 ? 'exchange' : 'play';
  const next: Table = { ...noteMover(table, chair, by), phase, dealt: nextDealt };

  return isOver(round.position) ? scoreRound(next, series, nextDealt) : next;
}

export function play(table: Table, args: Answer & { cards: Card[] }, chair: Chair): Table | Refusal {
  return answer(table, chair, args, { verb: 'play', cards: args.cards });
}

export function pass(table: Table, args: Answer, chair: Chair): Table | Refusal {
  return answer(table, chair, args, { verb: 'pass', cards: [] });
}

export function give(table: Table, args: Answer & { cards: Card[] }, chair: Chair): Table | Refusal {
  return answer(table, chair, args, { verb: 'give', cards: args.cards });
}

function refuseDecree(made: Decree): Refusal | null {
  if (made.kind === 'option' && !(DECREE_OPTIONS.includes(made.option) && findChoice(made.option, made.value))) {
    return refuse('bad-decree', 'A decree can change only an option of play.');
  }
  if (made.kind === 'proclamation' && (made.text === '' || made.text.length > LONGEST_PROCLAMATION)) {
    return refuse('bad-decree', `A proclamation takes 1 to ${LONGEST_PROCLAMATION} characters.`);
  }

  return null;
}

export function decree(table: Table, args: Answer & { decree: Decree }, chair: Chair): Table | Refusal {
  const decision = findDecision(table, chair, args.decision);
  if (isRefusal(decision)) return decision;
  if (decision.kind !== 'decree') return refuse('stale', 'A decree is made before the deal.');

  return refuseDecree(args.decree) ?? { ...table, decree: args.decree };
}
