import { expect, test } from 'vitest';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { FULL_CLIENT, startEditor } from '../support/lsp.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const LINE = 'ߡߏ߬ߛߏ ߟߎ߬ ߦߋ߫ ߓߊ߯ߙߊ ߞߍ߫ ߟߊ߫';

test.each(Object.entries(TRANSCRIPTS))(
  '%s is flagged, explained, fixed and restored in place',
  async (_, { fileName, write }) => {
    const editor = await startEditor({ capabilities: FULL_CLIENT });
    const tab = await editor.open(write([`${LINE} ${BAD}`]), fileName);
    const errors = (await tab.diagnostics()).filter(({ severity }) => severity === 1);
    expect(new Set(errors.map(({ code }) => code))).toEqual(new Set(['duplicate-mark']));
    tab.range = errors[0].range;
    expect(await tab.hover()).toContain(BAD);
    await tab.act(`Change to ${GOOD}`);
    expect(tab.text).toBe(write([`${LINE} ${GOOD}`]));

    const bare = write([stripTones(LINE)]);
    await tab.change([{ text: bare }]);
    await editor.execute(COMMANDS.restore, { uri: tab.uri });
    expect(await tab.codes()).not.toContain('untoned-text');
    await editor.execute(COMMANDS.strip, { uri: tab.uri });
    expect([tab.text, tab.version]).toEqual([bare, 5]);
  },
);
