import { Option, type Command } from 'commander';
import type { GateState } from '../../resolution/gate.ts';
import type { Change } from '../../service/document/change.ts';
import type { Document } from '../../service/document/document.ts';
import { transliterateToLatin, transliterateToNko } from '../../service/latin/transliterate.ts';
import { findFiles, forEachFile, priorOption, withInputs, workspaceFor, type InputOptions } from '../inputs.ts';
import { noteStates } from '../restoring.ts';
import { requireFit, rewrite, withDestination, type Destination } from '../rewrite.ts';
import { counted, note } from '../terminal.ts';

interface Options extends InputOptions, Destination {
  readonly to: 'nko' | 'latin';
  readonly everyLine?: boolean;
}

export function define(command: Command): void {
  withDestination(withInputs(command))
    .addOption(new Option('--to <script>', 'the script to write').choices(['nko', 'latin']).makeOptionMandatory())
    .option('--every-line', 'also convert lines that do not look like Manding')
    .addOption(priorOption())
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const isToNko = options.to === 'nko';
  const workspace = workspaceFor({ ...options, anyScript: isToNko }, isToNko ? {} : { prior: 'none' });
  const files = await findFiles(workspace, paths);
  requireFit(files, options);

  const counts: Record<GateState, number> = { stable: 0, boundary: 0, uncertain: 0, novelty: 0 };
  let [foreignLines, pendingWords] = [0, 0];
  const toNko = async (document: Document): Promise<Change> => {
    const result = await transliterateToNko(document, { everyLine: options.everyLine });
    for (const state of result.states) counts[state]++;
    foreignLines += result.foreignLines;
    return result;
  };
  const done = await forEachFile(files, async (path) => {
    let segments = 0;
    await rewrite(workspace, path, options, (document) => {
      segments += document.segments.length;
      if (isToNko) return toNko(document);
      for (const segment of document.segments)
        for (const { status } of document.standingsOf(segment).values()) if (status === 'pending') pendingWords++;
      return transliterateToLatin(document);
    });
    if (segments === 0) note(`${path}: found no text to convert. Name its tier, field or column with --tier.`);
  });
  if (foreignLines > 0) {
    note(`Left ${counted(foreignLines, 'line')} that may be in another language; --every-line converts them too.`);
  }
  if (pendingWords > 0) note(`Left ${counted(pendingWords, 'pending word')} without accents; review them first.`);
  if (isToNko && done > 0) noteStates('Converted', counts, options);
}
