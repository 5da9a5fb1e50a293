// Files that the command has edited, opened by the programs that they are meant for.

import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { samplesWith } from '../support/samples.ts';
import { numericReferences, TRANSCRIPTS } from '../support/transcripts.ts';

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });

const LIST_TEXTGRID = `form List
  sentence path
endform
Read from file: path$
List: "no", 6, "yes", "yes"
`;

const SAVE_TEXTGRIDS = `Create TextGrid: 0, 2, "words", ""
Insert boundary: 1, 1
Set interval text: 1, 1, "say ""${BAD}"""
Save as text file: "long.TextGrid"
Save as short text file: "short.TextGrid"
Save as binary file: "binary.TextGrid"
Save as chronological text file: "chronological.TextGrid"
`;

const LIST_EAF = `
import sys, pympi
eaf = pympi.Elan.Eaf(sys.argv[1], suppress_version_warning=True)
for name, (aligned, references, *_) in eaf.tiers.items():
    for key, values in [*aligned.items(), *references.items()]:
        print(name, key, *values)
print(eaf.timeslots)
`;

type Folder = ReturnType<typeof folderWith>;

const praat = (folder: Folder, name: string) =>
  run('praat', '--run', '--utf8', folder.path('list.praat'), folder.path(name));
const ffmpeg = (folder: Folder, name: string) =>
  run('ffmpeg', '-v', 'error', '-f', dirname(name), '-i', folder.path(name), '-f', 'ass', '-');
const pympi = (folder: Folder, name: string) => run('python3', '-X', 'utf8', '-c', LIST_EAF, folder.path(name));

describe('after a fix, all that has changed is the word', () => {
  it.each([
    ['Praat', /^textgrid/, praat],
    // Left out are the samples in UTF-16 or with loose times or stray tags, which ffmpeg cannot read even as they come.
    ['ffmpeg', /^srt.(bambara|cr-only|styled)|^webvtt.(comments|entities|identifiers|whisper|youtube)/, ffmpeg],
    ['pympi', /^eaf.(?!v30-blank)/, pympi],
  ])('for %s', (_, names, list) => {
    const samples = Object.entries({
      ...samplesWith(BAD),
      'eaf/references.eaf': TRANSCRIPTS.elan.write(['TEXT']).replace('TEXT', numericReferences(BAD)),
    }).filter(([name]) => names.test(name));
    const folder = folderWith({ ...Object.fromEntries(samples), 'list.praat': LIST_TEXTGRID });
    const before = samples.map(([name]) => list(folder, name));
    expect(nko(['check', '--quick', '--fix', folder.root]).status).toBe(0);
    samples.forEach(([name], index) => {
      expect(before[index], name).toContain(BAD);
      expect(list(folder, name), name).toBe(before[index]!.replaceAll(BAD, GOOD));
    });
  });
});

it('fixes the TextGrids that Praat saves as text, and names its other layouts', () => {
  const folder = folderWith({ 'save.praat': SAVE_TEXTGRIDS, 'list.praat': LIST_TEXTGRID });
  run('praat', '--run', '--no-pref-files', folder.path('save.praat'));
  const { stderr } = nko(['check', '--quick', '--fix', folder.root]);
  expect(stderr).toMatch(/is a binary TextGrid[^]*is a chronological TextGrid/);
  for (const name of ['long.TextGrid', 'short.TextGrid']) {
    expect([...folder.bytes(name).subarray(0, 2)]).toEqual([0xfe, 0xff]);
    expect(praat(folder, name)).toContain(`say "${GOOD}"`);
  }
});
