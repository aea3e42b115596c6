import { MIN_PLAYERS } from '../../rules/rules';
import { type Board, nextAmong } from '../model/board';
import type { Hand } from '../model/hand';
import { BAG_SIZES, lowestBit, PASS } from '../model/move';
import { Features } from '../policy/network';
import { classesBy, reading } from '../policy/reading';
import { TWOS } from '../policy/situation';
import { TABLE } from './feature-tables';

const { min } = Math;

/** By a number of cards, from 1. */
const LENGTH = classesBy([1, 2, 3, 4, 5, 6, 8, 10]);

/** Filled by `describeTable`. */
export const tableFeatures = new Features();

/** By suit: the ranks that the seat in turn holds, and those that it has not seen. Filled by `describeTable`. */
export const heldBySuit = new Int32Array(4);
export const unseenBySuit = new Int32Array(4);

function noteOpponents(board: Board): void {
  const { turn, holders, counts, waiting, pile, owner } = board;
  let seat = turn;

  for (let later = reading.opponents - 1, sooner = 0; later >= 0; later--, sooner++) {
    seat = nextAmong(board, holders, seat);

    const slot = later === 0 && sooner > 0 ? 3 : min(sooner, 2);
    const status = pile !== PASS && seat === owner ? 2 : 1 - ((waiting >> seat) & 1);

    tableFeatures.note(TABLE.opponent, slot, LENGTH[counts[seat]], status);
  }
}

function noteUnseen({ unplayed }: Board, hand: Hand): void {
  let cutters = 0;
  let fours = 0;

  for (let left = unplayed.ranks; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);
    const cards = BAG_SIZES[unplayed.bags[rank] - hand.bags[rank]];

    cutters += cards * ((reading.cutting >> rank) & 1);
    fours += Number(cards + reading.unseenJokers >= 4);
  }

  tableFeatures.note(TABLE.unseen, min(reading.unseenJokers, 2), min(cutters, 3), min((fours + 1) >> 1, 3));
}

function sortBySuit({ unplayed }: Board, hand: Hand): void {
  for (let suit = 0; suit < 4; suit++) heldBySuit[suit] = unseenBySuit[suit] = 0;

  for (let left = unplayed.ranks; left !== 0; left &= left - 1) {
    const rank = lowestBit(left);
    const held = hand.bags[rank];
    const unseen = unplayed.bags[rank] - held;

    for (let suit = 0; suit < 4; suit++) {
      heldBySuit[suit] |= (((held | (held >> 1)) >> (2 * suit)) & 1) << rank;
      unseenBySuit[suit] |= (((unseen | (unseen >> 1)) >> (2 * suit)) & 1) << rank;
    }
  }
}

/** For the seat in turn, after the policy has read its hand. */
export function describeTable(board: Board, hand: Hand): void {
  const { rules, president } = board.setup;
  tableFeatures.length = 0;

  noteOpponents(board);
  noteUnseen(board, hand);
  if (rules.runs || rules.suitLock) sortBySuit(board, hand);

  tableFeatures.note(TABLE.stakes, board.counts.length - MIN_PLAYERS, board.outs);
  tableFeatures.note(
    TABLE.rules,
    TWOS[rules.twos],
    Number(rules.pass === 'sits-out'),
    Number(rules.equal !== 'illegal'),
  );
  tableFeatures.note(
    TABLE.options,
    Number(rules.runs),
    Number(rules.suitLock),
    Number(rules.revolution === 'any-four'),
  );
  if (rules.downfall && board.outs === 0 && president >= 0) {
    tableFeatures.note(TABLE.downfall, Number(board.turn === president));
  }
}
