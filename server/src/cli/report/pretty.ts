import { styleText } from 'node:util';
import { RULE_REFERENCE } from '../../checks/catalogue.ts';
import { withReading } from '../../checks/phrases.ts';
import type { Severity } from '../../rules/rule.ts';
import { batches } from '../../runtime/collections.ts';
import { packageFile } from '../../runtime/package-file.ts';
import { containsNko } from '../../script/words.ts';
import type { Document } from '../../service/document/document.ts';
import type { Problem } from '../../service/checking/problem.ts';
import { note, print, printable } from '../terminal.ts';
import type { Reporter } from './reporter.ts';

const COLOURS = { error: 'red', warning: 'yellow', info: 'blue', hint: 'dim' } as const satisfies Record<
  Severity,
  string
>;
const PROBLEMS_AT_ONCE = 2000;

/** Every N'Ko word comes with a Latin reading, for terminals that cannot lay out right-to-left text. */
export function prettyReporter(): Reporter {
  const hasColours = process.stdout.isTTY && process.stdout.hasColors();
  const labelOf = (severity: Severity): string => (hasColours ? styleText(COLOURS[severity], severity) : severity);
  let hasReported = false;

  const describe = ({ path, piece }: Document, problem: Problem): string => {
    const { line, column } = piece.lines.positionOf(problem.start);
    const heading = `${printable(path)}:${line}:${column}: ${labelOf(problem.severity)} [${problem.rule}]`;
    const fixes = problem.suggestions.map(describeFix).join(' or ');
    return `${heading} ${printable(problem.message)}\n${fixes && `    fix: ${printable(fixes)}\n`}`;
  };

  return {
    async report(document, problems) {
      for (const batch of batches(problems, () => 1, PROBLEMS_AT_ONCE)) {
        await print(batch.map((problem) => describe(document, problem)).join(''));
        hasReported = true;
      }
    },
    end() {
      if (hasReported) note(`Each rule is explained in ${packageFile(RULE_REFERENCE)}`);
      return Promise.resolve();
    },
  };
}

function describeFix(suggestion: string): string {
  if (suggestion === '') return 'delete it';
  return containsNko(suggestion) ? withReading(suggestion) : JSON.stringify(suggestion);
}
