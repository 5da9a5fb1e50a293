import { t } from '@vscode/l10n';
import type { Hearing } from '../../service/audio/hearing.ts';
import type { Notice } from '../notices.ts';

/** One message for all the words that the sound could not help with, by the commonest cause. */
export function abstentionNotice({ abstentions, heardWords }: Hearing): Notice | undefined {
  const all = abstentions.list();
  const [commonest] = all;
  if (!commonest) return undefined;
  const count = all.reduce((sum, { words }) => sum + words, 0);
  const effect =
    heardWords === 0
      ? t('The sound was not used.')
      : t('Words heard: {heard}. Not heard: {count}.', { heard: heardWords, count });
  return { message: `${commonest.message} ${effect}`, lacksRecording: commonest.reason === 'unavailable' };
}
