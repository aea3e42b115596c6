import { type Features, MOST_FEATURES, WIDTH } from '@/game/bots/policy/network';
import type { Random } from '@/game/random';

export const MOST_MOVES_A_LESSON = 3;
const PARTS = 1 + MOST_MOVES_A_LESSON;

/** The latest lessons, in flat arrays that the garbage collector need not visit. Part 0 is the table, and the others are moves. */
export class Lessons {
  private readonly rows: Uint16Array;
  private readonly lengths: Uint8Array;
  /** By lesson, then by part: the stake, and then what each move was found to be worth. */
  private readonly numbers: Float32Array;
  private readonly moveCounts: Uint8Array;
  private added = 0;

  constructor(private readonly most: number) {
    this.rows = new Uint16Array(most * PARTS * MOST_FEATURES);
    this.lengths = new Uint8Array(most * PARTS);
    this.numbers = new Float32Array(most * PARTS);
    this.moveCounts = new Uint8Array(most);
  }

  /** One of the latest share of all those ever added, as far as they are still kept. */
  drawFromLatest(share: number, random: Random): number {
    return (this.added - 1 - random(Math.min(Math.ceil(share * this.added), this.most))) % this.most;
  }

  /** It takes the place of the oldest. */
  add(moves: number): number {
    const lesson = this.added++ % this.most;
    this.moveCounts[lesson] = moves;

    return lesson;
  }

  movesIn(lesson: number): number {
    return this.moveCounts[lesson];
  }

  write(lesson: number, part: number, { rows, length }: Features): void {
    const at = lesson * PARTS + part;

    for (let index = 0; index < length; index++) this.rows[at * MOST_FEATURES + index] = rows[index] / WIDTH;
    this.lengths[at] = length;
  }

  read(lesson: number, part: number, features: Features): Features {
    const at = lesson * PARTS + part;

    features.length = this.lengths[at];
    for (let index = 0; index < features.length; index++) {
      features.rows[index] = this.rows[at * MOST_FEATURES + index] * WIDTH;
    }

    return features;
  }

  setNumber(lesson: number, part: number, value: number): void {
    this.numbers[lesson * PARTS + part] = value;
  }

  numberOf(lesson: number, part: number): number {
    return this.numbers[lesson * PARTS + part];
  }
}
