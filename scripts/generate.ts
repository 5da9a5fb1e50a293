// Writes the files that are made from the code. A test fails when one of them is out of date.
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './generated-files.ts';

for (const [path, content] of await generatedFiles()) writeFileSync(path, content);
