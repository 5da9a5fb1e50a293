import { setFlagsFromString } from 'node:v8';

/**
 * For a process that is busy for seconds at most. Left alone, Node 20 spends as long optimising such a run as the run
 * takes, on threads that crowd out the others where cores are few.
 */
export function optimiseSparingly(): void {
  // How long a function must run first. Flags that the compiler's own threads read, such as the limits on inlining,
  // are not safe to change: V8 aborts if one changes under it. Later versions of Node lack this flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=700000');
}
