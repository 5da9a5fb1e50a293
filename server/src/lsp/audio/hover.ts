import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import type { DocumentWord } from '../../service/document/document.ts';
import { hasRecording } from '../../service/audio/hearing.ts';
import { segmentSound, type SegmentSpeech, type WordSound } from '../../service/audio/segment-sound.ts';
import type { Figure } from '../markup.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import { pitchPlot, pitchSparkline } from './pitch-plot.ts';

/** The first look at a long recording can take seconds. It goes on after the hover has given up on it. */
const PATIENCE_MILLISECONDS = 1500;

export interface Heard {
  readonly word?: WordSound | undefined;
  readonly speech?: SegmentSpeech | undefined;
  readonly isLate?: boolean;
}

/** What the linked recording says of a word, if there is one. */
export async function hearWord(
  { notices }: Session,
  { document, signal }: Snapshot,
  word: DocumentWord,
): Promise<Heard> {
  if (!hasRecording(document, word.segment)) return {};
  const hearing = segmentSound(document, word.segment, signal).then(
    ({ words, speech }) => ({ word: words.get(word.index), speech }),
    (error: unknown) => {
      if (!signal.aborted) notices.failOnce(error);
      return {};
    },
  );
  return Promise.race([hearing, sleep(PATIENCE_MILLISECONDS, { isLate: true }, { ref: false })]);
}

/** The word's pitch: a figure where the client shows one, else a line of text. `labels` are its syllables in Latin. */
export function soundParts(
  { word, speech, isLate }: Heard,
  labels: readonly string[],
  showsImages: boolean,
): { figure?: Figure; notes: string[] } {
  if (isLate) return { notes: [t('Still listening to the recording. Look again in a moment.')] };
  const notes = word?.abstention ? [word.abstention.message] : [];
  if (!word?.syllables.length || !speech) return { notes };
  const areLabelled = labels.length === word.syllables.length;
  const syllables = word.syllables.map(({ time }, index) => ({ time, label: areLabelled ? labels[index]! : '' }));
  return showsImages
    ? { figure: { svg: pitchPlot(speech, syllables), description: t('The pitch of the word') }, notes }
    : { notes: [t('Pitch: {plot}', { plot: pitchSparkline(speech, syllables) }), ...notes] };
}
