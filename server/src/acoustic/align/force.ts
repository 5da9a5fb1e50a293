import type { FrameSpan } from '../frames.ts';
import type { SpokenSyllable } from '../pronounce.ts';
import { ANY_SOUND } from './costs.ts';
import { PHONES, type Phone } from './phones.ts';
import { cheapestPath, type CostTable, type State } from './viterbi.ts';

export interface SpokenWord {
  /** At least one. */
  readonly syllables: readonly SpokenSyllable[];
  /** What comes before it: a word, the end of a line or sentence, or something spoken in other signs, as a number. */
  readonly follows: 'word' | 'line' | 'other';
}

export interface AlignedWord extends FrameSpan {
  readonly syllables: readonly (FrameSpan & { readonly vowel: FrameSpan })[];
  readonly phones: readonly AlignedPhone[];
}

export interface AlignedPhone extends FrameSpan {
  readonly phone: Phone;
  /** The mean cost of its frames. */
  readonly cost: number;
  /** What a phone picked at random would cost in its place. */
  readonly chanceCost: number;
}

const MIN_FRAMES = { onset: 2, nucleus: 3, coda: 1 };
/** For each state of a line that is passed over as not spoken. */
const SKIP_COST = 1;

/**
 * Lays words over the frames of a cost table. A line that is not spoken is passed over, and its words are undefined.
 * With an `open` ending the sound may stop before the words do, and the list stops there too.
 */
export function forceAlign(
  words: readonly (SpokenWord & { readonly within?: FrameSpan | undefined })[],
  table: CostTable,
  ending: 'closed' | 'open',
): (AlignedWord | undefined)[] {
  const chain: State[] = [];
  const canSkip = ending === 'open' || words.some(({ follows }, index) => index > 0 && follows === 'line');
  let lineStart: number | undefined;
  const addLineBreak = (): void => {
    const from = canSkip ? lineStart : undefined;
    lineStart = chain.length;
    chain.push({
      column: ANY_SOUND,
      ...(from !== undefined && { jump: { from, cost: SKIP_COST * (lineStart - from) } }),
    });
  };

  const plans = words.map(({ syllables, follows, within }, index) => {
    if (index === 0 || follows === 'line') addLineBreak();
    else chain.push({ column: follows === 'other' ? ANY_SOUND : PHONES.indexOf('silence') });
    const pause = chain.length - 1;
    const add = (phone: Phone, part: keyof typeof MIN_FRAMES): PhonePlan => {
      const first = chain.length;
      for (let i = 0; i < MIN_FRAMES[part]; i++) chain.push({ column: PHONES.indexOf(phone), within });
      return { phone, first, last: chain.length - 1, isNucleus: part === 'nucleus' };
    };
    const plan = syllables.map(({ onset, nucleus, coda }) => [
      ...onset.map((phone) => add(phone, 'onset')),
      add(nucleus, 'nucleus'),
      ...coda.map((phone) => add(phone, 'coda')),
    ]);
    // Words may run together with no pause.
    if (pause > 0) chain[pause + 1] = { ...chain[pause + 1]!, jump: { from: pause - 1, cost: 0 } };
    return plan;
  });
  addLineBreak();

  const path = cheapestPath(chain, table, ending)?.states;
  if (!path) return words.map(() => undefined);
  const reached = ending === 'open' ? plans.filter((plan) => plan.at(-1)!.at(-1)!.last < path.at(-1)!) : plans;
  const spans = spansOf(reached.flat(2), path, chain.length);
  return reached.map((plan) => (spans.has(plan[0]![0]!) ? wordOf(plan, spans, table) : undefined));
}

/** The states of one phone. */
interface PhonePlan {
  readonly phone: Phone;
  readonly first: number;
  readonly last: number;
  readonly isNucleus: boolean;
}

function spansOf(phones: readonly PhonePlan[], path: Int32Array, states: number): Map<PhonePlan, FrameSpan> {
  const [starts, ends] = [new Int32Array(states), new Int32Array(states)];
  path.forEach((state, frame) => {
    if (ends[state] === 0) starts[state] = frame;
    ends[state] = frame + 1;
  });

  // Nothing in the sound parts like neighbours, such as the two halves of a doubled vowel, so they share evenly.
  const runs: PhonePlan[][] = [];
  for (const plan of phones.filter(({ first }) => ends[first]! > 0)) {
    const previous = runs.at(-1)?.at(-1);
    if (previous?.phone === plan.phone && ends[previous.last] === starts[plan.first]) runs.at(-1)!.push(plan);
    else runs.push([plan]);
  }
  const spans = new Map<PhonePlan, FrameSpan>();
  for (const run of runs) {
    const [start, end] = [starts[run[0]!.first]!, ends[run.at(-1)!.last]!];
    const edge = (index: number): number => Math.round(start + ((end - start) * index) / run.length);
    run.forEach((plan, index) => spans.set(plan, { start: edge(index), end: edge(index + 1) }));
  }
  return spans;
}

function wordOf(plan: readonly PhonePlan[][], spans: Map<PhonePlan, FrameSpan>, table: CostTable): AlignedWord {
  const across = (phones: readonly PhonePlan[]): FrameSpan => ({
    start: spans.get(phones[0]!)!.start,
    end: spans.get(phones.at(-1)!)!.end,
  });
  const syllables = plan.map((phones) => ({ ...across(phones), vowel: across(phones.filter((it) => it.isNucleus)) }));
  const phones = plan.flat().map((it) => priced(it.phone, spans.get(it)!, table));
  return { ...across(plan.flat()), syllables, phones };
}

function priced(phone: Phone, { start, end }: FrameSpan, { values, columns }: CostTable): AlignedPhone {
  const own = PHONES.indexOf(phone);
  let [cost, chanceCost] = [0, 0];
  for (let row = start * columns; row < end * columns; row += columns) {
    cost += values[row + own]!;
    for (let column = 0; column < PHONES.length; column++) chanceCost += values[row + column]! / PHONES.length;
  }
  return { phone, start, end, cost: cost / (end - start), chanceCost: chanceCost / (end - start) };
}
