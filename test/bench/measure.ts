import { spawnSync } from 'node:child_process';
import { CLI } from '../support/cli.ts';

/** Makes a Node process say, as it ends, the most memory that it held. */
const REPORT_MEMORY = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value: number) => `${value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString('en')} ms`;
export const times = (ratio: number) => `${ratio < 100 ? ratio.toFixed(1) : Math.round(ratio).toLocaleString('en')}×`;

export const isInstalled = (program: string) => !spawnSync(program, ['--version']).error;

/** The median time of a whole process, in milliseconds. Its output is thrown away. */
export function timeOf(program: string, args: string[], runs = 3) {
  return median(Array.from({ length: runs }, () => run(program, args).time));
}

export const timeOfNko = (args: string[], runs?: number) => timeOf(process.execPath, [CLI, ...args], runs);

/** One run of the command, with its peak memory. */
export function costOfNko(args: string[]) {
  const { time, stderr } = run(process.execPath, ['--import', REPORT_MEMORY, CLI, ...args]);
  return { time, memory: `${Math.round(Number(/peak (\d+)/.exec(stderr)[1]) / 1024)} MB` };
}

function run(program: string, args: string[]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  // A checker that finds a problem ends with 1.
  if (status !== 0 && status !== 1) throw new Error(`${program} ${args.join(' ')} failed:\n${stderr}`);
  return { time: performance.now() - start, stderr };
}
