import { InvalidArgumentError } from 'commander';

/** Parses a flag's value as a pitch within limits. */
export function hertzWithin({ least, most }: { least: number; most: number }): (text: string) => number {
  return (text) => {
    const hertz = Number(text);
    if (hertz >= least && hertz <= most) return hertz;
    throw new InvalidArgumentError(`It must be a number of hertz from ${least} to ${most}.`);
  };
}
