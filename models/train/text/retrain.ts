// Rebuilds everything in models/text from a folder of toned text: npm run train:text -- FOLDER
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { BUILTIN_FOLDER } from '../../../server/src/prior/builtin.ts';
import { packageFile } from '../../../server/src/runtime/package-file.ts';
import { FOLDS, linesBeside, readCorpus } from './corpus.ts';
import { writeExamples } from './examples.ts';
import { reportRestoring, reportSlips } from './report.ts';
import { learnSlips } from './slips.ts';
import { writeGlosses, writeTables } from './tables.ts';
import { unseenFolds } from './unseen.ts';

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
  mkdirSync(work, { recursive: true });
  writeExamples(corpus, work);
  const script = packageFile('models/train/text/train.py');
  execFileSync(python, [script, work, '--effort', effort], { stdio: 'inherit' });

  const folds = unseenFolds(corpus, work);
  await reportRestoring(folds);
  const slips = await learnSlips(folds);
  if (slips) {
    writeFileSync(
      join(BUILTIN_FOLDER, 'slips.json'),
      JSON.stringify(slips.model, (_, value: unknown) => (value instanceof Map ? [...value] : value)),
    );
    reportSlips(slips.trials);
  }

  cpSync(join(work, 'pupil'), BUILTIN_FOLDER, { recursive: true });
  cpSync(join(work, 'vocabulary.bin'), join(BUILTIN_FOLDER, 'vocabulary.bin'));
  writeTables(linesBeside(corpus, FOLDS), BUILTIN_FOLDER);
  writeGlosses(folder, BUILTIN_FOLDER);
}
