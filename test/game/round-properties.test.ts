import fc from 'fast-check';
import { expect, test } from 'vitest';
import { heldAs, sortCards, without } from '@/game/cards';
import { type Random, seededRandom, shuffled } from '@/game/random';
import { check } from '@/game/record/check';
import { parseRecord } from '@/game/record/read';
import { writeRecord } from '@/game/record/record';
import { isRefusal } from '@/game/refusal';
import { packFor } from '@/game/round/deal';
import { historyOf } from '@/game/round/history';
import { judgePlay } from '@/game/round/judge';
import { cardsIn } from '@/game/round/action';
import { couldPlayFrom, legalPlays } from '@/game/round/legal-plays';
import { awaited } from '@/game/round/position';
import { plainlyCannotPlay, unplayedCards } from '@/game/round/public-facts';
import { handOf, type Round } from '@/game/round/round';
import { resultOf } from '@/game/round/titles';
import { spectatorViewOf, viewOf } from '@/game/round/view';
import { anyDeal, playAtRandom } from '../support/rounds';

function forAnyRound(numRuns: number, assert: (rounds: Round[], random: Random) => void) {
  const property = fc.property(anyDeal, ({ deal, seed }) => {
    const random = seededRandom(seed);
    assert(playAtRandom(deal, random), random);
  });

  fc.assert(property, { numRuns });
}

test('every round ends with each seat in one place, and the points sum to nothing', () => {
  forAnyRound(300, (rounds) => {
    const { position } = rounds.at(-1)!;
    const { order, points } = resultOf(position);

    expect(order.toSorted()).toEqual([...position.counts.keys()]);
    expect(points.reduce((sum, value) => sum + value)).toBe(0);
  });
});

test('every card exists exactly once, and the counts tell the truth', () => {
  forAnyRound(60, (rounds) => {
    for (const round of rounds) {
      const { rules, counts } = round.position;
      const cards = [...round.hands.flat(), ...cardsIn(spectatorViewOf(round).actions).map(heldAs)];

      expect(sortCards(cards).join()).toBe(sortCards(packFor(rules, counts.length)).join());
      expect(counts).toEqual(counts.map((_, seat) => handOf(round, seat).length));
    }
  });
});

test('a record replays to the live result', () => {
  forAnyRound(100, (rounds) => {
    const round = rounds.at(-1)!;
    const record = writeRecord(
      round,
      round.hands.map((_, seat) => `Seat ${seat}`),
      'points',
    );

    expect(check(parseRecord(JSON.stringify(record)))).toEqual({ ok: true, over: true, ...resultOf(round.position) });
  });
});

test('the public history leads to the live position', () => {
  forAnyRound(100, (rounds) => {
    const round = rounds.at(-1)!;

    expect(historyOf(spectatorViewOf(round)).at(-1)!.after).toEqual(round.position);
  });
});

/** The same round with every card that the viewer may not see dealt afresh. */
function withOtherSecrets(round: Round, viewer: number | null, random: Random): Round {
  const redeal = (hands: string[][], keep: (card: string) => boolean) => {
    const hidden = (card: string, seat: number) => seat !== viewer && !keep(card);
    const pool = shuffled(
      hands.flatMap((hand, seat) => hand.filter((card) => hidden(card, seat))),
      random,
    );

    return hands.map((hand, seat) => hand.map((card) => (hidden(card, seat) ? pool.pop()! : card)));
  };
  const isSide = (trade: Round['trades'][number]) => trade.payer === viewer || trade.receiver === viewer;
  const trades = round.trades.map((trade) =>
    isSide(trade) ? trade : { ...trade, tribute: ['??'], gift: trade.gift && ['??'] },
  );

  return {
    ...round,
    trades,
    hands: redeal(round.hands, () => false),
    // Who was dealt the card that leads is public.
    dealt: redeal(round.dealt, (card) => card === '3C' || card === '3D'),
    actions: round.actions.map((line) => line.replace(/give .*/, 'give ??')),
  };
}

test('no view depends on cards that its viewer may not see', () => {
  forAnyRound(60, (rounds, random) => {
    for (const round of rounds.filter((_, index) => index < 4 || random(8) === 0)) {
      const seat = random(round.hands.length);

      expect(viewOf(withOtherSecrets(round, seat, random), seat)).toEqual(viewOf(round, seat));
      expect(spectatorViewOf(withOtherSecrets(round, null, random))).toEqual(spectatorViewOf(round));
    }
  });
});

test('any cards that the judge accepts are among the legal plays', () => {
  forAnyRound(40, (rounds, random) => {
    for (const round of rounds.slice(0, -1)) {
      const [seat] = awaited(round.position);
      const hand = handOf(round, seat);
      const start = random(hand.length);
      const cards = hand.slice(start, start + 1 + random(4));
      const listed = legalPlays(round.position, seat, hand).some((play) => play.cards.join() === cards.join());

      expect(!isRefusal(judgePlay(round.position, seat, hand, cards))).toBe(listed);
    }
  });
});

test('the table passes for a player exactly when no hand of unplayed cards could answer', () => {
  let plain = 0;

  forAnyRound(30, (rounds, random) => {
    for (const round of rounds.filter(
      ({ position }) => position.trick.plays.length > 0 && awaited(position).length > 0,
    )) {
      const { position } = round;
      const [seat] = awaited(position);
      const unplayed = unplayedCards(spectatorViewOf(round));
      const some = without(unplayed, shuffled(unplayed, random).slice(20));
      const fitting = legalPlays(position, seat, some).filter((play) => play.cards.length <= position.counts[seat]);

      expect(couldPlayFrom(position, seat, some)).toBe(fitting.length > 0);

      if (!plainlyCannotPlay(spectatorViewOf(round), seat)) continue;
      plain++;
      expect(legalPlays(position, seat, handOf(round, seat))).toEqual([]);
    }
  });

  expect(plain).toBeGreaterThan(50);
});
