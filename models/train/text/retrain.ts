// Rebuilds everything in models/text from a folder of toned text: npm run train:text -- FOLDER
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { BUILTIN_FOLDER, networkPrior } from '../../../server/src/prior/builtin.ts';
import { packageFile } from '../../../server/src/runtime/package-file.ts';
import { companionsOf, readCorpus } from './corpus.ts';
import { writeExamples } from './examples.ts';
import recipe from './recipe.json' with { type: 'json' };
import { reportOn } from './report.ts';
import { learnSlips } from './slips.ts';
import { writeGlosses, writeTables } from './tables.ts';

program
  .argument('<folder>', 'toned .txt files, one passage a line; recipe.json says which are special')
  .option('--python <path>', 'a Python with models/train/requirements.txt installed', 'python3')
  .option('--work <folder>', 'for files in between; weights found there are not trained again', '.scratch/text-model')
  .option('--effort <factor>', 'scales the number of passes over the text', '1')
  .action(retrain);
await program.parseAsync();

async function retrain(folder: string, options: { python: string; work: string; effort: string }): Promise<void> {
  const { python, work, effort } = options;
  const corpus = readCorpus(folder);
  const drafts = companionsOf(folder, recipe.drafts);
  mkdirSync(work, { recursive: true });
  writeExamples(corpus, work);
  const script = packageFile('models/train/text/train.py');
  execFileSync(python, [script, work, '--effort', effort], { stdio: 'inherit' });

  // Slips are learned, and accuracy is reported, with a network and a lexicon that never saw the calibration lines.
  const heldOut = join(work, 'held-out');
  writeTables(
    corpus.filter((line) => line.use === 'training'),
    heldOut,
  );
  const prior = networkPrior(heldOut);
  if (drafts.length > 0) {
    writeFileSync(join(BUILTIN_FOLDER, 'slips.json'), JSON.stringify(await learnSlips(drafts, prior)));
  }
  await reportOn(prior, corpus, drafts);

  for (const file of ['words.onnx', 'context.onnx', 'vocabulary.bin']) {
    copyFileSync(join(work, 'shipped', file), join(BUILTIN_FOLDER, file));
  }
  writeTables(
    corpus.filter((line) => line.use !== 'left-out'),
    BUILTIN_FOLDER,
  );
  writeGlosses(folder, BUILTIN_FOLDER);
}
