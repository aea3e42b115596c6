import { type Features, type Network, WIDTH } from '@/game/bots/policy/network';
import { fraction, type Random } from '@/game/random';

const SHRINKAGE = 0.01;

/** Gathers the gradient of some weights, and follows it by Adam's rule. */
export class Learner {
  readonly gradient: Float32Array;
  private readonly momentum: Float32Array;
  private readonly spread: Float32Array;
  private steps = 0;

  constructor(private readonly weights: Float32Array) {
    this.gradient = new Float32Array(weights.length);
    this.momentum = new Float32Array(weights.length);
    this.spread = new Float32Array(weights.length);
  }

  step(rate: number): void {
    const { weights, gradient, momentum, spread } = this;
    const forgetting = Math.max(0.002, 1 / ++this.steps);

    for (let index = 0; index < weights.length; index++) {
      momentum[index] += 0.1 * (gradient[index] - momentum[index]) + 1e-20;
      spread[index] += forgetting * (gradient[index] ** 2 - spread[index]) + 1e-20;
      weights[index] += rate * (momentum[index] / (Math.sqrt(spread[index]) + 0.01) - SHRINKAGE * weights[index]);
    }

    gradient.fill(0);
  }
}

export class NetworkLearner extends Learner {
  private readonly slopes = new Float64Array(WIDTH);

  /** A network with no weights yet gets small ones at random. */
  constructor(
    private readonly network: Network,
    random: Random,
  ) {
    super(network.weights);

    if (network.weights.every((weight) => weight === 0)) {
      network.weights.set(network.weights.map((_, index) => (fraction(random) - 0.5) * (index < WIDTH ? 0.5 : 0.12)));
    }
  }

  /** Asks for more, or less, of the value that the network has just given for these features. */
  push(shared: Features, own: Features, amount: number): void {
    const { gradient, slopes } = this;
    const { units, weights } = this.network;

    for (let unit = 0; unit < WIDTH; unit++) {
      slopes[unit] = units[unit] > 0 ? amount * weights[unit] : 0;
      gradient[unit] += amount * Math.max(0, units[unit]);
    }

    this.spreadOver(shared);
    this.spreadOver(own);
  }

  private spreadOver({ rows, length }: Features): void {
    const { gradient, slopes } = this;

    for (let unit = 0; unit < WIDTH; unit++) {
      const slope = slopes[unit];
      if (slope === 0) continue;

      for (let index = 0; index < length; index++) gradient[rows[index] + unit] += slope;
    }
  }
}
