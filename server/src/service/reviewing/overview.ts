import type { Severity } from '../../rules/rule.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { ToneCounter } from '../../script/distribution.ts';
import type { Position } from '../../script/line-index.ts';
import type { ToneClass } from '../../script/tones.ts';
import { knownProblems } from '../checking/check.ts';
import type { Document } from '../document/document.ts';
import { reportedSegments } from '../checking/quick-problems.ts';
import { needsDecision } from './marks.ts';
import { rowsOf } from './rows.ts';

export interface Overview {
  /** Written syllables. Untoned segments are left out, since all of theirs would count as unmarked. */
  readonly tones: Readonly<Record<ToneClass, number>>;
  /** The commonest first. */
  readonly rules: readonly RuleFigures[];
  /** The greatest share of doubtful and untoned words first. */
  readonly files: readonly FileFigures[];
}

export interface RuleFigures {
  readonly rule: string;
  readonly severity: Severity;
  readonly count: number;
  /** The file with the most first. */
  readonly files: readonly { readonly path: string; readonly count: number; readonly first: Position }[];
}

export interface FileFigures {
  readonly path: string;
  readonly words: number;
  /** Those that await a decision. */
  readonly doubtful: number;
  readonly untoned: number;
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
type RuleInFile = Mutable<RuleFigures['files'][number]>;

/** Counts documents as they come, so that a corpus need not fit in memory. */
export class CorpusCounter {
  readonly #tones = new ToneCounter();
  readonly #rules = new Map<string, { severity: Severity; files: Map<string, RuleInFile> }>();
  readonly #files = new Map<string, Mutable<FileFigures>>();

  /** Takes a file, or the next piece of one, that the context model has judged. */
  add(document: Document): void {
    const { path, piece } = document;
    const segments = reportedSegments(document);
    if (segments.length === 0) return;

    const file = getOrAdd(this.#files, path, () => ({ path, words: 0, doubtful: 0, untoned: 0 }));
    rowsOf(document).forEach(({ text, isUntoned, marks }, row) => {
      const { length: words } = document.analysisOf(segments[row]!).words;
      file.words += words;
      if (isUntoned) file.untoned += words;
      else {
        file.doubtful += marks.filter(needsDecision).length;
        file.untoned += marks.filter(({ state }) => state === 'bare').length;
        this.#tones.add(text);
      }
    });
    for (const { rule, severity, start } of knownProblems(document)) {
      const { files } = getOrAdd(this.#rules, rule, () => ({ severity, files: new Map<string, RuleInFile>() }));
      getOrAdd(files, path, () => ({ path, count: 0, first: piece.lines.positionOf(start) })).count++;
    }
  }

  get overview(): Overview {
    const byCount = (a: { count: number }, b: { count: number }): number => b.count - a.count;
    const shareOf = ({ words, doubtful, untoned }: FileFigures): number => (doubtful + untoned) / Math.max(1, words);
    const rules = Array.from(this.#rules, ([rule, { severity, files }]) => {
      const sorted = [...files.values()].sort(byCount);
      return { rule, severity, count: sorted.reduce((sum, { count }) => sum + count, 0), files: sorted };
    });
    return {
      tones: this.#tones.distribution.classes,
      rules: rules.sort(byCount),
      files: [...this.#files.values()].sort((a, b) => shareOf(b) - shareOf(a)),
    };
  }
}
