import { contradictedTone } from '../../checks/contradicted-tone.ts';
import type { Finding } from '../../rules/rule.ts';
import { touches, type Replacement, type Span } from '../../script/span.ts';
import type { Document } from '../../service/document/document.ts';
import { isExcused } from '../../service/checking/excuses.ts';
import { Problem } from '../../service/checking/problem.ts';
import { following } from '../synced-text.ts';

/** What a check against the audio found in an open file. It runs only on request, so each word stays flagged until it is edited. */
export class Contradictions {
  #found: (Span & { readonly finding: Finding })[] = [];

  replace(problems: readonly Problem[], within?: Span): void {
    const kept = this.#found.filter((found) => within && !touches(found, within));
    this.#found = [...kept, ...problems.map(({ start, end, finding }) => ({ start, end, finding }))];
  }

  follow(edit: Replacement): void {
    this.#found = following(edit, this.#found);
  }

  problemsIn(document: Document, within: Span): Problem[] {
    const severity = document.settings.severities.get(contradictedTone.id);
    return this.#found.flatMap((found) => {
      const word = severity && touches(found, within) ? document.wordAt(found.start) : undefined;
      if (!severity || !word) return [];
      const finding = { ...found.finding, start: word.start, end: word.end };
      return isExcused(document, word.segment, finding, 'warning') ? [] : new Problem(word.segment, finding, severity);
    });
  }
}
