import { setFlagsFromString } from 'node:v8';

/**
 * For a process that is busy for less than a second. Left alone, V8 spends more time optimising such a run than the
 * run takes, on threads that crowd out the main one where cores are few.
 */
export function favourBriefRun(): void {
  setFlagsFromString('--max-inlined-bytecode-size=40');
  // Later versions lack this flag, and have a cheaper compiler for code that is only warm.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=300000');
}
