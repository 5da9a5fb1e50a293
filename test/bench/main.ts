// npm run bench [-- GROUP…]. Timings vary between machines, so read them as ratios within one run.
import { availableParallelism, cpus } from 'node:os';
import { audio } from './audio.ts';
import { commands, formats, peers, scale } from './commands.ts';
import { editor, typing } from './editor.ts';
import { Inputs } from './inputs.ts';

const GROUPS = { peers, commands, formats, editor, typing, scale, audio };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = names.find((name) => !(name in GROUPS));
if (unknown) throw new Error(`No group "${unknown}". Choose from: ${Object.keys(GROUPS).join(', ')}.`);

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
const inputs = new Inputs();
try {
  for (const name of names) {
    console.log(`\n## ${name}\n`);
    let isFirst = true;
    for await (const cells of GROUPS[name](inputs)) {
      console.log(`| ${cells.join(' | ')} |`);
      if (isFirst) console.log(`|${' --- |'.repeat(cells.length)}`);
      isFirst = false;
    }
  }
} finally {
  inputs.remove();
}
