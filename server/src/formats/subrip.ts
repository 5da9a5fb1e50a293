import { t } from '@vscode/l10n';
import type { ReadContext, Reader } from './format.ts';
import { WITHIN_FIELD } from './mapping/mapped-text.ts';
import { likeNeighbour, referenceTo } from './mapping/references.ts';
import { subtitleReader } from './transcript/subtitles.ts';

const NUMBER = /^[\s\p{Cf}]*\p{Nd}+[\s\p{Cf}]*$/u;

/** Many players show references as they stand, so only what could be taken for markup gets one. */
const MISREAD = /<(?=\/?[a-z\d]|\/?$)|&(?=#|\w*;|\w*$)|\{(?=\\|$)|(?<=^|-)>/gi;

export function open(context: ReadContext): Reader {
  return subtitleReader(context, {
    spelling: (text, neighbour) => likeNeighbour(WITHIN_FIELD(text, '').replace(MISREAD, referenceTo), neighbour),
    isIdentifier: (line) => NUMBER.test(line),
    // Blank lines turn up inside cues and go missing between them, so only the next timing ends one.
    endsCue: () => false,
    opensComment: () => false,
    faultOf: (file) =>
      file.includes('-->') ? undefined : t('No line gives times, as "00:00:01,000 --> 00:00:02,000".'),
  });
}
