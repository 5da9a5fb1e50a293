import { applyEdits } from '../../server/src/script/span.ts';
import type { Change } from '../../server/src/service/document/change.ts';
import type { Document } from '../../server/src/service/document/document.ts';
import { Workspace } from '../../server/src/service/workspace.ts';
import type { SettingsFile } from '../../server/src/settings/schema.ts';

/** An open text with no file behind it, which keeps its review in memory as an editor's untitled one does. */
export async function openText(text: string, overrides: SettingsFile = {}, name = 'text.nko') {
  const workspace = new Workspace({ folder: '/nowhere', overrides });
  const open = (text: string, previous?: Document) =>
    workspace.open({ path: `/nowhere/${name}`, text, hasNoFile: true }, previous);
  const editor = {
    document: await open(text),
    get text() {
      return editor.document.piece.text;
    },
    async type(text: string) {
      editor.document = await open(text, editor.document);
    },
    async apply(change: Change) {
      await workspace.record(editor.document, change);
      await editor.type(applyEdits(editor.text, change.edits));
    },
  };
  return editor;
}
