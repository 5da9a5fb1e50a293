// Reading an editor's text in blocks of whole records, so that a keystroke costs one block.

import { shift } from '../script/span.ts';
import { Findings } from './findings.ts';
import type { Cutting, Reader, Reading } from './format.ts';
import { MovedSegment } from './moved-segment.ts';
import type { Segment, WordPlace } from './segment.ts';

const BLOCK_LENGTH = 2 ** 14;

export interface Blocks {
  readonly layout: string;
  readonly fileLength: number;
  readonly byStart: ReadonlyMap<number, Block>;
  /** The most that one keystroke can make us read again. */
  readonly longest: number;
}

interface Block {
  /** The block's text, and as much of what follows as was looked at to find its end. */
  readonly window: string;
  readonly length: number;
  /** Offsets count from the start of the block. */
  readonly reading: Reading;
}

/** Gives the same reading as `reader.read(file)`, and takes over those of the earlier blocks that are still there. */
export function readInBlocks(
  reader: Reader,
  file: string,
  earlier?: Blocks,
  blockLength = BLOCK_LENGTH,
): { reading: Reading; blocks?: Blocks } {
  const cutting = file.length > blockLength ? reader.cutting?.(file) : undefined;
  if (cutting === undefined) return { reading: reader.read(file) };

  const known = earlier?.layout === cutting.layout ? earlier.byStart : new Map<number, Block>();
  const growth = file.length - (earlier?.fileLength ?? 0);
  const windowEnds = Array.from(known, ([start, { window }]) => start + window.length + growth);
  const readBlock = (start: number): Block => {
    // A window that ends where one did before is cut at the same place, so the blocks after it still fit.
    const end = windowEnds.find((end) => end > start + blockLength / 2 && end < start + blockLength * 2);
    const { window, length } = cut(file, start, end ?? start + blockLength, cutting);
    return { window, length, reading: reader.read(window.slice(0, length)) };
  };

  const byStart = new Map<number, Block>();
  let longest = 0;
  for (let start = 0; start < file.length;) {
    const candidates = [known.get(start), known.get(start - growth)];
    const block = candidates.find((block) => block && standsAt(block, file, start)) ?? readBlock(start);
    byStart.set(start, block);
    longest = Math.max(longest, block.length);
    start += block.length;
  }
  return { reading: joined(byStart), blocks: { layout: cutting.layout, fileLength: file.length, byStart, longest } };
}

function standsAt({ window, length }: Block, file: string, start: number): boolean {
  // Only the last block is all of its window, and it needs the file to end there.
  const end = length === window.length ? file.length : start + window.length;
  return file.slice(start, end) === window;
}

function cut(file: string, start: number, end: number, cutting: Cutting): Pick<Block, 'window' | 'length'> {
  // A slice would keep this whole version of the file alive.
  const window = structuredClone(file.slice(start, end));
  const length = end >= file.length ? window.length : cutting.wholeRecords(window.slice(0, -1));
  return length > 0 ? { window, length } : cut(file, start, end + window.length, cutting);
}

function joined(blocks: Blocks['byStart']): Reading {
  const found = new Findings();
  found.header = blocks.get(0)!.reading.header;
  for (const [start, { reading }] of blocks) {
    const segments = reading.segments.map((segment) => new MovedSegment(segment, start));
    found.add(segments);
    for (const fault of reading.faults) found.faults.push(shift(fault, start));
    found.addTwins(() => movedTwins(reading, segments));
  }
  return found.toReading();
}

function movedTwins({ segments, twins }: Reading, moved: readonly Segment[]): WordPlace[][] {
  if (twins.length === 0) return [];
  const counterparts = new Map(segments.map((segment, index) => [segment, moved[index]!]));
  return twins.map((group) => group.map((place) => ({ ...place, segment: counterparts.get(place.segment)! })));
}
