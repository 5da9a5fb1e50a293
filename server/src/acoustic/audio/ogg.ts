import { LRUCache } from 'lru-cache';
import { textAt, wholeFile, type AudioFile, type Codec, type Decoder, type Splice } from './codec.ts';
import { SAMPLE_RATE } from './samples.ts';

/** The first page holds one short packet, which names the codec. */
const FIRST_PACKET = 28;
const PAGE_HEADER_BYTES = 27;
const OPUS_CLOCK_HZ = 48_000;

export const opus: Codec = {
  claims: (file) => isOgg(file, 'OpusHead'),
  seek: (file, seconds) => seekPage(opus, file, seconds, OPUS_CLOCK_HZ),
  async openDecoder() {
    const { OggOpusDecoder } = await import('ogg-opus-decoder');
    // Opus decodes straight to our rate. The package documents this option but leaves it out of its types.
    const decoder = new OggOpusDecoder({ sampleRate: SAMPLE_RATE } as object);
    await decoder.ready;
    return decoder;
  },
};

export const vorbis: Codec = {
  claims: (file) => isOgg(file, '\x01vorbis'),
  seek: (file, seconds) => seekPage(vorbis, file, seconds, file.read(FIRST_PACKET + 12, 4).readUInt32LE()),
  async openDecoder() {
    const decoder = new (await import('@wasm-audio-decoders/ogg-vorbis')).OggVorbisDecoder();
    await decoder.ready;
    return decoder;
  },
};

/** A page of sound that starts with a fresh packet. */
interface Page {
  readonly start: number;
  readonly end: number;
  /** The codec's clock when the page has been decoded. */
  readonly granule: number;
}

const pagesByFile = new LRUCache<string, Page[]>({ max: 4 });

function isOgg(file: AudioFile, signature: string): boolean {
  return textAt(file, 0, 4) === 'OggS' && textAt(file, FIRST_PACKET, signature.length) === signature;
}

async function seekPage(codec: Codec, file: AudioFile, seconds: number, clockHz: number): Promise<Splice> {
  if (seconds === 0) return wholeFile(file);
  const pages = pagesByFile.get(file.identity) ?? listPages(file);
  pagesByFile.set(file.identity, pages);
  const [first] = pages;
  if (!first) return wholeFile(file);

  // A page states only when it ends, and a fresh decoder drops some samples, so its start is found by decoding it.
  const head = file.read(0, first.start);
  const startOf = async (page: Page): Promise<number> => {
    const bytes = Buffer.concat([head, file.read(page.start, page.end - page.start)]);
    return page.granule / clockHz - (await secondsIn(bytes, await codec.openDecoder()));
  };
  const origin = await startOf(first);
  const page = pages.findLast(({ granule }) => granule / clockHz - origin <= seconds) ?? first;
  return { head, start: page.start, end: file.size, skippedSeconds: (await startOf(page)) - origin };
}

/** Stops short of the last page, whose clock is set back to trim the sound. */
function listPages(file: AudioFile): Page[] {
  const pages: Page[] = [];
  for (let start = 0; ;) {
    const header = file.read(start, PAGE_HEADER_BYTES + 255);
    if (header.length < PAGE_HEADER_BYTES || header.toString('latin1', 0, 4) !== 'OggS') return pages;
    const continuesPacket = header[5]! & 1;
    const isLast = header[5]! & 4;
    if (isLast) return pages;
    const lengths = header.subarray(PAGE_HEADER_BYTES, PAGE_HEADER_BYTES + header[26]!);
    const end = lengths.reduce((sum, length) => sum + length, start + PAGE_HEADER_BYTES + lengths.length);
    const granule = Number(header.readBigInt64LE(6));
    if (granule > 0 && !continuesPacket) pages.push({ start, end, granule });
    start = end;
  }
}

async function secondsIn(bytes: Uint8Array, decoder: Decoder): Promise<number> {
  try {
    const parts = [await decoder.decode(bytes), await decoder.flush?.()];
    return parts.reduce((sum, part) => sum + (part?.channelData[0]?.length ?? 0) / (part?.sampleRate || 1), 0);
  } finally {
    decoder.free();
  }
}
