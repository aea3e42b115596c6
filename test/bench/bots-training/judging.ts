// Teaches the judgement what each of a few moves leads to, by playing on from it and asking the judgement again.
import { outcomeFeatures } from '@/game/bots/judgement/hand-left';
import {
  NARROW,
  WIDE,
  drawUpShortlist,
  judgement,
  judgeShortlist,
  middleOf,
  POINTS_A_GAP,
  shortlist,
  stakeOf,
} from '@/game/bots/judgement/judge';
import { describeOutcome } from '@/game/bots/judgement/outcome';
import { tableFeatures } from '@/game/bots/judgement/table';
import { type Board, copyBoard, isShedding, NOBODY } from '@/game/bots/model/board';
import { copyHand, type Hand } from '@/game/bots/model/hand';
import { listMoves } from '@/game/bots/model/list-moves';
import type { PackedMove } from '@/game/bots/model/move';
import { expectedPoints } from '@/game/bots/policy/outlook';
import { makeMove, nextMove, type Strategy } from '@/game/bots/search/playout';
import { CAREFUL, moveInStyle } from '@/game/bots/styles/styles';
import { fraction, type Random } from '@/game/random';
import type { Seat } from '@/game/round/position';
import type { Rules } from '@/game/rules/rules';
import { CONTEST_RULES } from '../../support/bots';
import type { DeepLearner } from './deep-learner';
import { Lessons, MOST_MOVES_A_LESSON } from './lessons';
import { drawGame, drawTable, SELF_PLAY, type Table, WIDE_MIX } from './tables';

/** Playing on costs more than learning from it, so each lesson is learned from several times, until it is stale. */
const REPEATS = 3;
const MOST_LESSONS = 500_000;
const FRESH_SHARE = 0.2;
/** How many of its own later choices a lesson looks at, and how much of what is left each passes on to the next. */
const CHOICES_AHEAD = 3;
const FARSIGHT = 0.65;
/** How much an error counts that all the moves of a lesson share. */
const SHARED_ERROR = 0.15;

/** In points: how far chance lifts a move into those tried, and how far behind the first a third may then be. */
const CURIOSITY = 0.08;
const MOST_BEHIND = 0.25;
/** The share of choices after which the round goes on with any of the moves tried. */
const STRAYING = 0.05;
/** The share of rounds under the contest's rules, besides those that `drawGame` gives. */
const CONTEST_SHARE = 0.5;
const CONTEST: [Rules, number] = [CONTEST_RULES, 5];
/** Careful opponents stray from the policy by a temperature of up to this. */
const HOTTEST = 2;

export class Judging {
  private readonly lessons = new Lessons(MOST_LESSONS);
  private readonly surprises = new Float64Array(MOST_MOVES_A_LESSON);

  constructor(
    private readonly learner: DeepLearner,
    private readonly random: Random,
  ) {}

  playRound(): void {
    const { random } = this;
    const game = fraction(random) < CONTEST_SHARE ? CONTEST : drawGame(random);
    const table = drawTable(random(4) === 0 ? WIDE_MIX : SELF_PLAY, random, game);
    const { board, hands, styles, strategy } = table;

    while (board.turn !== NOBODY) {
      const chooses = styles[board.turn] === CAREFUL && !isShedding(board);

      makeMove(board, hands, board.turn, chooses ? this.choose(table) : nextMove(board, hands, strategy));
    }
  }

  private choose(table: Table): PackedMove {
    const { board } = table;
    const hand = table.hands[board.turn];

    drawUpShortlist(board, hand, listMoves(board, hand), WIDE);
    if (shortlist.length === 1) return shortlist.moves[0];

    const best = shortlist.moves[judgeShortlist(board, hand)];
    const tried = this.study(table, this.placesToTry());

    for (let again = 0; again < REPEATS; again++) this.learn(this.lessons.drawFromLatest(FRESH_SHARE, this.random));

    return fraction(this.random) < STRAYING ? tried[this.random(tried.length)] : best;
  }

