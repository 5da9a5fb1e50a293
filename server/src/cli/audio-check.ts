import { checkAudio } from '../service/audio/check-audio.ts';
import type { Document } from '../service/document/document.ts';
import type { Work } from '../service/document/predict.ts';
import type { Problem } from '../service/checking/problem.ts';
import { HearingSummary } from './hearing-summary.ts';

/** The part of `check` that only `--audio` loads. */
export class AudioChecker {
  readonly summary = new HearingSummary();

  /** A document's problems with those that its sound shows, in source order. */
  async addTo(problems: readonly Problem[], document: Document, work: Work): Promise<Problem[]> {
    const heard = await checkAudio(document, work);
    this.summary.add(heard);
    return [...problems, ...heard.problems].sort((a, b) => a.start - b.start);
  }
}
