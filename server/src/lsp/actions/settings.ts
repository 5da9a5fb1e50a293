import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import { ALL_RULES } from '../../checks/catalogue.ts';
import { unknownWord } from '../../checks/unknown-word.ts';
import { unlikelyTone } from '../../checks/unlikely-tone.ts';
import { UserError } from '../../runtime/errors.ts';
import { canonical } from '../../script/words.ts';
import { textAt } from '../commands.ts';
import { COMMANDS } from '../messages.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Action, Request } from './action.ts';

const kind = CodeActionKind.QuickFix;

/** They write to `.nko.json`, so that the command and the rest of the team follow. */
export function settingActions({ snapshot, problems }: Request): Action[] {
  const unlisted = problems.filter(({ rule }) => rule === unknownWord.id || rule === unlikelyTone.id);
  const additions = unlisted.map((problem) => ({
    title: t("Add {word} to the workspace's words", { word: problem.text }),
    kind,
    problem,
    command: { command: COMMANDS.addWord, arguments: [snapshot.targetOf(problem)] },
  }));
  const silencers = [...new Map(problems.map((problem) => [problem.rule, problem]))].map(([rule, problem]) => ({
    title: t('Turn off {rule} in this workspace', { rule }),
    kind,
    problem,
    command: { command: COMMANDS.turnOffRule, arguments: [{ uri: snapshot.file.uri }, rule] },
  }));
  return [...additions, ...silencers];
}

export function serveSettingCommands(session: Session): void {
  session.commands.set(COMMANDS.addWord, async ([target]) => {
    const { snapshot, within } = await textAt(session, target);
    const word = within && snapshot.document.wordAt(within.start);
    if (!word) throw new UserError(t("Put the caret in an N'Ko word first."));
    const spelling = canonical(word.text);
    if (!snapshot.document.settings.acceptedWords.has(spelling))
      await changeSetting(session, snapshot, ['words', -1], spelling);
  });

  session.commands.set(COMMANDS.turnOffRule, async ([target, id]) => {
    const { snapshot } = await textAt(session, target);
    const rule = ALL_RULES.find((rule) => rule.id === id);
    if (!rule) throw new UserError(t('There is no rule "{id}".', { id: String(id) }));
    await changeSetting(session, snapshot, ['rules', rule.id], 'off');
    if ((await snapshot.workspace.settingsOf(snapshot.file.path)).severities.has(rule.id)) {
      throw new UserError(
        t("The editor's setting nko.rules keeps {rule} on. Turn it off there too.", { rule: rule.id }),
      );
    }
  });
}

async function changeSetting(
  session: Session,
  { workspace, file }: Snapshot,
  at: (string | number)[],
  value: unknown,
): Promise<void> {
  // Its settings would land in the home folder, and from there apply to every project.
  if (file.hasNoFile && session.workspaces.folders.length === 0) {
    throw new UserError(t('Save the file or open a folder first, so that the setting has somewhere to go.'));
  }
  await workspace.changeSetting(file.path, at, value);
  session.files.refresh();
}
