import { problemEntry } from '../../service/entries.ts';
import { JsonArray } from '../json-array.ts';
import type { Reporter } from './reporter.ts';

export function jsonReporter(): Reporter {
  const array = new JsonArray();
  return {
    report: (document, problems) => array.add(problems, (problem) => problemEntry(document, problem)),
    end: () => array.end(),
  };
}
