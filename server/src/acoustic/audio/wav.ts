import { t } from '@vscode/l10n';
import { textAt, type AudioFile, type Codec } from './codec.ts';
import { SAMPLE_RATE } from './samples.ts';

const ADPCM_TAGS = [0x02, 0x11];
/** Integer, float, A-law, µ-law and extensible. */
const SAMPLED_TAGS = [0x01, 0x03, 0x06, 0x07, 0xfffe];
const UNKNOWN_SIZE = 0xffffffff;
const MAX_CHUNKS = 1000;
const MAX_FORMAT_BYTES = 1024;

export const wav: Codec = {
  claims: (file) =>
    textAt(file, 0, 4) === 'RIFF' &&
    textAt(file, 8, 4) === 'WAVE' &&
    [...SAMPLED_TAGS, ...ADPCM_TAGS].includes(layoutOf(file).format.readUInt16LE(0)),

  seek(file, seconds) {
    const { format, start, end } = layoutOf(file);
    const rate = format.readUInt32LE(4);
    const blockBytes = format.readUInt16LE(12);
    const blockSamples = ADPCM_TAGS.includes(format.readUInt16LE(0)) ? format.readUInt16LE(18) : 1;
    if (!rate || !blockBytes || !blockSamples) throw new Error(t('Its WAV header is damaged.'));
    const blocks = Math.min(Math.floor((seconds * rate) / blockSamples), Math.floor((end - start) / blockBytes));
    const skippedSeconds = (blocks * blockSamples) / rate;
    return { head: headerOf(format, UNKNOWN_SIZE), start: start + blocks * blockBytes, end, skippedSeconds };
  },

  openDecoder: async () => (await import('@audio/decode-wav')).decoder(),
};

/** A 16-bit WAV file of one channel. */
export function encodeWav(samples: Float32Array, sampleRate = SAMPLE_RATE): Uint8Array {
  return Buffer.concat([wavHeaderFor(samples.length, sampleRate), wavDataOf(samples)]);
}

/** With `wavDataOf`, for a file that is written a part at a time. */
export function wavHeaderFor(sampleCount: number, sampleRate = SAMPLE_RATE): Uint8Array {
  const format = Buffer.alloc(16);
  format.writeUInt16LE(1, 0);
  format.writeUInt16LE(1, 2);
  format.writeUInt32LE(sampleRate, 4);
  format.writeUInt32LE(2 * sampleRate, 8);
  format.writeUInt16LE(2, 12);
  format.writeUInt16LE(16, 14);
  return headerOf(format, 2 * sampleCount);
}

export function wavDataOf(samples: Float32Array): Uint8Array {
  const data = new Int16Array(samples.length);
  for (let i = 0; i < samples.length; i++) data[i] = Math.round(32767 * Math.max(-1, Math.min(1, samples[i]!)));
  return new Uint8Array(data.buffer);
}

function layoutOf(file: AudioFile): { format: Buffer; start: number; end: number } {
  let format: Buffer | undefined;
  for (let at = 12, count = 0; at + 8 <= file.size && count < MAX_CHUNKS; count++) {
    const name = textAt(file, at, 4);
    const size = file.read(at + 4, 4).readUInt32LE();
    const start = at + 8;
    if (name === 'fmt ') format = file.read(start, Math.min(size, MAX_FORMAT_BYTES));
    if (name === 'data' && format && format.length >= 16) {
      // A program that writes to a pipe cannot go back to fill in the size, so it leaves zero or a huge guess.
      const end = size === 0 || size === UNKNOWN_SIZE ? file.size : Math.min(start + size, file.size);
      return { format, start, end };
    }
    at = start + size + (size % 2);
  }
  throw new Error(t('Its WAV header is damaged.'));
}

function headerOf(format: Buffer, dataBytes: number): Buffer {
  const chunk = (name: string, size: number): Buffer => {
    const bytes = Buffer.alloc(8, name);
    bytes.writeUInt32LE(Math.min(size, UNKNOWN_SIZE), 4);
    return bytes;
  };
  return Buffer.concat([
    chunk('RIFF', 20 + format.length + dataBytes),
    Buffer.from('WAVE'),
    chunk('fmt ', format.length),
    format,
    chunk('data', dataBytes),
  ]);
}
