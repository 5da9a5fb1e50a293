import { t } from '@vscode/l10n';
import * as v from 'valibot';
import type { ServerCapabilities } from 'vscode-languageserver';
import { UserError } from '../runtime/errors.ts';
import { validated } from '../runtime/json.ts';
import { TONES } from '../script/tones.ts';
import { retone } from '../service/typing/retone.ts';
import { positionSchema, textAt } from './commands.ts';
import { applyChange } from './edits.ts';
import { COMMANDS } from './messages.ts';
import type { Session } from './session.ts';

const argumentsSchema = v.tuple([
  v.unknown(),
  v.picklist([...TONES, 'next', 'previous']),
  v.nullish(v.array(positionSchema), []),
]);

/** Tone marks for people who have no N'Ko keyboard. */
export function serveTyping(session: Session): ServerCapabilities {
  session.commands.set(COMMANDS.setTone, async (args) => {
    const [target, tone, otherCarets] = validated(argumentsSchema, args, t('The argument of the command'));
    const { snapshot, within } = await textAt(session, target);
    const carets = [...(within ? [within.end] : []), ...otherCarets.map((caret) => snapshot.offsetAt(caret))];
    const change = retone(snapshot.document, carets, tone);
    if (!change) throw new UserError(t("Put the caret after an N'Ko vowel first."));
    await applyChange(session, snapshot, change, t('Set tone'));
  });
  return {};
}
