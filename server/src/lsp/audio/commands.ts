import { t } from '@vscode/l10n';
import type { ServerCapabilities } from 'vscode-languageserver';
import { findRecording } from '../../acoustic/audio/find.ts';
import { UserError } from '../../runtime/errors.ts';
import { checkAudio } from '../../service/audio/check-audio.ts';
import { linkRecording } from '../../service/audio/hearing.ts';
import { textAt, whileUnchanged } from '../commands.ts';
import { COMMANDS } from '../messages.ts';
import type { Session } from '../session.ts';
import { abstentionNotice } from './abstention-notice.ts';

export function serveAudioCommands(session: Session): ServerCapabilities {
  const { commands, files, notices } = session;

  commands.set(COMMANDS.checkAudio, async ([target], cancellation) => {
    const { snapshot, within } = await textAt(session, target);
    const { document, file } = snapshot;
    const result = await whileUnchanged(session, snapshot, t('Check tones against audio'), cancellation, (work) =>
      checkAudio(document, { ...work, within }),
    );
    if (!result) return;
    file.contradictions.replace(result.problems, within);
    files.refresh([file]);
    const counts = { heard: result.heardWords, count: result.problems.length };
    notices.inform(
      abstentionNotice(result) ?? t('Words heard: {heard}. Contradicted by the recording: {count}.', counts),
      file.uri,
    );
  });

  commands.set(COMMANDS.linkRecording, async ([target, path]) => {
    const { workspace, file } = (await textAt(session, target)).snapshot;
    if (file.hasNoFile) throw new UserError(t('Save the transcript first.'));
    await linkRecording(workspace, file.path, findRecording({ paths: [String(path)], stems: [] }).path);
    files.refresh();
    notices.inform(t('The recording is linked in {path}.', { path: workspace.settingsPathOf(file.path) }));
  });
  return {};
}
