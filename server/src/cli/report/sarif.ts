import { isAbsolute, normalize, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../../package.json';
import { ALL_RULES, ruleReferenceUrl } from '../../checks/catalogue.ts';
import type { Span } from '../../script/span.ts';
import type { Document } from '../../service/document/document.ts';
import { applySuggestion } from '../../service/checking/fixes.ts';
import type { Problem } from '../../service/checking/problem.ts';
import { JsonArray } from '../json-array.ts';
import type { Reporter } from './reporter.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'note', hint: 'note', off: 'none' } as const;

/** SARIF 2.1.0. */
export function sarifReporter(): Reporter {
  const rules = ALL_RULES.map(({ id, description, severity }) => ({
    id,
    shortDescription: { text: description },
    helpUri: ruleReferenceUrl(id),
    defaultConfiguration: { level: LEVELS[severity], enabled: severity !== 'off' },
  }));
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'nko', version, rules } },
        columnKind: 'utf16CodeUnits',
        newlineSequences: ['\r\n', '\n', '\r'],
        results: [],
      },
    ],
  };
  const [before, after] = JSON.stringify(log).split('"results":[]');
  const results = new JsonArray(`${before!}"results":`, after);
  return {
    report: (document, problems) => results.add(problems, (problem) => resultOf(document, problem)),
    end: () => results.end(),
  };
}

function resultOf(document: Document, problem: Problem): object {
  const artifactLocation = { uri: uriOf(document.path) };
  const fixes = problem.suggestions.flatMap((suggestion) => {
    const replacements = applySuggestion(document, problem, suggestion).edits.map((edit) => ({
      deletedRegion: regionOf(document, edit),
      insertedContent: { text: edit.text },
    }));
    return replacements.length > 0 ? { artifactChanges: [{ artifactLocation, replacements }] } : [];
  });
  return {
    ruleId: problem.rule,
    level: LEVELS[problem.severity],
    // Brackets would start a link, and braces a placeholder.
    message: { text: problem.message.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(document, problem) } }],
    ...(fixes.length > 0 && { fixes }),
  };
}

function regionOf({ piece }: Document, span: Span): object {
  const [start, end] = [piece.lines.positionOf(span.start), piece.lines.positionOf(span.end)];
  return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
}

function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : normalize(path).split(sep).map(encodeURIComponent).join('/');
}
