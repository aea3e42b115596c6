import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import { expect, test } from 'vitest';
import { lowest } from '@/game/bots/lowest';
import { seededRandom, shuffled } from '@/game/random';
import { packFor } from '@/game/round/deal';
import type { SeatView } from '@/game/round/view';
import { MATCH_PLAYERS, President } from '@/game/table/definition';
import { HOUSE } from '@/game/table/moves';
import { defaultSettings } from '@/game/table/settings';
import type { TableView } from '@/game/table/view';
import { identity } from '../support/tables';

const NAMES = ['Ann', 'Ben', 'Cat', 'Dan'];

test('a series is played through the stock client, whose phase and player follow the table', () => {
  const multiplayer = Local();
  const connect = (player?: number) => {
    const client = Client({
      game: President,
      numPlayers: MATCH_PLAYERS,
      multiplayer,
      playerID: player?.toString(),
      debug: false,
    });
    client.start();

    return client;
  };
  const house = connect(HOUSE);
  const spectator = connect();
  const players = NAMES.map((_, chair) => connect(chair));
  const viewOf = (client: typeof house) => client.getState()!.G as unknown as TableView;

  const settings = { ...defaultSettings('social-class'), length: { kind: 'rounds', rounds: 2 }, decree: true };
  for (const name of NAMES) house.moves.sit({ identity: identity(name) });
  house.moves.changeSettings({ asker: 'Ann', settings });

  const phases = [house.getState()!.ctx.phase];
  house.moves.start({ asker: 'Ann', seriesId: 'series' });

  for (let deals = 0; phases.at(-1) !== 'over';) {
    const { phase, decisions } = viewOf(spectator);
    const { ctx } = spectator.getState()!;
    if (phases.at(-1) !== ctx.phase) phases.push(ctx.phase);

    expect(ctx.phase).toBe(phase);
    expect(ctx.currentPlayer).toBe(String(decisions[0]?.chair ?? HOUSE));
    expect(viewOf(spectator).dealt?.round.hand ?? []).toEqual([]);
    expect(viewOf(house).dealt?.round.hand ?? []).toEqual([]);

    // The last decision, so that the two givers answer out of the framework's turn.
    const decision = decisions.at(-1);

    if (decision?.kind === 'decree') {
      players[decision.chair].moves.decree({
        decision: decision.key,
        decree: { kind: 'option', option: 'eightCut', value: true },
      });
    } else if (decision !== undefined) {
      const player = players[decision.chair];
      const { verb, cards } = lowest(viewOf(player).dealt!.round as SeatView);
      player.moves[verb]({ decision: decision.key, cards });
    } else if (phase === 'between' && deals === 1) {
      house.moves.openDecree({});
    } else if (phase !== 'over') {
      deals++;
      house.moves.deal({
        deal: deals,
        roundId: `round-${deals}`,
        pack: shuffled(packFor(settings.rules, 4), seededRandom(deals)),
        dealer: 0,
      });
    }
  }

  expect(phases).toEqual(['gathering', 'between', 'play', 'between', 'decree', 'exchange', 'play', 'over']);
  expect(viewOf(spectator).dealt!.round.position.rules.eightCut).toBe(true);
  expect(viewOf(spectator).settings.rules.eightCut).toBe(false);
});
