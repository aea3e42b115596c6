import { type DeepNetwork, FIRST_UNITS, LANES, SECOND_UNITS } from '@/game/bots/judgement/deep-network';
import { type Features, WEIGHT_STEP } from '@/game/bots/policy/network';
import { fraction, type Random } from '@/game/random';
import { Learner } from './learner';

/** Every active unit is pushed down by this much, since the network is the quicker the fewer there are. */
const SPARSENESS = 0.00002;

/** Small weights at random. Those of a feature that never occurs then shrink to nothing. */
export function firstWeights({ size, secondStart }: DeepNetwork, random: Random): Float32Array {
  return Float32Array.from({ length: size }, (_, at) => (fraction(random) - 0.5) * (at < secondStart ? 0.03 : 0.4));
}

/** Learns finer weights than the network can hold, and loads them into it after each step. */
export class DeepLearner extends Learner {
  private readonly slopes = new Float64Array(FIRST_UNITS);
  private readonly sharedSlopes = new Float64Array(FIRST_UNITS);
  private readonly secondUnits = new Int32Array(SECOND_UNITS);
  private readonly secondSlopes = new Float64Array(SECOND_UNITS);
  private readonly sharedUnits = new Int32Array(FIRST_UNITS);

  constructor(
    private readonly network: DeepNetwork,
    weights: Float32Array,
  ) {
    super(weights, { shrinkage: 0.03, floor: 0.15 });
    network.load(weights);
  }

  override step(rate: number): void {
    super.step(rate);
    this.network.load(this.weights);
  }

  /** Asks for more, or less, of the value that the network has just given for these features. */
  push(own: Features, amount: number): void {
    const { gradient, weights, slopes, sharedSlopes, secondUnits, secondSlopes } = this;
    const { active, activations, activeCount, secondStart } = this.network;
    const secondCount = this.pushSecondUnits(amount);

    for (let index = 0; index < activeCount; index++) {
      const row = secondStart + active[index] * SECOND_UNITS;
      const activation = activations[index] * WEIGHT_STEP;
      let slope = -SPARSENESS;

      for (let second = 0; second < secondCount; second++) {
        const at = row + secondUnits[second];

        slope += secondSlopes[second] * weights[at];
        gradient[at] += secondSlopes[second] * activation;
      }

      slopes[index] = slope;
      sharedSlopes[active[index]] += slope;
    }

    this.spreadOver(own, active, activeCount);
  }

  /** Passes the pushes since the last call on to the features that their values shared, and to the bias. */
  pushShared(shared: Features): void {
    const { gradient, slopes, sharedSlopes, sharedUnits } = this;
    let count = 0;

    for (let unit = 0; unit < FIRST_UNITS; unit++) {
      gradient[unit] += sharedSlopes[unit];
      slopes[count] = sharedSlopes[unit];
      sharedUnits[count] = unit;
      count += Number(sharedSlopes[unit] !== 0);
      sharedSlopes[unit] = 0;
    }

    this.spreadOver(shared, sharedUnits, count);
  }

  /** It lists those that ended above zero, and says how many there are. */
  private pushSecondUnits(amount: number): number {
    const { gradient, weights, secondUnits, secondSlopes } = this;
    const { seconds, secondStart } = this.network;
    const bias = secondStart + FIRST_UNITS * SECOND_UNITS;
    let count = 0;

    for (let unit = 0; unit < SECOND_UNITS; unit++) {
      if (seconds[unit] === 0) continue;

      secondUnits[count] = unit;
      secondSlopes[count] = amount * weights[bias + SECOND_UNITS + unit];
      gradient[bias + unit] += secondSlopes[count++];
      gradient[bias + SECOND_UNITS + unit] += amount * seconds[unit];
    }

    return count;
  }

  private spreadOver({ rows, length }: Features, units: Int32Array, count: number): void {
    const { gradient, slopes } = this;

    for (let feature = 0; feature < length; feature++) {
      const row = (rows[feature] & 0xfffff) * LANES;

      for (let index = 0; index < count; index++) gradient[row + units[index]] += slopes[index];
    }
  }
}
