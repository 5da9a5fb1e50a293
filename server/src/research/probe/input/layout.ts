import { sep } from 'node:path';
import { UserError } from '../../../runtime/errors.ts';

export type Layout = (recordingPath: string) => { speaker?: string; dialect?: string };

/** Reads who speaks from the end of a recording's path, by a template such as `{dialect}/{speaker}_*`. */
export function layoutOf(template: string): Layout {
  const parts = template.replaceAll('\\', '/').split(/(\{\w*\}|\*)/);
  const names = parts.filter((part) => part.startsWith('{'));
  if (
    names.length === 0 ||
    new Set(names).size < names.length ||
    names.some((name) => !/^\{(speaker|dialect)\}$/.test(name))
  ) {
    throw new UserError(`the layout ${template} must hold {speaker}, {dialect} or both, once each`);
  }
  const pattern = new RegExp(`(?:^|/)${parts.map(patternOf).join('')}(?:\\.\\w+)?$`);
  return (path) => {
    const groups = pattern.exec(path.replaceAll(sep, '/'))?.groups;
    if (!groups) throw new UserError(`${path}: does not fit the layout ${template}`);
    return groups;
  };
}

function patternOf(part: string): string {
  if (part === '*') return '[^/]*';
  return part.startsWith('{') ? `(?<${part.slice(1, -1)}>[^/]+?)` : part.replace(/[^\w/]/g, '\\$&');
}