  /** On the shortlist. */
  private placesToTry(): number[] {
    const places: number[] = [];
    const appeals: number[] = [];

    for (let place = 0; place < shortlist.length; place++) {
      places.push(place);
      appeals.push(shortlist.points[place] - CURIOSITY * Math.log(-Math.log(fraction(this.random) + 1e-9)));
    }

    places.sort((a, b) => appeals[b] - appeals[a]);

    return places.filter(
      (place, order) => order < 2 || (order < MOST_MOVES_A_LESSON && appeals[place] > appeals[places[0]] - MOST_BEHIND),
    );
  }

  /** Tries the moves on the real deal, which is as fair a guess as any, against the same opponents. */
  private study({ board, hands, styles, strategy }: Table, places: number[]): PackedMove[] {
    const { lessons } = this;
    const seat = board.turn;
    const moves = places.map((place) => shortlist.moves[place]);
    const gaps = places.map((place) => shortlist.gaps[place]);
    const lesson = lessons.add(moves.length);
    const tempers = styles.map(() => fraction(this.random));
    const temperature = HOTTEST * fraction(this.random);
    const opponents: Strategy = (now, hand) =>
      styles[now.turn] === CAREFUL
        ? moveInStyle(CAREFUL, now, hand, tempers[now.turn], temperature)
        : strategy(now, hand);

    lessons.write(lesson, 0, tableFeatures);
    lessons.setNumber(lesson, 0, stakeOf(board));

    places.forEach((place, index) => {
      describeOutcome(board, hands[seat], moves[index], shortlist.gaps[place]);
      lessons.write(lesson, 1 + index, outcomeFeatures);
    });

    moves.forEach((move, index) => {
      const after = copyBoard(board);
      const left = hands.map(copyHand);

      makeMove(after, left, seat, move);
      lessons.setNumber(
        lesson,
        1 + index,
        (pointsAhead(after, left, seat, opponents) + POINTS_A_GAP * gaps[index] - middleOf(board)) / stakeOf(board),
      );
    });

    return moves;
  }

  private learn(lesson: number): void {
    const { lessons, surprises, learner } = this;
    const moves = lessons.movesIn(lesson);
    let shared = 0;

    judgement.consider(lessons.read(lesson, 0, tableFeatures));

    for (let move = 0; move < moves; move++) {
      surprises[move] =
        lessons.numberOf(lesson, 1 + move) - judgement.valueOf(lessons.read(lesson, 1 + move, outcomeFeatures));
      shared += surprises[move] / moves;
    }

    for (let move = moves - 1; move >= 0; move--) {
      if (move < moves - 1) judgement.valueOf(lessons.read(lesson, 1 + move, outcomeFeatures));
      learner.push(outcomeFeatures, lessons.numberOf(lesson, 0) * (surprises[move] - (1 - SHARED_ERROR) * shared));
    }

    learner.pushShared(tableFeatures);
  }
}

function pointsAhead(board: Board, hands: Hand[], seat: Seat, opponents: Strategy): number {
  let points = 0;
  let share = 1;
  let choices = 0;

  while (board.turn !== NOBODY && board.counts[seat] > 0) {
    if (board.turn !== seat || isShedding(board)) {
      makeMove(board, hands, board.turn, nextMove(board, hands, opponents));
      continue;
    }

    let best = 0;
    drawUpShortlist(board, hands[seat], listMoves(board, hands[seat]), NARROW);

    if (shortlist.length > 1) {
      best = judgeShortlist(board, hands[seat]);
      if (++choices === CHOICES_AHEAD) return points + share * shortlist.points[best];

      points += share * (1 - FARSIGHT) * shortlist.points[best];
      share *= FARSIGHT;
    }

    makeMove(board, hands, seat, shortlist.moves[best]);
  }

  return points + share * expectedPoints(board, seat);
}
