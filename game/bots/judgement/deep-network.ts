import { type Features, type Layout, WEIGHT_STEP, WIDTH } from '../policy/network';

/**
 * Adding up rows of weights is most of the work, so four whole numbers share each double, 13 bits apiece, and one addition
 * serves them all. A unit's sum must stay between -16 and 16.
 */
export const LANES = 4;
const LANE_BITS = 13;
const LANE = 2 ** LANE_BITS;
const LANE_ZERO = LANE / 2;
const TWO_LANES = LANE * LANE;

export const FIRST_UNITS = LANES * WIDTH;
export const SECOND_UNITS = 16;

function packed(weights: ArrayLike<number>, first: number, step: number): number {
  let word = 0;

  for (let lane = LANES - 1; lane >= 0; lane--) word = word * LANE + Math.round(weights[first + lane] / step);

  return word;
}

const ALL_LANES_ZERO = LANE_ZERO * (1 + LANE) * (1 + TWO_LANES);

/**
 * Two hidden layers. Its weights are the first layer's bias and a row for each feature, then a row of the second layer for
 * each first unit and one for its bias, and last the weights of the second units in the value.
 */
export class DeepNetwork {
  /** Where the second layer starts among the weights, and how many there are in all. */
  readonly secondStart: number;
  readonly size: number;
  isLoaded = false;

  /** After `valueOf`: the first units that ended above zero, their values in steps, and the second units. */
  readonly active = new Int32Array(FIRST_UNITS + 1);
  readonly activations = new Int32Array(FIRST_UNITS + 1);
  activeCount = 0;
  readonly seconds = new Float64Array(SECOND_UNITS);

  private readonly words: Float64Array;
  private readonly upper = new Float64Array((FIRST_UNITS + 2) * SECOND_UNITS);
  private readonly bias = new Float64Array(WIDTH);
  private readonly shared = new Float64Array(WIDTH);
  private readonly sums = new Float64Array(WIDTH);

  constructor(layout: Layout) {
    this.words = new Float64Array((1 + layout.size) * WIDTH);
    this.secondStart = this.words.length * LANES;
    this.size = this.secondStart + this.upper.length;
  }

  /** It rounds them to whole steps. `step` is the size of one in the numbers given, which is 1 for stored weights. */
  load(weights: ArrayLike<number>, step = WEIGHT_STEP): void {
    const { words, upper, bias, secondStart } = this;
    this.isLoaded = true;

    for (let word = 0; word < words.length; word++) words[word] = packed(weights, word * LANES, step);
    for (let word = 0; word < WIDTH; word++) bias[word] = ALL_LANES_ZERO + words[word];
    for (let at = 0; at < upper.length; at++) upper[at] = Math.round(weights[secondStart + at] / step) * WEIGHT_STEP;
  }

  /** Takes in the features that all the coming values share. */
  consider(features: Features): void {
    this.add(features, this.bias, this.shared);
  }

  valueOf(features: Features): number {
    const { seconds, upper } = this;
    let value = 0;

    this.add(features, this.shared, this.sums);
    this.findActive();
    this.weighActive(0);
    this.weighActive(8);

    for (let unit = 0; unit < SECOND_UNITS; unit++) {
      const sum = seconds[unit] * WEIGHT_STEP + upper[FIRST_UNITS * SECOND_UNITS + unit];

      seconds[unit] = (sum + Math.abs(sum)) / 2;
      value += seconds[unit] * upper[(FIRST_UNITS + 1) * SECOND_UNITS + unit];
    }

    return value;
  }

  /** As in `Network`, whose weights are another kind of array. One loop for both kinds would be slower for each. */
  private add({ rows, length }: Features, from: Float64Array, to: Float64Array): void {
    const weights = this.words;

    for (let unit = 0; unit < WIDTH; unit += 8) {
      let a = from[unit];
      let b = from[unit + 1];
      let c = from[unit + 2];
      let d = from[unit + 3];
      let e = from[unit + 4];
      let f = from[unit + 5];
      let g = from[unit + 6];
      let h = from[unit + 7];

      for (let index = 0; index < length; index++) {
        const at = (rows[index] + unit) & 0xfffff;

        h += weights[at + 7];
        g += weights[at + 6];
        f += weights[at + 5];
        e += weights[at + 4];
        d += weights[at + 3];
        c += weights[at + 2];
        b += weights[at + 1];
        a += weights[at];
      }

      to[unit] = a;
      to[unit + 1] = b;
      to[unit + 2] = c;
      to[unit + 3] = d;
      to[unit + 4] = e;
      to[unit + 5] = f;
      to[unit + 6] = g;
      to[unit + 7] = h;
    }
  }

  private findActive(): void {
    const { sums } = this;
    let count = 0;

    for (let word = 0; word < WIDTH; word++) {
      const high = (sums[word] / TWO_LANES) | 0;
      const low = (sums[word] - high * TWO_LANES) | 0;

      count = this.list(count, word * LANES, low & (LANE - 1));
      count = this.list(count, word * LANES + 1, low >> LANE_BITS);
      count = this.list(count, word * LANES + 2, high & (LANE - 1));
      count = this.list(count, word * LANES + 3, high >> LANE_BITS);
    }

    this.activeCount = count;
  }

  /** Writes the unit down, and keeps it only if its lane's top bit is set, with no branch for the processor to guess at. */
  private list(count: number, unit: number, lane: number): number {
    this.active[count] = unit;
    this.activations[count] = lane & (LANE_ZERO - 1);

    return (count + (lane >> (LANE_BITS - 1))) & 255;
  }

  /** For eight of the second units. */
  private weighActive(first: number): void {
    const { upper, active, activations, activeCount, seconds } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;

    for (let index = 0; index < activeCount; index++) {
      const at = (active[index] * SECOND_UNITS + first) & 0xffff;
      const amount = activations[index];

      h += amount * upper[at + 7];
      g += amount * upper[at + 6];
      f += amount * upper[at + 5];
      e += amount * upper[at + 4];
      d += amount * upper[at + 3];
      c += amount * upper[at + 2];
      b += amount * upper[at + 1];
      a += amount * upper[at];
    }

    seconds[first] = a;
    seconds[first + 1] = b;
    seconds[first + 2] = c;
    seconds[first + 3] = d;
    seconds[first + 4] = e;
    seconds[first + 5] = f;
    seconds[first + 6] = g;
    seconds[first + 7] = h;
  }
}
