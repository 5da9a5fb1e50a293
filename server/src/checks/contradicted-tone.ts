import { t } from '@vscode/l10n';
import type { Prediction } from '../prior/prior.ts';
import { soundScore, type SyllableSound } from '../resolution/fusion.ts';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import { formatProbability } from '../runtime/probability.ts';
import { tonesOf } from '../script/marking.ts';
import { withReading } from './phrases.ts';

export const contradictedTone: RuleInfo = {
  id: 'contradicted-tone',
  severity: 'warning',
  description: 'The linked recording has other tones than the typed marks. It is checked only on request.',
  hasSafeFix: false,
  needsFinishedWord: true,
};

/** Typed marks are nearly always right, so the sound must be sure of each change, and the text not object. */
const LEAST_LOG_ODDS_PER_MARK = { low: 4.8, normal: 4, high: 3 };
const LEAST_FUSED_LOG_ODDS = 1;
const MOST_SUGGESTIONS = 3;

export function contradictionOf(
  { word, spellings, typedProbability }: Prediction,
  syllables: readonly SyllableSound[],
  weight: number,
  sensitivity: keyof typeof LEAST_LOG_ODDS_PER_MARK,
): Finding | undefined {
  const typedScore = soundScore(word.text, syllables);
  const typedTones = tonesOf(word.text);
  const rivals = spellings
    .map(({ text, probability }) => {
      const sound = soundScore(text, syllables) - typedScore;
      const changes = tonesOf(text).filter((tone, index) => tone !== typedTones[index]).length;
      return { text, sound, changes, fused: weight * sound + Math.log(probability / typedProbability) };
    })
    .filter(
      ({ sound, changes, fused }) =>
        sound > changes * LEAST_LOG_ODDS_PER_MARK[sensitivity] && fused >= LEAST_FUSED_LOG_ODDS,
    )
    .sort((a, b) => b.fused - a.fused);
  const [best] = rivals;
  if (!best) return undefined;

  const message = t('The recording contradicts the tones of {word}. It sounds like {other} ({chance}).', {
    word: withReading(word.text),
    other: withReading(best.text),
    chance: formatProbability(1 / (1 + Math.exp(-best.sound))),
  });
  const suggestions = rivals.slice(0, MOST_SUGGESTIONS).map(({ text }) => text);
  return { rule: contradictedTone.id, start: word.start, end: word.end, message, suggestions };
}
