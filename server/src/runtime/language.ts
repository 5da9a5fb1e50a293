// The command never imports this, so its messages stay English for the scripts that read them.
import french from '../../../l10n/bundle.l10n.fr.json';
import { useTranslations, type Translations } from './translations.ts';

type Language = 'en' | 'fr';

const TRANSLATIONS: Readonly<Record<Language, Translations>> = { en: {}, fr: french };

let language: Language = 'en';

/** Sets the language of every later `t()` from a locale such as `fr-ML`. Call it before workers start. */
export function useLocale(locale: string | undefined): void {
  language = /^fr(?![a-z])/i.test(locale ?? '') ? 'fr' : 'en';
  useTranslations(TRANSLATIONS[language]);
}

export function currentLanguage(): Language {
  return language;
}

export function currentTranslations(): Translations {
  return TRANSLATIONS[language];
}
