import fc from 'fast-check';

// A fixed seed makes a failure repeatable; NKO_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.NKO_SEED ?? 1949), numRuns: 100 });
