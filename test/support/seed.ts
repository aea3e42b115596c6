import fc from 'fast-check';

// Property tests are the same on every run. `SEED=7 npm test` explores other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
