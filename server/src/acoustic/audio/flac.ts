import { textAt, wholeFile, type AudioFile, type Codec } from './codec.ts';

const STREAM_INFO_START = 8;
const STREAM_INFO_BYTES = 34;
const MIN_PROBE_BYTES = 1 << 15;

export const flac: Codec = {
  claims: (file) => textAt(file, 0, 4) === 'fLaC',

  // Every frame states its own position, so halving the file finds any time.
  async seek(file, seconds) {
    const info = file.read(STREAM_INFO_START, STREAM_INFO_BYTES);
    const probeBytes = Math.max(MIN_PROBE_BYTES, 3 * info.readUIntBE(7, 3));
    let best = { ...wholeFile(file), start: endOfMetadata(file) };
    let limit = seconds > 0 ? file.size : 0;
    while (limit - best.start > probeBytes) {
      const middle = Math.floor((best.start + limit) / 2);
      const frame = await firstFrame(file.read(middle, probeBytes), info);
      if (!frame || frame.seconds > seconds) limit = middle;
      else best = { ...best, start: middle + frame.offset, skippedSeconds: frame.seconds };
    }
    return best;
  },

  async openDecoder() {
    const decoder = new (await import('@wasm-audio-decoders/flac')).FLACDecoder();
    await decoder.ready;
    return decoder;
  },
};

function endOfMetadata(file: AudioFile): number {
  for (let at = 4; ;) {
    const header = file.read(at, 4);
    if (header.length < 4) return file.size;
    at += 4 + header.readUIntBE(1, 3);
    const isLast = header[0]! >= 0x80;
    if (isLast) return at;
  }
}

async function firstFrame(bytes: Buffer, info: Buffer): Promise<{ offset: number; seconds: number } | undefined> {
  const { default: CodecParser } = await import('codec-parser');
  const parsed = new CodecParser('audio/flac', { enableFrameCRC32: false }).parseChunk(bytes).next();
  if (parsed.done || !('header' in parsed.value)) return undefined;
  const frame = parsed.value;
  const { sampleNumber, frameNumber = 0 } = frame.header as { sampleNumber?: number; frameNumber?: number };
  const blockSamples = info.readUInt16BE(2);
  const rate = info.readUIntBE(10, 3) >> 4;
  return { offset: bytes.indexOf(frame.data), seconds: (sampleNumber ?? frameNumber * blockSamples) / rate };
}
