import { t } from '@vscode/l10n';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import type { Word } from '../script/words.ts';
import { percent, withReading } from './phrases.ts';

export const unreviewedTone: RuleInfo = {
  id: 'unreviewed-tone',
  severity: 'info',
  description: 'The tones of the word are a guess that nobody has accepted or changed yet.',
  hasSafeFix: false,
  needsFinishedWord: false,
};

export function unreviewedFinding(word: Word, probability: number): Finding {
  const message = t('The tones of {word} are a guess ({chance}). Accept or change them.', {
    word: withReading(word.text),
    chance: percent(probability),
  });
  return { rule: unreviewedTone.id, start: word.start, end: word.end, message, suggestions: [] };
}
