import { Findings, type Unit } from '../../../formats/findings.ts';
import type { ReadContext } from '../../../formats/format.ts';
import { tiersOf } from '../../../formats/textgrid.ts';
import { describeField } from '../../../formats/transcript/fields.ts';
import { isNamed } from '../../../formats/transcript/selection.ts';
import type { Tier } from '../../../formats/transcript/tiers.ts';
import { SILENCE } from '../../../formats/transcript/word-runs.ts';
import { firstIndexWhere } from '../../../runtime/collections.ts';
import { containsNko } from '../../../script/words.ts';
import { namesDialect, namesTone, type Label, type LabelFile } from './labels.ts';

/** The Montreal Forced Aligner's `Awa - tones` and ELAN's `tone@Awa`. */
const SPEAKER_IN_NAME = /^(.+) - |@(.+)$/;

/** The labels of a TextGrid's tone tiers, or undefined if it has none. */
export function textGridLabels({ text, context, lineOf, failAt }: LabelFile): Label[] | undefined {
  const found = new Findings();
  const tiers = tiersOf(text, context.path, found);
  const [fault] = found.faults;
  if (fault) throw failAt(fault.start, fault.message);
  const toneTiers = tiers.filter((tier) => holdsTones(tier, context));
  if (toneTiers.length === 0) return undefined;

  const speakers = tiers.find(({ name }) => !namesTone(name) && describeField(context, [name]).role === 'speaker');
  const dialects = tiers.find(({ name }) => namesDialect(name));
  return toneTiers.flatMap(({ name, items }) =>
    items
      .filter((item) => /\S/.test(item.text) && !SILENCE.test(item.text.trim()))
      .map((item) => {
        if (!item.time) throw failAt(item.source.start, 'This interval ends before it starts.');
        const speaker = textDuring(item, speakers) ?? SPEAKER_IN_NAME.exec(name)?.slice(1).join('');
        const { audio, time } = item;
        return {
          tone: item.text,
          audio,
          time,
          speaker,
          dialect: textDuring(item, dialects),
          line: lineOf(item.source.start),
        };
      }),
  );
}

/** A tier of N'Ko is a transcript, whose tones are read from its marks. */
function holdsTones({ name, items }: Tier, context: ReadContext): boolean {
  if (context.tiers.length === 0) return namesTone(name);
  return isNamed(context, name) && (namesTone(name) || !items.some(({ text }) => containsNko(text)));
}

/** What another tier says at the middle of an interval. */
function textDuring({ time }: Unit, tier: Tier | undefined): string | undefined {
  const middle = (time!.startSeconds + time!.endSeconds) / 2;
  const item = tier?.items[firstIndexWhere(tier.items, (other) => (other.time?.endSeconds ?? 0) > middle)];
  return item?.time && item.time.startSeconds <= middle && /\S/.test(item.text) ? item.text : undefined;
}
