import { fraction, type Random } from '../../random';
import { type Board, copyBoard, NOBODY } from '../model/board';
import { copyHand, type Hand } from '../model/hand';
import { countBits } from '../model/move';
import { expectedPoints, rateHands } from '../policy/outlook';
import { moveInStyle, type Style } from '../styles/styles';
import type { Candidate } from './candidates';
import { EndingSolver, isSmallOpenEnding } from './ending-solver';
import type { Evidence } from './evidence';
import { Guesser } from './guess';
import { lookAhead, type Strategy } from './playout';

/** A playout stops at the first trick that starts after so many moves, and the outlook says the rest. */
const HORIZON = 24;
/** An ending this small is solved in a playout. */
const MOST_CARDS_TO_SOLVE = 10;

/** A prior counts as this many playouts. */
const WEIGHT_OF_A_PRIOR = 15;
/** A candidate is dropped once it trails by this many points, divided by the root of the playouts. */
const DROP_MARGIN = 2.5;
const DEALS_BETWEEN_DROPS = 4;
/** Enough for the last few cards, where a playout takes next to no effort. */
const MOST_DEALS = 600;

/** Counted in moves. */
const EFFORT_OF_A_START = 2;
const EFFORT_OF_A_RATING = 1;

/** Plays candidates out on guessed deals. Its effort is counted in moves, not in time, so that a seed fixes the outcome. */
class Trials {
  private readonly guesser: Guesser;
  private readonly solver = new EndingSolver();
  private moves = 0;

  constructor(
    private readonly evidence: Evidence,
    private readonly random: Random,
  ) {
    this.guesser = new Guesser(evidence, random, Infinity);
  }

  get effort(): number {
    return this.moves + this.guesser.effort + this.solver.positions;
  }

  /** The points that each candidate earns on one and the same new deal, against the same opponents. */
  next(candidates: readonly Candidate[]): number[] {
    const { hands: dealt, styles } = this.guesser.next();
    const tempers = styles.map(() => fraction(this.random));
    const { temperature } = this.evidence.assumptions;
    const strategy: Strategy = (board, hand) =>
      moveInStyle(styles[board.turn], board, hand, tempers[board.turn], temperature);

    return candidates.map((candidate) => {
      const board = copyBoard(this.evidence.board);
      const hands = dealt.map(copyHand);

      candidate.make(board, hands);
      this.moves += EFFORT_OF_A_START + lookAhead(board, hands, strategy, this.evidence.view.seat, HORIZON);

      return this.pointsFrom(board, hands, styles);
    });
  }

  private pointsFrom(board: Board, hands: Hand[], styles: Style[]): number {
    const { seat } = this.evidence.view;

    if (board.places[seat] === NOBODY && board.counts[seat] > 0) {
      if (isSmallOpenEnding(board, MOST_CARDS_TO_SOLVE)) return this.solver.pointsOf(board, hands, seat);

      rateHands(board, hands, styles);
      this.moves += EFFORT_OF_A_RATING * countBits(board.holders);
    }

    return expectedPoints(board, seat);
  }
}

/** Races the candidates on the same deals, dropping clear losers, until one is left or the effort is spent. */
export function winnerOfRace(evidence: Evidence, candidates: Candidate[], effort: number, random: Random): Candidate {
  const trials = new Trials(evidence, random);
  let field = candidates.map((candidate) => ({ ...candidate, total: candidate.prior * WEIGHT_OF_A_PRIOR }));

  for (let deals = 1; field.length > 1 && deals <= MOST_DEALS && trials.effort < effort; deals++) {
    trials.next(field).forEach((points, index) => (field[index].total += points));
    if (deals % DEALS_BETWEEN_DROPS !== 0) continue;

    const least = Math.max(...field.map(({ total }) => total)) - DROP_MARGIN * Math.sqrt(deals + WEIGHT_OF_A_PRIOR);
    field = field.filter(({ total }) => total >= least);
  }

  return field.reduce((best, candidate) => (candidate.total > best.total ? candidate : best));
}
