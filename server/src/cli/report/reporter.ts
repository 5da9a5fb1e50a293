import type { Document } from '../../service/document/document.ts';
import type { Problem } from '../../service/checking/problem.ts';

/** Prints problems as they come, document by document. */
export interface Reporter {
  report(document: Document, problems: readonly Problem[]): Promise<void>;
  end(): Promise<void>;
}

export const REPORTERS = {
  pretty: async () => (await import('./pretty.ts')).prettyReporter(),
  json: async () => (await import('./json.ts')).jsonReporter(),
  sarif: async () => (await import('./sarif.ts')).sarifReporter(),
} satisfies Record<string, () => Promise<Reporter>>;
