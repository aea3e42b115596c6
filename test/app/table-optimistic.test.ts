import fc from 'fast-check';
import { expect, it } from 'vitest';
import { foresee, type Sent } from '@/app/_table/optimistic';
import { seededRandom } from '@/game/random';
import { splitAction } from '@/game/round/action';
import type { Round } from '@/game/round/round';
import { viewOf } from '@/game/round/view';
import { anyDeal, playAtRandom } from '../support/rounds';
import { after, setUp } from './table-support';

function sending(round: Round, line: string): Sent {
  const action = splitAction(line);

  return { action, actions: viewOf(round, action.seat).actions.length, trick: round.position.trick.number };
}

it('foresees the very view that the server will send, and lets go once that arrives', () => {
  const property = fc.property(anyDeal, ({ deal, seed }) => {
    const rounds = playAtRandom(deal, seededRandom(seed));

    rounds.slice(1).forEach((next, index) => {
      const sent = sending(rounds[index], next.actions.at(-1)!);
      const { seat } = sent.action;

      expect(foresee(viewOf(rounds[index], seat), sent)).toEqual(viewOf(next, seat));
      expect(foresee(viewOf(next, seat), sent)).toBeNull();
    });
  });

  fc.assert(property, { numRuns: 25 });
});

it('keeps a completion pending through a pass, and gives the cards back after another play', () => {
  const round = after(setUp(['9C 9D 3C', 'KC KD 4C', '5C', '9H 9S 6C'], { completion: 'any-time' }), '0 play 9C 9D');
  const slap = sending(round, '3 play 9H 9S');

  expect(foresee(viewOf(after(round, '1 pass'), 3), slap)?.hand).toEqual(['6C']);
  expect(foresee(viewOf(after(round, '1 play KC KD'), 3), slap)).toBeNull();
});

it('keeps a gift pending while the other trade is made', () => {
  const round = setUp(['3C 4C', '5C 6C', '7C 8C', '9C TC JC'], { viceTradeFrom: 4 }, [0, 1, 2, 3]);

  expect(foresee(viewOf(after(round, '1 give 5C'), 0), sending(round, '0 give 3C 4C'))?.position.givers).toEqual([]);
});
