// What the thresholds of the gate and of `unlikely-tone` are chosen from: figures on text that training left aside.
import { patternOf } from '../../../server/src/prior/pattern.ts';
import type { TonePrior } from '../../../server/src/prior/prior.ts';
import { judge } from '../../../server/src/resolution/gate.ts';
import { amongWords } from '../../../server/src/resolution/slip-model.ts';
import { slipOf } from '../../../server/src/resolution/slips.ts';
import { groupBy } from '../../../server/src/runtime/collections.ts';
import { percent } from '../../../server/src/runtime/statistics.ts';
import { stripTones } from '../../../server/src/script/marking.ts';
import { scoreTones } from '../../../server/src/script/scoring.ts';
import { splitWords } from '../../../server/src/script/words.ts';
import type { Companion, Line } from './corpus.ts';
import { keptWords } from './drafts.ts';

export async function reportOn(prior: TonePrior, corpus: readonly Line[], drafts: readonly Companion[]): Promise<void> {
  const unseen = corpus.filter((line) => line.use !== 'training');
  for (const [file, lines] of groupBy(unseen, (line) => line.file)) await reportRestoring(prior, file, lines);
  await reportSlips(
    prior,
    drafts.filter((line) => line.isHeldOut),
  );
}

async function reportRestoring(prior: TonePrior, file: string, lines: readonly Line[]): Promise<void> {
  const passages = await prior.predict(lines.map(({ text }) => ({ text: stripTones(text), openWords: 'all' })));
  const references = lines.flatMap(({ text }) => splitWords(text));
  const trajectories = passages.flatMap(judge).map((verdict) => verdict.trajectory);
  const words = passages.flat().map(({ spellings }, index) => ({
    reference: references[index]!.text,
    predicted: spellings[0]!.text,
    ...trajectories[index]!,
  }));
  const { units, tder, wordError } = scoreTones(words);
  console.log(`${file}: ${units} syllables, TDER ${tder.toFixed(2)}%, word error ${wordError.toFixed(2)}%`);
  console.table(
    [0.92, 0.93, 0.94, 0.95, 0.96, 0.98].map((least) => {
      const stable = scoreTones(words.filter(({ stability, novelty }) => stability >= least && novelty < 1));
      return { stability: least, syllables: percent(stable.units, units), wordError: stable.wordError };
    }),
  );
}

async function reportSlips(prior: TonePrior, drafts: readonly Companion[]): Promise<void> {
  const passages = await prior.predict(drafts.map((line) => ({ text: line.companion, openWords: [] })));
  const words = drafts.flatMap((line, at) =>
    keptWords(line).map(({ index, typed, right }) => ({
      isSlip: patternOf(typed) !== patternOf(right),
      probability: slipOf(amongWords(passages[at]!)(passages[at]![index]!))?.probability ?? 0,
    })),
  );
  const slips = words.filter((word) => word.isSlip).length;
  console.log(`Drafts: ${slips} slips in ${words.length} words`);
  console.table(
    [0.05, 0.1, 0.125, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5].map((least) => {
      const flagged = words.filter((word) => word.probability >= least);
      const caught = flagged.filter((word) => word.isSlip).length;
      return { probability: least, recall: percent(caught, slips), precision: percent(caught, flagged.length) };
    }),
  );
}
