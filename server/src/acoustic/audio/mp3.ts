import { LRUCache } from 'lru-cache';
import { wholeFile, type AudioFile, type Codec } from './codec.ts';

const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG1_RATES = [44_100, 48_000, 32_000];
/** By the two version bits: MPEG 2.5, reserved, MPEG 2, MPEG 1. */
const RATE_DIVISORS = [4, 0, 2, 1];
const SCAN_BYTES = 1 << 20;
const MAX_PADDING_BYTES = 1 << 12;
const FRAMES_PER_LANDMARK = 32;

export const mp3: Codec = {
  claims: (file) => firstFrameOf(file) !== undefined,

  // The first frame is always kept: it may tell the decoder how much of the encoder's delay to drop.
  seek(file, seconds) {
    const first = firstFrameOf(file)!;
    const landmark = seconds > 0 ? landmarksOf(file, first.end).findLast((at) => at.seconds <= seconds) : undefined;
    return {
      ...wholeFile(file),
      head: file.read(first.start, first.end - first.start),
      start: landmark?.start ?? first.end,
      skippedSeconds: landmark?.seconds ?? 0,
    };
  },

  async openDecoder() {
    const decoder = new (await import('mpg123-decoder')).MPEGDecoder();
    await decoder.ready;
    return decoder;
  },
};

interface Landmark {
  readonly start: number;
  readonly seconds: number;
}

const landmarksByFile = new LRUCache<string, Landmark[]>({ max: 4 });

/** MP3 has no clock, so its frames are counted, once for each file. */
function landmarksOf(file: AudioFile, from: number): Landmark[] {
  const known = landmarksByFile.get(file.identity);
  if (known) return known;
  const landmarks: Landmark[] = [];
  let frames = 0;
  let seconds = 0;
  for (let start = from; start + 4 <= file.size;) {
    const bytes = file.read(start, SCAN_BYTES);
    let at = 0;
    while (at + 4 <= bytes.length) {
      const frame = frameAt(bytes, at);
      if (frame && frames++ % FRAMES_PER_LANDMARK === 0) landmarks.push({ start: start + at, seconds });
      seconds += frame?.seconds ?? 0;
      at += frame?.length ?? 1;
    }
    start += at || SCAN_BYTES;
  }
  landmarksByFile.set(file.identity, landmarks);
  return landmarks;
}

/** Past any ID3 tags, and the zeros that some taggers leave after them. */
function firstFrameOf(file: AudioFile): { start: number; end: number } | undefined {
  let start = 0;
  let bytes = file.read(start, MAX_PADDING_BYTES);
  while (bytes.length >= 10 && bytes.toString('latin1', 0, 3) === 'ID3') {
    start += 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0);
    bytes = file.read(start, MAX_PADDING_BYTES);
  }
  const padding = bytes.findIndex((byte) => byte !== 0);
  const frame = frameAt(bytes, padding);
  return frame && { start: start + padding, end: start + padding + frame.length };
}

function frameAt(bytes: Buffer, at: number): { length: number; seconds: number } | undefined {
  if (bytes[at] !== 0xff || at + 4 > bytes.length) return undefined;
  const [kind, speed] = [bytes[at + 1]!, bytes[at + 2]!];
  const isLayer3 = (kind & 0xe6) === 0xe2;
  const divisor = RATE_DIVISORS[(kind >> 3) & 3];
  const kilobits = (divisor === 1 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[speed >> 4];
  const fullRate = MPEG1_RATES[(speed >> 2) & 3];
  if (!isLayer3 || !divisor || !kilobits || !fullRate) return undefined;
  const samples = divisor === 1 ? 1152 : 576;
  const rate = fullRate / divisor;
  return { length: Math.floor((125 * kilobits * samples) / rate) + ((speed >> 1) & 1), seconds: samples / rate };
}
