import { t } from '@vscode/l10n';
import { Findings, type Unit } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { verbatim, WITHIN_FIELD } from './mapping/mapped-text.ts';
import type { AudioLink } from './segment.ts';
import { forEachLine, wholeLines } from './syntax/lines.ts';
import { parseSeconds, timeSpan } from './syntax/times.ts';
import { sameStemAudio } from './transcript/audio-link.ts';
import { isWordTier, runsOf, segmentsOfTier } from './transcript/word-runs.ts';

const TIMES = /^ *(-?[\d.,][-+\d.,e]*) *(?:\t *(-?[\d.,][-+\d.,e]*) *)?(?:\t|$)/i;

/** A blank line, or one with the frequencies of the label above. */
const NO_LABEL = /^(\\|\s*$)/;

/** Audacity labels: a start, an optional end and a text on each line, with tabs between. */
export function open(context: ReadContext, head: string): Reader {
  const audio = sameStemAudio(context.path);
  const areWords = isWordTier(labelsOf(head, audio));
  const wholeRecords = (text: string): number => {
    const labels = labelsOf(text.slice(0, wholeLines(text)), audio);
    // The last run of words may go on. What follows the cut starts with a label, so no bad row can pass for a title.
    const last = (areWords ? runsOf(labels).at(-1)?.[0] : undefined) ?? labels.at(-1);
    return last === labels[0] ? 0 : last!.record!.start;
  };
  return {
    read(file) {
      const found = new Findings();
      found.add(segmentsOfTier(context, labelsOf(file, audio, found), areWords));
      return found.toReading();
    },
    wholeRecords,
    cutting: () => ({ layout: String(areWords), wholeRecords }),
  };
}

function labelsOf(file: string, audio: AudioLink, found?: Findings): Unit[] {
  const labels: Unit[] = [];
  forEachLine(file, (line) => {
    const row = file.slice(line.start, line.end);
    if (NO_LABEL.test(row)) return;
    const [times = '', start = '', end = start] = TIMES.exec(row) ?? [];
    const startSeconds = parseSeconds(start);
    if (startSeconds === undefined) {
      const isTitle = labels.length === 0 && !row.trim().includes('\t');
      if (!isTitle) found?.fault('row', line, t('A label must start with its time in seconds and a tab.'));
      return;
    }
    const { text, source } = verbatim(file, line.start + times.length, line.end, WITHIN_FIELD);
    const time = timeSpan(startSeconds, parseSeconds(end));
    labels.push({ text, source, tier: '', time, audio, record: line.record });
  });
  return labels;
}
