import { fingerprintOf, type Fingerprint } from '../../review/identity.ts';
import type { Finding } from '../../rules/rule.ts';
import { isMostlyNko } from '../../script/direction.ts';
import { hasToneMark } from '../../script/marking.ts';
import { splitWords, type Word } from '../../script/words.ts';
import type { RareWord } from './spelling-tally.ts';
import type { Suspicion } from '../checking/suspicion.ts';

/**
 * What has been worked out about one segment's text. It passes from each version of a document to the next, so an
 * edit costs only the segments that it changed.
 */
export class Analysis {
  readonly text: string;
  readonly hasMarks: boolean;
  /** What the structural rules and the word list found. */
  findings: readonly Finding[] | undefined;
  rareWords: readonly RareWord[] | undefined;
  #suspicions: Map<string, readonly Suspicion[]> | undefined;
  #words: readonly Word[] | undefined;
  #isMostlyNko: boolean | undefined;
  #fingerprint: Fingerprint | undefined;

  constructor(text: string) {
    this.text = text;
    this.hasMarks = hasToneMark(text);
  }

  /** The words that are doubted or could come to be, by which words were open when they were judged. */
  get suspicions(): Map<string, readonly Suspicion[]> {
    return (this.#suspicions ??= new Map());
  }

  get words(): readonly Word[] {
    return (this.#words ??= splitWords(this.text));
  }

  get isMostlyNko(): boolean {
    return (this.#isMostlyNko ??= isMostlyNko(this.text));
  }

  get fingerprint(): Fingerprint {
    return (this.#fingerprint ??= fingerprintOf(this.text));
  }
}
