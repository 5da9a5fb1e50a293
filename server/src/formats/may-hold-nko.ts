// The block U+07C0 to U+07FF as itself, as a JSON escape, and as a hexadecimal or decimal character reference.
const NKO_IN_SOURCE = /[\u07C0-\u07FF]|\\u07[c-f]|&#x0*7[c-f][\da-f];|&#0*(?:198[4-9]|199\d|20[0-3]\d|204[0-7]);/i;

/** Whether a file is worth reading at all. An editor opens many that are none of our business. */
export function mayHoldNko(source: string): boolean {
  return NKO_IN_SOURCE.test(source);
}
