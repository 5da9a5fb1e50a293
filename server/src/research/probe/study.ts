import { basename, resolve } from 'node:path';
import type { Features } from '../../acoustic/probe/classifier.ts';
import { describeModel, type SpeechModel } from '../../acoustic/probe/speech-model.ts';
import { mapConcurrently } from '../../runtime/concurrency.ts';
import { UserError } from '../../runtime/errors.ts';
import { workerPool } from '../../runtime/workers.ts';
import type { Corpus } from './corpus.ts';
import { centreVoices, embedCorpus, pitchFeatures } from './features.ts';
import { dialectSplit, mainSplit, type Split } from './folds.ts';
import type { Scores } from './scores.ts';
import type * as Tasks from './svm.worker.ts';
import type { Observer } from './token.ts';
import type { Examples } from './train.ts';

export const PROSODY = 'prosody';

/** More labels than this are words or phones. */
const MOST_TONES = 40;

const runSvm = workerPool<typeof Tasks>('svm');

export interface Models {
  readonly networks: readonly (SpeechModel & { readonly name: string })[];
  /** Whether pitch features are tested, alone and beside each layer of each network. */
  readonly prosody: boolean;
}

export interface Method {
  /** Whether each speaker's mean is taken from their features, which the paper does not do. */
  readonly centresVoices: boolean;
  readonly cacheFolder: string;
}

export interface Study {
  readonly method: Method;
  readonly corpus: Corpus;
  /** The labels, in the order of every confusion matrix. */
  readonly tones: readonly string[];
  readonly main: Validation;
  /** Leaving one dialect out, where there are several. */
  readonly byDialect: Validation | undefined;
}

export interface Validation extends Split {
  readonly layers: readonly LayerResult[];
  /** By mean macro-F1. */
  readonly best: LayerResult;
}

export interface LayerResult extends Scores, Candidate {}

/** One set of features to test. */
interface Candidate {
  readonly model: string;
  readonly layer: number;
  readonly network: SpeechModel | undefined;
  readonly prosody: boolean;
  readonly readBlocks: () => Features[];
}

/** Each name is `prosody` or the folder of a network. */
export async function findModels(names: readonly string[]): Promise<Models> {
  const folders = [...new Set(names.filter((name) => name !== PROSODY).map((name) => resolve(name)))];
  const shortNames = [PROSODY, ...folders.map((folder) => basename(folder))];
  const nameOf = (folder: string): string =>
    shortNames.filter((name) => name === basename(folder)).length > 1 ? folder : basename(folder);
  const networks = [];
  for (const folder of folders) networks.push({ ...(await describeModel(folder)), name: nameOf(folder) });
  return { networks, prosody: names.includes(PROSODY) };
}

/** Tests how well a linear SVM tells the tones apart from each layer of each model. */
export async function runStudy(corpus: Corpus, models: Models, method: Method, observer: Observer): Promise<Study> {
  const tones = labelsOf(corpus);
  const [main, byDialect] = [mainSplit(corpus.tokens), dialectSplit(corpus.tokens)];
  const candidates = await candidatesOf(corpus, models, method, observer);

  const validate = async (split: Split): Promise<Validation> => {
    const test = async (candidate: Candidate): Promise<LayerResult> => ({
      ...candidate,
      ...(await runSvm('crossValidate', { examples: examplesOf(candidate, corpus, tones), folds: split.folds })),
    });
    const layers = await mapConcurrently(candidates, test, (fractionDone) => {
      observer.progress(`Cross-validating by ${split.by}`, fractionDone);
    });
    return { ...split, layers, best: bestOf(layers) };
  };
  return { method, corpus, tones, main: await validate(main), byDialect: byDialect && (await validate(byDialect)) };
}

/** Of equals, the first, which is the cheapest to run. */
export function bestOf(layers: readonly LayerResult[]): LayerResult {
  return layers.reduce((best, layer) => (layer.macroF1.mean > best.macroF1.mean ? layer : best));
}

/** The best features' classifier, trained on every token and calibrated on the folds. */
export function trainBest({ corpus, tones, main }: Study): Promise<Tasks.Calibrated> {
  return runSvm('trainCalibrated', { examples: examplesOf(main.best, corpus, tones), folds: main.folds });
}

function labelsOf({ tokens }: Corpus): string[] {
  const labels = [...new Set(tokens.map(({ tone }) => tone))].sort(new Intl.Collator('en', { numeric: true }).compare);
  if (labels.length < 2)
    throw new UserError(`a probe needs tokens of at least two tones, and there are ${labels.length}`);
  if (labels.length > MOST_TONES) {
    throw new UserError(
      `${labels.length} labels are more than the limit of ${MOST_TONES} tones; choose with --tier or --tones`,
    );
  }
  return labels;
}

async function candidatesOf(corpus: Corpus, models: Models, method: Method, observer: Observer): Promise<Candidate[]> {
  const prepared = (features: Features): Features =>
    method.centresVoices ? centreVoices(features, corpus.tokens) : features;
  const pitch = models.prosody ? prepared(pitchFeatures(corpus)) : undefined;
  const candidates: Candidate[] = [];
  if (pitch)
    candidates.push({ model: PROSODY, layer: 0, network: undefined, prosody: true, readBlocks: () => [pitch] });
  for (const { name, ...network } of models.networks) {
    const readLayer = await embedCorpus(corpus, network, method.cacheFolder, (fractionDone) => {
      observer.progress(`Running ${name}`, fractionDone);
    });
    for (const extra of pitch ? [[], [pitch]] : [[]]) {
      const prosody = extra.length > 0;
      const model = prosody ? `${name}+${PROSODY}` : name;
      for (const layer of network.layers) {
        candidates.push({ model, layer, network, prosody, readBlocks: () => [prepared(readLayer(layer)), ...extra] });
      }
    }
  }
  return candidates;
}

function examplesOf({ readBlocks }: Candidate, { tokens }: Corpus, tones: readonly string[]): Examples {
  return { blocks: readBlocks(), tones: tokens.map(({ tone }) => tones.indexOf(tone)), toneCount: tones.length };
}
