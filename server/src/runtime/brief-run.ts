import { setFlagsFromString } from 'node:v8';

/**
 * For a process that is busy for less than a second. Left alone, Node 20 spends more time optimising such a run than
 * the run takes, on threads that crowd out the main one where cores are few.
 */
export function favourBriefRun(): void {
  // How long a function must run first. Flags that the compiler's own threads read, such as the limits on inlining,
  // are not safe to change: V8 aborts if one changes under it. Later versions of Node lack this flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=700000');
}
