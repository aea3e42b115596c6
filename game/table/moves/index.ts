import { refuse, type Refusal } from '../../refusal';
import type { Chair, Table } from '../table';
import { deal, openDecree, start } from './dealing';
import { addBot, callLastRound, changeSettings, handToBot, removeBot, removePlayer, setBotLevel } from './hosting';
import { attend, close, forfeit, forget, rename, restartClocks } from './housekeeping';
import { decree, give, pass, play } from './playing';
import { comeBack, leave, ready, sit, sitOut } from './seating';

/** The ninth boardgame.io player, which no client can be. */
export const HOUSE = 8;

export const CHAIR_MOVES = { play, pass, give, decree };

export const HOUSE_MOVES = {
  sit,
  leave,
  sitOut,
  comeBack,
  ready,
  addBot,
  removeBot,
  setBotLevel,
  removePlayer,
  handToBot,
  callLastRound,
  changeSettings,
  start,
  openDecree,
  deal,
  attend,
  restartClocks,
  rename,
  forget,
  forfeit,
  close,
};

type Moves = typeof CHAIR_MOVES & typeof HOUSE_MOVES;

export type MoveName = keyof Moves;

export type ArgsOf<Name extends MoveName> =
  Parameters<Moves[Name]> extends [Table] ? object : Parameters<Moves[Name]>[1];

/** A move of a chair or of the house. */
export type Move = { [Name in MoveName]: { name: Name; args: ArgsOf<Name>; player: Chair } }[MoveName];

export function houseMove<Name extends keyof typeof HOUSE_MOVES>(name: Name, args: ArgsOf<Name>): Move {
  return { name, args, player: HOUSE } as Move;
}

type AnyMove = (table: Table, args: unknown, chair: Chair) => Table | Refusal;

/** The table after a move, or why not. A move that changes nothing may give back the same table. */
export function applyMove(table: Table, { name, args, player }: Move): Table | Refusal {
  const moves = player === HOUSE ? HOUSE_MOVES : CHAIR_MOVES;
  if (!Object.hasOwn(moves, name)) return refuse('unknown-move', 'There is no such move.');
  if (table.closed && name !== 'forget') return refuse('closed', 'This table is closed.');

  return (moves as Record<string, AnyMove>)[name](table, args, player);
}
