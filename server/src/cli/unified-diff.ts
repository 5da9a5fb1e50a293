// Edits never add or remove a line, so the lines pair up. A general diff would search for that, in quadratic time.

const CONTEXT_LINES = 1;

export function diffHeader(path: string): string {
  // `patch` takes a name to end at its first space, unless a tab follows it.
  const name = path.includes(' ') ? `${path}\t` : path;
  return `--- ${name}\n+++ ${name}\n`;
}

export function diffHunks(before: string, after: string, firstLine: number): string {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const differs = (index: number): boolean => old[index] !== fresh[index];
  const isNearChange = (index: number): boolean =>
    index < old.length && [index - CONTEXT_LINES, index, index + CONTEXT_LINES].some(differs);

  let hunks = '';
  for (let index = 0; index < old.length; index++) {
    const start = index;
    let body = '';
    for (; isNearChange(index); index++) {
      body += differs(index) ? `-${old[index]!}+${fresh[index]!}` : ` ${old[index]!}`;
    }
    const range = `${firstLine + start},${index - start}`;
    if (body) hunks += `@@ -${range} +${range} @@\n${body}`;
  }
  return hunks;
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/).map((line) => (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
}
