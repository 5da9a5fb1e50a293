/** Builds text from hexadecimal code points, since lone marks and right-to-left literals are hard to read. */
export const hex = (codePoints: string) =>
  String.fromCodePoint(...codePoints.split(' ').map((point) => Number.parseInt(point, 16)));

export const GOOD = hex('07D3 07CA 07EB');
export const BAD = hex('07D3 07CA 07EB 07EB');
