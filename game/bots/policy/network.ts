/** The hidden units of every network. `Network` adds them up eight at a time. */
export const WIDTH = 32;

/** Weights are stored as whole numbers of this fraction. */
export const WEIGHT_STEP = 1 / 256;

/** A table of features with up to three sides, numbered from `start`. */
export interface FeatureTable {
  start: number;
  second: number;
  third: number;
}

/** Numbers the features of one table after another. */
export class Layout {
  constructor(public size = 0) {}

  table(first: number, second = 1, third = 1): FeatureTable {
    const start = this.size;
    this.size += first * second * third;

    return { start, second, third };
  }
}

/** The features that apply to something, reused so that a playout allocates nothing. */
export class Features {
  /** Where each one's row of weights starts. */
  readonly rows = new Int32Array(40);
  length = 0;

  note(table: FeatureTable, first: number, second = 0, third = 0): void {
    this.rows[this.length++] = (1 + table.start + (first * table.second + second) * table.third + third) * WIDTH;
  }
}

const NOTHING = new Float64Array(WIDTH);

/** One hidden layer. Each feature adds its row of weights to the units, and row 0 weighs the units that end above zero. */
export class Network {
  readonly weights: Float32Array;
  /** The units after `consider`, and after `valueOf`. */
  readonly shared = new Float64Array(WIDTH);
  readonly units = new Float64Array(WIDTH);

  constructor(layout: Layout, stored: readonly number[]) {
    this.weights = new Float32Array((1 + layout.size) * WIDTH);
    for (let index = 0; index < stored.length; index++) this.weights[index] = stored[index] * WEIGHT_STEP;
  }

  /** Takes in the features that all the coming values share. */
  consider(features: Features): void {
    this.add(features, NOTHING, this.shared);
  }

  valueOf(features: Features): number {
    const { units, weights } = this;
    let twice = 0;

    this.add(features, this.shared, units);
    // Twice the part above zero, with no branch for the processor to guess at.
    for (let unit = 0; unit < WIDTH; unit++) twice += (units[unit] + Math.abs(units[unit])) * weights[unit];

    return twice / 2;
  }

  /** Most of Expert's time goes here, and eight sums in local variables are three times as quick as a loop over them. */
  private add({ rows, length }: Features, from: Float64Array, to: Float64Array): void {
    const { weights } = this;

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
}
