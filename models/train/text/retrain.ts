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
  .option('--epochs <number>', 'passes over the text')
  .action(retrain);
await program.parseAsync();

async function retrain(folder: string, options: { python: string; work: string; epochs?: string }): Promise<void> {
  const { python, work, epochs } = options;
  const corpus = readCorpus(folder);
  const drafts = companionsOf(folder, recipe.drafts);
  mkdirSync(work, { recursive: true });
  writeExamples(corpus, work);
  const script = packageFile('models/train/text/train.py');
  execFileSync(python, [script, work, ...(epochs ? ['--epochs', epochs] : [])], { stdio: 'inherit' });

  // Slips are learned, and accuracy is reported, with a lexicon that has not seen the calibration lines either.
  writeTables(
    corpus.filter((line) => line.use === 'training'),
    work,
  );
  const prior = networkPrior(work);
  if (drafts.length > 0) {
    writeFileSync(join(BUILTIN_FOLDER, 'slips.json'), JSON.stringify(await learnSlips(drafts, prior)));
  }
  await reportOn(prior, corpus, drafts);

  for (const file of ['words.onnx', 'context.onnx', 'vocabulary.bin']) {
    copyFileSync(join(work, file), join(BUILTIN_FOLDER, file));
  }
  writeTables(
    corpus.filter((line) => line.use !== 'left-out'),
    BUILTIN_FOLDER,
  );
  writeGlosses(folder, BUILTIN_FOLDER);
}
