import type { Segment } from '../../formats/segment.ts';
import { fusionWeightOf } from '../../resolution/fusion.ts';
import type { Document } from '../../service/document/document.ts';
import { recordedSegments } from '../../service/audio/hearing.ts';
import type { Work } from '../../service/document/predict.ts';
import { spokenTrials, type SpokenTrial } from '../../service/audio/toned-speech.ts';
import { evaluateFusion, type FusionEvaluation } from './hypotheses.ts';

/** Gathers the toned segments that have sound, from any number of documents. */
export class FusionTrials {
  readonly #trials: SpokenTrial[][] = [];
  #weight: number | undefined;

  async add(document: Document, toned: readonly Segment[], work: Work): Promise<void> {
    const recorded = new Set(recordedSegments(document));
    const segments = toned.filter((segment) => recorded.has(segment));
    if (segments.length === 0) return;
    this.#trials.push(await spokenTrials(document, segments, document.prior, work));
    this.#weight ??= fusionWeightOf(document.prior);
  }

  /** Undefined if none had sound. */
  evaluate(): FusionEvaluation | undefined {
    return this.#weight === undefined ? undefined : evaluateFusion(this.#trials.flat(), this.#weight);
  }
}
