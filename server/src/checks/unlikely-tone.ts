import { t } from '@vscode/l10n';
import type { Lexicon } from '../prior/prior.ts';
import type { Suspect } from '../resolution/slip-model.ts';
import { SLIP_THRESHOLDS, slipOf } from '../resolution/slips.ts';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import { formatProbability } from '../runtime/probability.ts';
import { withReading } from './phrases.ts';

export const unlikelyTone: RuleInfo = {
  id: 'unlikely-tone',
  severity: 'warning',
  description: "The word's letters and its neighbours point to other tone marks. A weaker doubt is a hint.",
  hasSafeFix: false,
  needsFinishedWord: true,
};

export interface Doubt extends Finding {
  /** The chance that the typed marks are a slip. */
  readonly probability: number;
  readonly isWeak: boolean;
}

export function doubtAbout(
  suspect: Suspect,
  lexicon: Lexicon,
  sensitivity: keyof typeof SLIP_THRESHOLDS,
): Doubt | undefined {
  const slip = slipOf(suspect, lexicon);
  const thresholds = SLIP_THRESHOLDS[sensitivity];
  const likeliest = slip?.suggestions[0];
  if (!likeliest || slip.probability < thresholds.hint) return undefined;

  const { word, typedProbability } = suspect;
  const message = t('The tones of {word} are unlikely here ({typed}). The context points to {other} ({chance}).', {
    word: withReading(word.text),
    typed: formatProbability(typedProbability),
    other: withReading(likeliest.text),
    chance: formatProbability(likeliest.probability),
  });
  return {
    rule: unlikelyTone.id,
    start: word.start,
    end: word.end,
    message,
    suggestions: slip.suggestions.map((spelling) => spelling.text),
    probability: slip.probability,
    isWeak: slip.probability < thresholds.warning,
  };
}
