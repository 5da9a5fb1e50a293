import { t } from '@vscode/l10n';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import type { Span } from '../script/span.ts';

/** In toned text, 1 line in 1,000 of this many words has no mark. */
const WORDS_BEYOND_CHANCE = 5;
/** A tier has next to no marks when those of its segments that have any are less than this share of its text. */
const NEXT_TO_NONE = 0.1;

export const untonedText: RuleInfo = {
  id: 'untoned-text',
  severity: 'warning',
  description: 'A stretch of text has no tone marks, and that cannot be chance. It is reported once, at its start.',
  hasSafeFix: false,
  needsFinishedWord: true,
};

/**
 * Whether a segment without marks lacks its tones. An unmarked vowel is high, so a few words without marks prove
 * nothing, unless the text around them has none either.
 */
export function lacksTones(wordCount: number, markedShareOfTier: number): boolean {
  return wordCount >= WORDS_BEYOND_CHANCE || markedShareOfTier < NEXT_TO_NONE;
}

export function untonedFinding({ start, end }: Span, laterSegments: number): Finding {
  const message =
    laterSegments === 0
      ? t('This text has no tone marks, so every vowel reads as high. Restore its tones.')
      : laterSegments === 1
        ? t('This text and the line or segment after it have no tone marks. Restore their tones.')
        : t('This text and the {count} lines or segments after it have no tone marks. Restore their tones.', {
            count: laterSegments,
          });
  return { rule: untonedText.id, start, end, message, suggestions: [] };
}
