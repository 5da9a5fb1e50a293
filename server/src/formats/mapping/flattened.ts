/**
 * V8 keeps a text that was built escape by escape as a chain of all its parts, until it is first read. Reading it at
 * once frees the chain while that is cheap, which halves the time for an escaped file.
 */
export function flattened(text: string): string {
  text.charCodeAt(0);
  return text;
}
