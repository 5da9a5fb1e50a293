import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { ALL_RULES } from '../checks/catalogue.ts';
import { formatVersion } from '../runtime/json.ts';

function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

function unknownKey(message: () => string): (issue: v.StrictObjectIssue) => string {
  return (issue) => (issue.expected === 'never' ? message() : issue.message);
}

const level = v.picklist(['error', 'warning', 'info', 'hint', 'off']);

/** The one definition of `.nko.json` and of the editor settings that override it. */
export const settingsSchema = v.strictObject(
  {
    $schema: v.optional(v.string()),
    version: described(formatVersion(1), 'The version of this format. Absent means 1.'),
    rules: described(
      v.strictObject(
        Object.fromEntries(ALL_RULES.map((rule) => [rule.id, described(level, rule.description)])),
        unknownKey(() => t('not a rule')),
      ),
      'The severity of each rule, or `off`.',
    ),
    words: described(v.array(v.string()), 'Accepted words. They are never unknown, and their tones are not doubted.'),
    ignore: described(v.array(v.string()), 'Paths to leave out, as in `.gitignore`, from the folder of `.nko.json`.'),
    tiers: described(
      v.array(v.string()),
      "The only tiers, fields or columns to read. By default, all that hold N'Ko are read.",
    ),
    prior: described(v.string(), 'The text prior: `builtin`, `none`, or the path of a file made by `nko learn`.'),
    sensitivity: described(
      v.picklist(['low', 'normal', 'high']),
      'How readily `unlikely-tone` doubts a typed word: `high` finds more slips and raises more false alarms.',
    ),
    acoustic: described(
      v.string(),
      "What reads tone from sound: `builtin`, `rule` (pitch against the speaker's median), or the path of a probe.",
    ),
    audio: described(
      v.record(v.string(), v.string()),
      'Recordings linked by hand: the path of a transcript, and the path of its audio.',
    ),
  },
  unknownKey(() => t('not a setting')),
);

export type SettingsFile = v.InferOutput<typeof settingsSchema>;
