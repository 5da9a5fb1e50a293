import { expect, it } from 'vitest';
import { decoderFor, encodingOf } from '../../server/src/files/encoding.ts';

function decoded(bytes: Buffer, cut: number) {
  const decode = decoderFor(encodingOf(bytes), 'a.txt');
  return decode(bytes.subarray(0, cut), false) + decode(bytes.subarray(cut), true);
}

it.each(['utf8', 'utf16le'])('drops only the first byte order mark of %s, wherever a chunk ends', (encoding) => {
  const text = 'ab\uFEFF\u07CAc';
  const bytes = Buffer.from(`\uFEFF${text}`, encoding);
  for (let cut = 3; cut <= bytes.length; cut++) expect(decoded(bytes, cut)).toBe(text);
});

it('refuses half a character before a chunk of ASCII', () => {
  const decode = decoderFor(encodingOf(Buffer.of()), 'a.txt');
  decode(Buffer.of(0xdf), false);
  expect(() => decode(Buffer.from('a'), false)).toThrow(/not valid UTF-8/);
});
