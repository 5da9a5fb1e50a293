/** A kind of audio file that is decoded in process. */
export interface Codec {
  claims(file: AudioFile): boolean;
  /** Where to start decoding to reach this time. The nearer before it, the less work is wasted. */
  seek(file: AudioFile, seconds: number): Splice | Promise<Splice>;
  openDecoder(): Promise<Decoder>;
}

export interface AudioFile {
  /** Changes whenever the content may have. */
  readonly identity: string;
  readonly size: number;
  /** Shorter than `length` at the end of the file. */
  read(start: number, length: number): Buffer;
}

/** A file with its beginning cut out, which a decoder reads as if it were whole: `head`, then a range of bytes. */
export interface Splice {
  readonly head: Uint8Array;
  readonly start: number;
  readonly end: number;
  /** The time of the first sample that comes out. */
  readonly skippedSeconds: number;
}

export interface Decoder {
  decode(bytes: Uint8Array): Decoded | Promise<Decoded>;
  flush?(): Decoded | Promise<Decoded>;
  free(): void;
}

export interface Decoded {
  readonly channelData: readonly Float32Array[];
  readonly sampleRate: number;
}

export function wholeFile(file: AudioFile): Splice {
  return { head: new Uint8Array(), start: 0, end: file.size, skippedSeconds: 0 };
}

export function textAt(file: AudioFile, start: number, length: number): string {
  return file.read(start, length).toString('latin1');
}
