import { t } from '@vscode/l10n';

/** Never rounds a doubt away to 0% or 100%. */
export function formatProbability(probability: number): string {
  const figure = probability < 0.005 ? '<1' : probability >= 0.995 ? '>99' : Math.round(100 * probability);
  return t('{figure}%', { figure });
}
