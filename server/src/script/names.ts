// Marks are tiny and easily confused, so messages and hovers say them in words.
import { t } from '@vscode/l10n';

/** A character in words and by code point, as in "short high tone mark (U+07EB)". */
export function describeCharacter(character: string): string {
  const name = nameOf(character);
  return name ? `${name} (${codePointOf(character)})` : codePointOf(character);
}

export function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** The name of a mark or sign of N'Ko. */
export function nameOf(character: string): string | undefined {
  return NAMES[character]?.();
}

const NAMES: Readonly<Record<string, () => string>> = {
  '\u07EB': () => t('short high tone mark'),
  '\u07EC': () => t('short low tone mark'),
  '\u07ED': () => t('short rising tone mark'),
  '\u07EE': () => t('long falling tone mark'),
  '\u07EF': () => t('long high tone mark'),
  '\u07F0': () => t('long low tone mark'),
  '\u07F1': () => t('long rising tone mark'),
  '\u07F2': () => t('nasal mark'),
  '\u07F3': () => t('double dot'),
  '\u07FD': () => t('dantayalan'),
  '\u07D1': () => t('dagbasinna'),
  '\u07FA': () => t('lajanyalan'),
  '\u07F4': () => t('high tone apostrophe'),
  '\u07F5': () => t('low tone apostrophe'),
  '\u07F8': () => t("N'Ko comma"),
  '\u07F9': () => t("N'Ko exclamation mark"),
  '\u061B': () => t('Arabic semicolon'),
  '\u061F': () => t('Arabic question mark'),
};
