import { JOKER_RANK, strengthOf, THREE, TWO } from '../../cards';
import { gradeOfPlay, outlook, strongGroups, tallyAfter, unbeatableGroups, weakGroups } from '../instinct/outlook';
import { cuts, isFoul, startsRevolution } from '../model/advance';
import { type Board, foulRanks, revolutionGain } from '../model/board';
import { type Hand, ranksUsedUp } from '../model/hand';
import { listed } from '../model/list-moves';
import { countBits, isRun, jokersIn, type Move, naturalRanksIn, PASS, rankIn, sizeOf } from '../model/move';

/** What Normal holds against a move, where each step up in rank costs 1. It makes the cheapest. */
const COST = {
  goingOut: -1000,
  sureRunOut: -100,
  /** For each rank that the play leaves in pieces, by how easily the play is beaten. */
  splitByGrade: 5,
  jokerAsWild: 8,
  /** For each rank beyond the first that a run clears from the hand. */
  rankCleared: -4,
  /** For each weak group that would be left with no unbeatable one to win it the lead. */
  spendingUnbeatable: 2,
  /** For a lead of as many cards as an opponent has left. */
  lettingOut: 6,
  /** For each low rank more than high ones that a revolution would turn round. */
  revolution: -3,
  passOnPile: 15,
  /** Off the cost of a pass, for each weak group still to be shed. */
  patience: 1,
  /** On the cost of a pass, when an opponent is down to two cards. */
  urgency: 3,
  passOnLead: 80,
  /** Leaving nothing but cards that would be a foul. */
  trapped: 200,
  foul: 1000,
};

function isTrapped({ setting, revolution }: Board, ranksLeft: number): boolean {
  return setting.rules.foulFinish && (ranksLeft & ~foulRanks(setting.rules, revolution ? THREE : TWO)) === 0;
}

function costOfControl(tally: number): number {
  const beatable = weakGroups(tally) + strongGroups(tally);
  if (beatable <= 1) return COST.sureRunOut;

  return COST.spendingUnbeatable * Math.max(0, weakGroups(tally) - unbeatableGroups(tally));
}

function costOfPassing(): number {
  return COST.passOnPile - weakGroups(outlook.tally) * COST.patience + (outlook.shortestHand <= 2 ? COST.urgency : 0);
}

function costOf(board: Board, hand: Hand, move: Move): number {
  if (move === PASS) return board.pile === PASS ? COST.passOnLead : costOfPassing();
  if (sizeOf(move) === board.counts[board.turn]) return isFoul(board, board.turn, move) ? COST.foul : COST.goingOut;

  const grade = gradeOfPlay(move);
  const usedUp = ranksUsedUp(hand, move);
  let cost = strengthOf(rankIn(move), board.revolution);

  cost += countBits(naturalRanksIn(move) & ~usedUp) * (1 + grade * COST.splitByGrade);
  if (rankIn(move) !== JOKER_RANK) cost += jokersIn(move) * COST.jokerAsWild;
  if (isRun(move)) cost += (countBits(usedUp) - 1) * COST.rankCleared;
  if (grade === 0 || cuts(board, move)) cost += costOfControl(tallyAfter(hand, move));
  if (board.pile === PASS && sizeOf(move) === outlook.shortestHand && grade > 0) cost += COST.lettingOut;
  if (startsRevolution(board, move)) cost += revolutionGain(board, hand.ranks & ~usedUp) * COST.revolution;

  return isTrapped(board, hand.ranks & ~usedUp) ? cost + COST.trapped : cost;
}

/** Of the `listed` moves, after a `survey`: Normal's. It plays low, keeps sets whole, saves its best cards and sees a sure run-out. */
export function steadyMove(board: Board, hand: Hand, count: number): Move {
  let best = PASS;
  let least = Infinity;

  for (let index = 0; index < count; index++) {
    const cost = costOf(board, hand, listed[index]);

    if (cost < least) {
      best = listed[index];
      least = cost;
    }
  }

  return best;
}
