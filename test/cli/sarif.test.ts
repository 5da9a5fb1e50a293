import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv';
import draft4 from 'ajv/lib/refs/json-schema-draft-04.json';
import { expect, test } from 'vitest';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD } from '../support/nko.ts';

function sarifOf(files: Record<string, string>) {
  const log = nko(['check', '--format', 'sarif', '.'], { cwd: folderWith(files).root }).json;
  const ajv = new Ajv({ schemaId: 'auto', format: 'full' }).addMetaSchema(draft4);
  expect(ajv.validate(schema, log) || ajv.errors).toBe(true);
  return log.runs[0];
}

test('a report fits the schema, and its fixes are escaped as the file is', () => {
  const { results, tool } = sarifOf({
    'my texts/a#.jsonl': '{"text": "\\u07d3\\u07ca\\u07eb\\u07eb"}\n',
    'z.txt': `${BAD} \u07EC`,
  });
  expect(results[0]).toMatchObject({
    ruleId: 'duplicate-mark',
    level: 'error',
    locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20texts/a%23.jsonl' } } }],
  });
  const [{ deletedRegion, insertedContent }] = results[0].fixes[0].artifactChanges[0].replacements;
  expect([deletedRegion.endColumn - deletedRegion.startColumn, insertedContent.text]).toEqual([6, '']);
  expect(tool.driver.rules.map(({ id }) => id)).toContain('orphan-mark');
});

test('so does a report with nothing in it', () => {
  expect(sarifOf({ 'a.txt': 'no problem here' }).results).toEqual([]);
});
