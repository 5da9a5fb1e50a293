import { extname } from 'node:path';
import type { AudioLink } from '../segment.ts';

/** `a.srt` and `a.nqo.srt` both go with `a.wav`. */
export function sameStemAudio(path: string): AudioLink {
  const stem = path.slice(0, path.length - extname(path).length);
  const withoutLanguage = stem.replace(/(?<=[^/\\])\.[a-z]{2,3}([-_][a-z\d]{2,8})*$/i, '');
  return { paths: [], stems: stem === withoutLanguage ? [stem] : [stem, withoutLanguage] };
}
