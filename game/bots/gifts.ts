import { EIGHT, JOKER_RANK, type Rank, THREE } from '../cards';
import type { Rules } from '../rules/rules';
import { SPADE_THREE } from './model/advance';
import { addCards, copyHand, countOf, type Hand, removeCards, suitsInRuns } from './model/hand';
import { commonCards, copiesIn, type Move, setMove, SUIT_BAGS, suitsIn } from './model/move';

/** Roughly the points that a lone card of each rank is worth to its holder, from the 3 to the joker. */
const WORTH_ALONE = [-0.42, -0.36, -0.3, -0.25, -0.2, -0.15, -0.1, -0.05, 0, 0.08, 0.18, 0.35, 0.6, 0.9];

const WORTH = {
  /** The least for each further card of a rank: it goes out with the first, and makes the set harder to beat. */
  companion: 0.08,
  eightThatCuts: 0.3,
  powerfulFour: 0.2,
  placeInRun: 0.35,
  spadeThree: 0.2,
};

/** Only so many of a hand's lowest ranks are thought of as gifts. */
const RANKS_CONSIDERED = 7;

export interface Gift {
  /** Singles. */
  cards: Move[];
  /** The worth of the hand left, to compare with the other gifts. */
  worth: number;
}

function worthOfRank(hand: Hand, rank: Rank, rules: Rules): number {
  const held = countOf(hand, rank);
  if (held === 0) return 0;

  const alone = rank === EIGHT && rules.eightCut ? WORTH.eightThatCuts : WORTH_ALONE[rank];
  const powerful = held >= 4 && rules.bombs !== 'off';
  const inRun = rules.runs && rank !== JOKER_RANK && (hand.bags[rank] & suitsInRuns(hand, rank)) !== 0;

  return (
    alone +
    (held - 1) * Math.max(alone, WORTH.companion) +
    (powerful ? WORTH.powerfulFour : 0) +
    (inRun ? WORTH.placeInRun : 0)
  );
}

function worthOfHand(hand: Hand, rules: Rules): number {
  const guardsJoker = rules.spadeThree && rules.jokers > 0 && commonCards(hand.bags[THREE], suitsIn(SPADE_THREE)) !== 0;
  let worth = guardsJoker ? WORTH.spadeThree : 0;

  for (let rank = THREE; rank <= JOKER_RANK; rank++) worth += worthOfRank(hand, rank, rules);

  return worth;
}

/** The card of this rank that is missed least: one outside a run, and a spade last. */
function spareCard(hand: Hand, rank: Rank, rules: Rules): Move {
  if (rank === JOKER_RANK) return setMove(rank, 0, 1);

  const bag = hand.bags[rank];
  const loose = rules.runs ? bag & ~suitsInRuns(hand, rank) : bag;
  const suit = SUIT_BAGS.findIndex((_, index) => copiesIn(loose || bag, index) > 0);

  return setMove(rank, SUIT_BAGS[suit], 0);
}

/** The ways to give back so many cards, the best first. */
export function giftsFrom(held: Hand, count: number, rules: Rules): Gift[] {
  const hand = copyHand(held);
  const ranks = [...WORTH_ALONE.keys()].filter((rank) => countOf(hand, rank) > 0).slice(0, RANKS_CONSIDERED);
  const gifts: Gift[] = [];

  function extend(cards: Move[], from: number): void {
    for (let index = from; index < ranks.length; index++) {
      if (countOf(hand, ranks[index]) === 0) continue;

      const card = spareCard(hand, ranks[index], rules);
      removeCards(hand, card);

      if (cards.length + 1 < count) extend([...cards, card], index);
      else gifts.push({ cards: [...cards, card], worth: worthOfHand(hand, rules) });

      addCards(hand, card);
    }
  }

  extend([], 0);

  return gifts.sort((a, b) => b.worth - a.worth);
}
