/** FNV-1a over UTF-16 units. Trained weights are indexed by these values, so they must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** The hash of a sequence that ends in `next`. */
export function extend(hash: number, next: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + Math.imul(next, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
}

/** Appends features to a list, each salted with its place so that equal values in different places stay apart. */
export function appendFeatures(list: number[], features: readonly number[]): void {
  for (let place = 0; place < features.length; place++) list.push(extend(place + 1, features[place]!));
}
