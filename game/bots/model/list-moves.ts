import { JOKER_RANK, type Rank, THREE, TWO } from '../../cards';
import { LONE_JOKER, SPADE_THREE } from './advance';
import { type Board, orderIsReversed, ranksAbove, topRankOn } from './board';
import { countOf, type Hand, ranksOfSuit, suitsInRuns } from './hand';
import {
  type Bag,
  BAG_SIZES,
  commonCards,
  copiesIn,
  countBits,
  isRun,
  kindOf,
  lowestBit,
  type Move,
  naturalRanksIn,
  PASS,
  rankIn,
  type Ranks,
  runMove,
  setMove,
  sizeOf,
  SUIT_BAGS,
  suitsIn,
} from './move';

const SHORTEST_RUN = 3;
const ALL_RANKS: Ranks = (1 << JOKER_RANK) - 1;

/** More than every set and run of the whole pack. */
export const MOST_MOVES = 512;

/** Filled by `listMoves`, and reused so that a playout allocates nothing. */
export const listed = new Int32Array(MOST_MOVES);
let length = 0;

function offer(move: Move): void {
  listed[length++] = move;
}

/** Takes from clubs up, which keeps the 3 of spades and opens with the 3 of clubs. */
function firstCards(bag: Bag, wanted: number): Bag {
  let taken = 0;

  for (let suit = 0; suit < 4 && BAG_SIZES[taken] < wanted; suit++) {
    taken += Math.min(copiesIn(bag, suit), wanted - BAG_SIZES[taken]) * SUIT_BAGS[suit];
  }

  return taken;
}

/** The set of this size that spends the fewest jokers and breaks the fewest runs, or `PASS` if there is none. */
function setFrom(board: Board, hand: Hand, rank: Rank, bag: Bag, size: number): Move {
  const held = BAG_SIZES[bag];
  if (held === 0 || held + hand.jokers < size) return PASS;
  if (held <= size) return setMove(rank, bag, size - held);

  const kept = board.setting.rules.runs && board.mustInclude === PASS ? bag & suitsInRuns(hand, rank) : 0;
  const loose = firstCards(bag - kept, size);

  return setMove(rank, loose + firstCards(kept, size - BAG_SIZES[loose]), 0);
}

function offerRuns(hand: Hand, starts: Ranks, least: number, most: number, lock: Bag): void {
  for (let suit = 0; suit < 4; suit++) {
    if (lock !== 0 && lock !== SUIT_BAGS[suit]) continue;

    const held = ranksOfSuit(hand, suit);
    if (countBits(held) + hand.jokers < least) continue;

    for (let left = starts; left !== 0; left &= left - 1) {
      const rank = lowestBit(left);

      for (let size = least; size <= most && rank + size - 1 <= TWO; size++) {
        const wild = (((1 << size) - 1) << rank) & ~held;
        if (countBits(wild) > hand.jokers) break;

        offer(runMove(rank, size, SUIT_BAGS[suit], wild));
      }
    }
  }
}

function keepOpenings({ mustInclude }: Board): void {
  const opens = (move: Move): boolean =>
    (naturalRanksIn(move) & naturalRanksIn(mustInclude)) !== 0 &&
    commonCards(suitsIn(move), suitsIn(mustInclude)) !== 0;
  const openings = listed.subarray(0, length).filter(opens);

  listed.set(openings);
  length = openings.length;
}

function offerLeads(board: Board, hand: Hand): void {
  const { rules } = board.setting;

  for (let left = hand.ranks; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);

    for (let size = countOf(hand, rank) + hand.jokers; size > 0; size--) {
      offer(setFrom(board, hand, rank, hand.bags[rank], size));
    }
  }

  for (let jokers = hand.jokers; jokers > 0; jokers--) offer(setMove(JOKER_RANK, 0, jokers));
  if (rules.runs) offerRuns(hand, ALL_RANKS, SHORTEST_RUN, JOKER_RANK, 0);
  if (rules.leaderMayPass && countBits(board.waiting) > 1) offer(PASS);
  if (board.mustInclude !== PASS) keepOpenings(board);
}

function offerOrdinary(board: Board, hand: Hand): void {
  const { pile, lock, duty } = board;
  const size = sizeOf(pile);
  const stronger = duty ? 0 : ranksAbove(rankIn(pile), orderIsReversed(board));
  if (isRun(pile)) return offerRuns(hand, stronger, size, size, lock);

  const equal = board.setting.rules.equal === 'illegal' ? 0 : 1 << rankIn(pile);

  for (let left = hand.ranks & (stronger | equal); left !== 0; left &= left - 1) {
    const rank = lowestBit(left);
    const move = setFrom(board, hand, rank, lock === 0 ? hand.bags[rank] : commonCards(hand.bags[rank], lock), size);

    if (move !== PASS) offer(move);
  }

  if (hand.jokers >= size && !duty && rankIn(pile) !== JOKER_RANK) offer(setMove(JOKER_RANK, 0, size));
}

function offerIfNew(move: Move): void {
  for (let index = 0; index < length; index++) {
    if (kindOf(listed[index]) === kindOf(move)) return;
  }

  if (move !== PASS) offer(move);
}

function offerBombs(board: Board, hand: Hand): void {
  const { pile } = board;
  const onSmallSet = !isRun(pile) && sizeOf(pile) < 4;
  const allowed = board.setting.rules.bombs === 'anything' ? onSmallSet || isRun(pile) : onSmallSet && sizeOf(pile) > 1;
  if (!allowed) return;

  for (let left = hand.ranks; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);

    for (let size = countOf(hand, rank) + hand.jokers; size >= 4; size--) {
      offer(setFrom(board, hand, rank, hand.bags[rank], size));
    }
  }
}

/** The set that completes the four on the pile, or `PASS`. */
export function completionFrom(board: Board, hand: Hand): Move {
  const rank = rankIn(board.pile);
  if (board.pile === PASS || isRun(board.pile) || rank === JOKER_RANK || board.row >= 4) return PASS;

  return setFrom(board, hand, rank, hand.bags[rank], 4 - board.row);
}

function offerSpecials(board: Board, hand: Hand): void {
  const { pile } = board;
  const { twos, bombs, spadeThree, completion } = board.setting.rules;
  const top = topRankOn(board);

  if (twos === 'trump' && rankIn(pile) !== JOKER_RANK) offerIfNew(setFrom(board, hand, top, hand.bags[top], 1));
  if (twos === 'pair-beats-single' && rankIn(pile) === top && sizeOf(pile) === 1) {
    offerIfNew(setFrom(board, hand, top, hand.bags[top], 2));
  }
  if (bombs !== 'off') offerBombs(board, hand);
  if (spadeThree && pile === LONE_JOKER && commonCards(hand.bags[THREE], suitsIn(SPADE_THREE)) !== 0) {
    offer(SPADE_THREE);
  }
  if (completion !== 'off') offerIfNew(completionFrom(board, hand));
}

/** Puts in `listed` a legal move of every shape, rank and size for the seat in turn, and says how many there are. */
export function listMoves(board: Board, hand: Hand): number {
  length = 0;

  if (board.pile === PASS) {
    offerLeads(board, hand);
  } else {
    offerOrdinary(board, hand);
    offerSpecials(board, hand);
    offer(PASS);
  }

  return length;
}
