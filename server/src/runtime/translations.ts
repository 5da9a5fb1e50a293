import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { config } from '@vscode/l10n';

/** Messages by their English text. */
export type Translations = Record<string, string>;

const SHARED = 'nko-tone translations';

/** For this thread, and for the workers that start later. */
export function useTranslations(translations: Translations): void {
  config({ contents: translations });
  setEnvironmentData(SHARED, translations);
}

/** A worker has a `t()` of its own, so one that makes messages calls this first. */
export function inheritTranslations(): void {
  config({ contents: (getEnvironmentData(SHARED) as Translations | undefined) ?? {} });
}
