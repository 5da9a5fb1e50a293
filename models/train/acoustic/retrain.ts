// Rebuilds the acoustic models: npm run train:acoustic -- FIRST.jsonl [MORE.jsonl…]
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { program } from 'commander';
import { packageFile } from '../../../server/src/runtime/package-file.ts';

program
  .argument('<first>', "one speaker's manifest, with NAME.times.jsonl beside it")
  .argument('[more...]', 'other speakers, whom the models in WORK/first do not meet')
  .option('--python <path>', 'a Python with models/train/requirements.txt installed', 'python3')
  .option('--work <folder>', 'for files in between', '.scratch/acoustic-model')
  .action(retrain)
  .parse();

function retrain(first: string, more: string[], { python, work }: { python: string; work: string }): void {
  const at = (name: string): string => join(work, name);
  const dumpOf = (manifest: string): string => at(`dump-${basename(manifest, '.jsonl')}`);
  const run = (script: string, ...args: string[]): void => {
    const path = packageFile(`models/train/acoustic/${script}`);
    if (script.endsWith('.py')) execFileSync(python, [path, ...args], { stdio: 'inherit' });
    else execFileSync(process.execPath, [...process.execArgv, path, ...args], { stdio: 'inherit' });
  };
  const fit = (network: string, manifests: string[], steps: number, out: string, start?: string): void => {
    const from = start ? ['--start', at(start)] : [];
    run(`train_${network}.py`, ...manifests.map(dumpOf), '--steps', String(steps), '--out', at(out), ...from);
  };
  /** Each round learns from the alignment of the round before. */
  const refitAligner = (speakers: string[], others: string[], steps: number, out: string, start: string): void => {
    for (const manifest of speakers) run('relabel.ts', manifest, dumpOf(manifest), at(start));
    fit('aligner', [...speakers, ...others], steps, out, start);
  };

  const synthetic = join(at('synthetic'), 'synthetic.jsonl');
  run('synthesise.py', at('synthetic'));
  for (const manifest of [first, ...more, synthetic]) run('dump-spectra.ts', manifest, dumpOf(manifest));

  fit('aligner', [first], 4000, 'round-1');
  refitAligner([first], [], 4000, 'round-2', 'round-1');
  fit('aligner', [first], 10_000, 'round-3', 'round-2');
  refitAligner([first], [synthetic], 8000, 'first', 'round-3');
  run('dump-prosody.ts', first, dumpOf(first), at('first'));
  fit('register', [first], 10_000, 'first');

  refitAligner([first, ...more], [synthetic], 6000, 'all', 'first');
  for (const manifest of more) run('dump-prosody.ts', manifest, dumpOf(manifest), at('all'));
  fit('register', [first, ...more], 10_000, 'all', 'first');
  for (const name of ['aligner.onnx', 'register.onnx']) {
    copyFileSync(join(at('all'), name), packageFile(`models/acoustic/${name}`));
  }
}
