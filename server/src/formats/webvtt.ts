import { t } from '@vscode/l10n';
import type { ReadContext, Reader } from './format.ts';
import { WITH_REFERENCES } from './mapping/references.ts';
import { subtitleReader } from './transcript/subtitles.ts';

const HEADER = /^[\s\p{Cf}]*WEBVTT\b/u;

export function open(context: ReadContext): Reader {
  return subtitleReader(context, {
    spelling: WITH_REFERENCES,
    isIdentifier: (_, followsBlank) => followsBlank,
    // YouTube puts lines of spaces inside its cues, so only an empty line ends one.
    endsCue: (line) => line === '',
    opensComment: (line) => HEADER.test(line) || /^(NOTE|STYLE|REGION)\b/i.test(line),
    faultOf: (file) => (HEADER.test(file) ? undefined : t('A WebVTT file must start with "WEBVTT".')),
  });
}
