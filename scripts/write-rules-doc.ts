import { readFile, writeFile } from 'node:fs/promises';
import { refreshed, RULES_DOC } from './rules-doc';

await writeFile(RULES_DOC, await refreshed(await readFile(RULES_DOC, 'utf8')));
