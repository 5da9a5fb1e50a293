import type { Segment, WordPlace } from '../../formats/segment.ts';
import { firstIndexWhere, getOrAdd } from '../../runtime/collections.ts';

interface Member {
  readonly place: WordPlace;
  readonly group: readonly WordPlace[];
}

/** Finds the other places at which a file holds the same spoken word. */
export class Twins {
  readonly #members = new Map<Segment, Member[]>();

  constructor(groups: readonly (readonly WordPlace[])[]) {
    for (const group of groups) {
      for (const place of group) getOrAdd(this.#members, place.segment, () => []).push({ place, group });
    }
    for (const members of this.#members.values()) members.sort((a, b) => a.place.start - b.place.start);
  }

  /** All the places of a word, its own included, the best context first; none if the file holds it once. */
  placesOf(word: WordPlace): readonly WordPlace[] {
    const member = this.#memberNear(word);
    return member?.place.start === word.start ? member.group : [];
  }

  /** The other places that hold exactly this text, which need not be a whole word. */
  mirrorsOf(span: WordPlace): WordPlace[] {
    const member = this.#memberNear(span);
    if (!member) return [];
    const [from, to] = [Math.min(span.start, member.place.start), Math.max(span.end, member.place.end)];
    const text = span.segment.text.slice(from, to);
    return member.group.flatMap(({ segment, start, end }) => {
      const by = start - member.place.start;
      const isSame = end - by === member.place.end && from + by >= 0 && segment.text.startsWith(text, from + by);
      const isOther = segment !== span.segment || by !== 0;
      return isSame && isOther ? [{ segment, start: span.start + by, end: span.end + by }] : [];
    });
  }

  #memberNear({ segment, start }: WordPlace): Member | undefined {
    const members = this.#members.get(segment);
    if (!members) return undefined;
    const next = firstIndexWhere(members, ({ place }) => place.start > start);
    return members[Math.max(0, next - 1)];
  }
}
