import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { t } from '@vscode/l10n';
import type { TimeSpan } from '../../formats/segment.ts';
import { messageOf } from '../../runtime/errors.ts';
import { packageFile } from '../../runtime/package-file.ts';
import type { Recording } from './read.ts';
import { SAMPLE_RATE } from './samples.ts';

/** Containers that hold their own sound. Playlists are left out, since they make ffmpeg open other places. */
const CONTAINERS =
  'aac,ac3,aiff,amr,asf,au,avi,caf,dv,flac,flv,matroska,mov,mp3,mpeg,mpegts,mxf,nistsphere,ogg,w64,wav,wv';

/** Decodes other media, video included, with the user's own ffmpeg. */
export async function readWithFfmpeg({ path, channel }: Recording, span: TimeSpan): Promise<Float32Array> {
  const seconds = span.endSeconds - span.startSeconds;
  const options = [
    ['-nostdin', '-loglevel', 'error', '-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS],
    span.startSeconds > 0 ? ['-ss', span.startSeconds.toFixed(6)] : [],
    ['-i', `file:${resolve(path)}`, '-map', '0:a:0'],
    Number.isFinite(seconds) ? ['-t', seconds.toFixed(6)] : [],
    channel === undefined ? ['-ac', '1', '-rematrix_maxval', '1'] : ['-af', `pan=mono|c0=c${channel}`],
    ['-ar', String(SAMPLE_RATE), '-f', 'f32le', 'pipe:1'],
  ];
  try {
    const run = promisify(execFile);
    const { stdout } = await run('ffmpeg', options.flat(), {
      // Windows looks for a program in the working folder first, and that may be a corpus from anyone.
      cwd: packageFile(''),
      encoding: 'buffer',
      maxBuffer: Infinity,
      windowsHide: true,
    });
    return new Float32Array(new Uint8Array(stdout).buffer);
  } catch (cause) {
    const { code, stderr } = cause as { code?: unknown; stderr?: Buffer };
    const complaint = stderr?.toString().trim().split('\n').at(-1) ?? messageOf(cause);
    const message =
      code === 'ENOENT'
        ? t('It is not WAV, FLAC, MP3, Opus or Vorbis. Install ffmpeg to read other media.')
        : t('It holds no sound that ffmpeg can read ({complaint}).', { complaint });
    throw new Error(message, { cause });
  }
}
