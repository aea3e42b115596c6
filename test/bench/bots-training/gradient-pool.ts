export const THREADS = 2;

const LONGEST_WAIT_MS = 600_000;

/** Lets two threads add up their gradients, so that they take the same step and keep the same weights. */
export class GradientPool {
  private readonly arrivals: Int32Array;
  private readonly gradients: Float32Array[];
  private meetings = 0;

  static memoryFor(size: number): SharedArrayBuffer {
    return new SharedArrayBuffer(4 * (1 + THREADS * size));
  }

  constructor(
    memory: SharedArrayBuffer,
    size: number,
    private readonly thread: number,
  ) {
    this.arrivals = new Int32Array(memory, 0, 1);
    this.gradients = Array.from(
      { length: THREADS },
      (_, index) => new Float32Array(memory, 4 * (1 + index * size), size),
    );
  }

  addOtherTo(gradient: Float32Array): void {
    const other = this.gradients[1 - this.thread];

    this.gradients[this.thread].set(gradient);
    this.meet();
    for (let at = 0; at < gradient.length; at++) gradient[at] += other[at];
    this.meet();
  }

  private meet(): void {
    const everyone = THREADS * ++this.meetings;

    if (Atomics.add(this.arrivals, 0, 1) + 1 === everyone) Atomics.notify(this.arrivals, 0);

    while (Atomics.load(this.arrivals, 0) < everyone) {
      if (Atomics.wait(this.arrivals, 0, everyone - 1, LONGEST_WAIT_MS) === 'timed-out') {
        throw new Error('The other thread has stopped.');
      }
    }
  }
}
