import fc from 'fast-check';

// The same cases on every run, unless PROPERTY_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 100 });
