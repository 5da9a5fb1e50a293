import { describe, expect, it } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { samplesWith } from '../support/samples.ts';

/** The names of the files in a folder that are not, byte for byte, as expected. */
const differing = (folder: ReturnType<typeof folderWith>, expected: Record<string, Buffer>) =>
  Object.keys(expected).filter((name) => !folder.bytes(name).equals(expected[name]!));

describe('the sample transcripts', () => {
  it('are all well-formed, and survive a fix as they are', () => {
    const folder = folderWith(samplesWith());
    const { status, stdout, stderr } = nko(['check', '--quick', '--fix', folder.root]);
    expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: '' });
    expect(differing(folder, samplesWith())).toEqual([]);
  });

  it("with N'Ko put in, are fixed, stripped and restored with no other byte changed", () => {
    const folder = folderWith(samplesWith(BAD));
    expect(differing(folder, samplesWith(GOOD)).length).toBeGreaterThan(45);
    const run = (...args: string[]) => {
      const { status, stderr } = nko([...args, folder.root]);
      expect(status, stderr).toBe(0);
    };
    run('check', '--quick', '--fix');
    expect(differing(folder, samplesWith(GOOD))).toEqual([]);
    run('strip', '--write');
    expect(differing(folder, samplesWith(stripTones(GOOD)))).toEqual([]);
    run('restore', '--write');
    run('strip', '--write');
    expect(differing(folder, samplesWith(stripTones(GOOD)))).toEqual([]);
  });
});
