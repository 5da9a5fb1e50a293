import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

// The command under test leaves nothing in the developer's home.
process.env.XDG_CACHE_HOME = join(tmpdir(), 'nko-test-cache');

// A fixed seed makes a failure repeatable; NKO_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.NKO_SEED ?? 1949), numRuns: 100 });
