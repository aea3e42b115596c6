import type { Game, LongFormMove, PhaseConfig, Plugin, TurnConfig } from 'boardgame.io';
import { ActivePlayers, GameMethod, INVALID_MOVE } from 'boardgame.io/core';
import { isRefusal } from '../refusal';
import { awaitedDecisions } from './decisions';
import { applyMove, HOUSE, HOUSE_MOVES, type Move, type MoveName } from './moves';
import { defaultSettings } from './settings';
import { newTable, type Phase, type Table } from './table';
import { tableViewOf } from './view';

export const GAME_NAME = 'president';

/** Eight chairs and the house. */
export const MATCH_PLAYERS = HOUSE + 1;

/**
 * The framework runs each move and hook on a draft of the state, which is slow to make and to read. The rules never
 * change a table in place, so a move is handed the table itself. This game has no hooks, so they are skipped.
 */
const withoutDrafts: Plugin = {
  name: 'table',
  fnWrap: (run, method) => {
    if (method !== GameMethod.MOVE) return ({ G }) => G;

    return (context, ...args) => run({ ...context, table: context.G }, ...args);
  },
};

function thinMove(name: MoveName): LongFormMove<Table> {
  return {
    move({ table, playerID }, args: unknown) {
      const next = applyMove(table as Table, { name, args, player: Number(playerID) } as Move);

      // The framework walks through all of a state, to freeze it, unless the top is frozen already.
      return isRefusal(next) ? INVALID_MOVE : Object.freeze(next);
    },
    // A client holds only a view, on which no move can run.
    client: false,
    // A move names the decision that it answers, which is a better guard than the state's number.
    ignoreStaleStateID: true,
    // The framework would count the move in place, and so change a state that has been sent already.
    noLimit: true,
  };
}

function currentPlayer(table: Table): number {
  return awaitedDecisions(table)[0]?.chair ?? HOUSE;
}

/** All nine are active, because the rules check the turn. The framework's turn follows the table. */
const turn: TurnConfig<Table> = {
  activePlayers: ActivePlayers.ALL,
  order: { first: ({ G }) => currentPlayer(G), next: ({ G }) => currentPlayer(G) },
  endIf: ({ G, ctx }) => String(currentPlayer(G)) !== ctx.currentPlayer,
};

function phase(name: Phase, chairMoves: MoveName[] = []): PhaseConfig<Table> {
  const names = [...chairMoves, ...(Object.keys(HOUSE_MOVES) as MoveName[])];

  return {
    start: name === 'gathering',
    moves: Object.fromEntries(names.map((move) => [move, thinMove(move)])),
    turn: { ...turn },
    endIf: ({ G }) => G.phase !== name,
    next: ({ G }) => G.phase,
  };
}

export const President: Game<Table, Record<string, unknown>, Table> = {
  name: GAME_NAME,
  minPlayers: MATCH_PLAYERS,
  maxPlayers: MATCH_PLAYERS,
  disableUndo: true,
  plugins: [withoutDrafts],
  // The house is handed a shuffled pack, so the random plugin is never used, and its seed is no secret.
  seed: 0,
  events: {
    endGame: false,
    endPhase: false,
    endTurn: false,
    setPhase: false,
    endStage: false,
    setStage: false,
    pass: false,
    setActivePlayers: false,
  },

  setup: (_context, table) => table ?? newTable(defaultSettings()),

  phases: {
    gathering: phase('gathering'),
    decree: phase('decree', ['decree']),
    exchange: phase('exchange', ['give']),
    play: phase('play', ['play', 'pass']),
    between: phase('between'),
    over: phase('over'),
  },

  playerView({ G, playerID }) {
    const chair = Number(playerID ?? HOUSE);

    return tableViewOf(G, G.chairs[chair] ? chair : null);
  },
};
