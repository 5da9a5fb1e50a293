import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { t } from '@vscode/l10n';
import { LRUCache } from 'lru-cache';
import type { TimeSpan } from '../../formats/segment.ts';
import { messageOf, UserError } from '../../runtime/errors.ts';
import type { AudioFile, Codec, Decoded, Splice } from './codec.ts';
import { readWithFfmpeg } from './ffmpeg.ts';
import { identityOf } from './find.ts';
import { flac } from './flac.ts';
import { mp3 } from './mp3.ts';
import { opus, vorbis } from './ogg.ts';
import { resample } from './resample.ts';
import { concatenate, SAMPLE_RATE } from './samples.ts';
import { wav } from './wav.ts';

export interface Recording {
  readonly path: string;
  /** Counted from 0; absent means all channels, mixed. */
  readonly channel?: number | undefined;
}

export interface Excerpt {
  readonly recording: Recording;
  readonly span: TimeSpan;
}

export const WHOLE_RECORDING: TimeSpan = { startSeconds: 0, endSeconds: Infinity };

const CODECS = [wav, flac, opus, vorbis, mp3];
const CHUNK_BYTES = 1 << 15;
/** The resampler looks this far past both ends of a span. */
const MARGIN_SECONDS = 0.02;
/** A lossy decoder needs a run-up before its output is right. */
const RUN_UP_SECONDS = 0.5;
const RATES_HZ = { least: 2000, most: 768_000 };

const recent = new LRUCache<string, Float32Array>({
  max: 256,
  maxSize: 16 << 20,
  sizeCalculation: (samples) => samples.buffer.byteLength + 1,
});

/**
 * A span of a recording as one channel at `SAMPLE_RATE`, cut short where the recording ends. Time and memory follow
 * the span, so read a long recording in parts. The samples are cached: do not change them. Decoding keeps the thread
 * busy, so call this in a worker.
 */
export async function readAudio(recording: Recording, span = WHOLE_RECORDING): Promise<Float32Array> {
  try {
    const identity = identityOf(recording.path);
    if (identity === undefined) throw new Error(t('There is no such file.'));
    const key = JSON.stringify([identity, recording.channel, span]);
    const samples = recent.get(key) ?? (await readFile(recording, identity, span));
    recent.set(key, samples);
    return samples;
  } catch (cause) {
    // This is how the decoders stumble over bytes that break their format.
    const isDamaged = cause instanceof TypeError || cause instanceof RangeError;
    const values = { path: recording.path, reason: isDamaged ? t('It is damaged.') : messageOf(cause) };
    throw new UserError(t('Cannot read the recording {path}. {reason}', values), { cause });
  }
}

async function readFile(recording: Recording, identity: string, span: TimeSpan): Promise<Float32Array> {
  if (!(span.endSeconds > span.startSeconds)) return new Float32Array();
  const descriptor = openSync(recording.path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size === 0) throw new Error(t('The file is empty.'));
    const read = (start: number, length: number): Buffer => {
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, size - start)));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
    };
    const file = { identity, size, read };
    const codec = CODECS.find((candidate) => candidate.claims(file));
    return await (codec ? decodeSpan(codec, file, span, recording.channel) : readWithFfmpeg(recording, span));
  } finally {
    closeSync(descriptor);
  }
}

async function decodeSpan(codec: Codec, file: AudioFile, span: TimeSpan, channel?: number): Promise<Float32Array> {
  // A whole second falls on a sample at every rate, so a span equals the same part of the whole.
  const fromSeconds = Math.max(0, Math.floor(span.startSeconds - MARGIN_SECONDS));
  const splice = await codec.seek(file, Math.max(0, fromSeconds - RUN_UP_SECONDS));
  const parts: Float32Array[] = [];
  let rate: number | undefined;
  let position = 0;
  for await (const { channelData, sampleRate } of decodeSplice(codec, file, splice)) {
    if (!channelData[0]?.length) continue;
    rate ??= sampleRate;
    if (sampleRate !== rate || rate < RATES_HZ.least || rate > RATES_HZ.most) {
      throw new Error(t('Its sample rate of {rate} Hz is out of range or changes midway.', { rate: sampleRate }));
    }
    const unwanted = Math.round((fromSeconds - splice.skippedSeconds) * rate) - position;
    parts.push(toMono(channelData, channel, Math.max(0, unwanted)));
    position += channelData[0].length;
    if (splice.skippedSeconds + position / rate >= span.endSeconds + MARGIN_SECONDS) break;
  }
  if (rate === undefined && splice.skippedSeconds === 0) throw new Error(t('It holds no sound.'));
  const indexOf = (seconds: number): number => Math.round((Math.max(0, seconds) - fromSeconds) * SAMPLE_RATE);
  const samples = resample(concatenate(parts), rate ?? SAMPLE_RATE, SAMPLE_RATE);
  return samples.subarray(indexOf(span.startSeconds), indexOf(span.endSeconds));
}

async function* decodeSplice(codec: Codec, file: AudioFile, { head, start, end }: Splice): AsyncGenerator<Decoded> {
  const decoder = await codec.openDecoder();
  try {
    // The decoders take `slice` for a copy, which on a Buffer it is not.
    if (head.length > 0) yield await decoder.decode(new Uint8Array(head));
    for (let at = start; at < end; at += CHUNK_BYTES) {
      yield await decoder.decode(new Uint8Array(file.read(at, Math.min(CHUNK_BYTES, end - at))));
    }
    if (decoder.flush) yield await decoder.flush();
  } finally {
    decoder.free();
  }
}

function toMono(channels: readonly Float32Array[], channel: number | undefined, from: number): Float32Array {
  const chosen = channel === undefined ? channels : channels.slice(channel, channel + 1);
  if (chosen.length === 0) throw new Error(t('It has no channel {channel}.', { channel: channel! }));
  const mono = new Float32Array(Math.max(0, chosen[0]!.length - from));
  const share = 1 / chosen.length;
  for (const samples of chosen) {
    for (let i = 0; i < mono.length; i++) {
      const sample = samples[from + i]!;
      // One NaN in a float file would spread through every filter.
      if (Number.isFinite(sample)) mono[i]! += share * sample;
    }
  }
  return mono;
}
