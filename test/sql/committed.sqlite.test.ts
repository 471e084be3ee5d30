import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { groupBy } from '../../src/base/collections.js';
import { render as renderForPostgres } from '../../src/store/postgres/render.js';
import { type Statement, splitInsert } from '../../src/store/sql.js';
import { render as renderForSqlite } from '../../src/store/sqlite/render.js';
import { fromRoot } from '../support/commands.js';
import { APP, listenToPostgres, listenToSqlite } from './drivers.js';
import { comment, layOut } from './layout.js';

// Every statement that the store defines is noted as its module loads, with the stack that led to it.
const noted = vi.hoisted(() => [] as { statement: Statement; stack: string }[]);
vi.mock('../../src/store/sql.js', async (original) => {
  const real = await original();
  const noting = (define) => (text, complaint) => {
    const run = define(text, complaint);
    noted.push({ statement: run([{}]).next().value.statement, stack: new Error().stack });
    return run;
  };
  const kinds = ['query', 'command', 'counted', 'guarded'];
  return { ...real, ...Object.fromEntries(kinds.map((kind) => [kind, noting(real[kind])])) };
});

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(ending));

for (const file of filesIn(fromRoot('src/store'), '.ts')) await import(fromRoot(`src/store/${file}`));

/** The top-level constant that was being defined, perhaps through a helper. */
function originOf(stack: string) {
  // The asynchronous frames are those of the modules that imported it.
  const [, file, line] = [...stack.split('at async')[0].matchAll(/src\/store\/([\w/-]+)\.ts:(\d+)/g)].at(-1);
  const above = readFileSync(fromRoot(`src/store/${file}.ts`), 'utf8').split('\n', Number(line));
  return { file, name: [...above.join('\n').matchAll(/^(?:export )?const (\w+)/gm)].at(-1)[1] };
}

const withFields = (label: string, fields: string[]) =>
  fields.length > 0 ? [comment(`${label}: ${fields.join(', ')}`)] : [];

function sqliteForms(statement: Statement) {
  const { text, fields } = renderForSqlite(statement, APP);
  return [...withFields('Parameters', [...fields]), layOut(text)];
}

function postgresForms(statement: Statement) {
  const { text, fields } = renderForPostgres(statement, APP, false);
  const numbered = fields.map((field, at) => `$${at + 1}=${field}`);
  const oneRow = [...withFields('One row', numbered), layOut(text)];
  const takesSets = fields.length > 0 && !(text.startsWith('INSERT') && !splitInsert(text));
  return takesSets ? [...oneRow, comment('A set:'), layOut(renderForPostgres(statement, APP, true).text)] : oneRow;
}

function page(subject: string, sections: string[]) {
  return `${[comment(`${subject} Written by "npm run sql".`), ...sections].join('\n\n')}\n`;
}

function statementPages(database: string, formsOf: (statement: Statement) => string[]) {
  const statements = noted
    .map(({ statement, stack }) => ({ statement, ...originOf(stack) }))
    .filter(({ file }) => !/sqlite|postgres/.test(file) || file.includes(database));
  return [...groupBy(statements, ({ file }) => file)].map(([file, ofFile]) => {
    const sections = [...groupBy(ofFile, ({ name }) => name)].flatMap(([name, namesakes]) =>
      namesakes.map(({ statement }, at) =>
        [comment(`## ${name}${namesakes.length > 1 ? ` (${at + 1})` : ''}`), ...formsOf(statement)].join('\n'),
      ),
    );
    return [`${file}.sql`, page(`The statements of src/store/${file}.ts.`, sections)];
  });
}

function driverPages(database: string, scenes: Map<string, string[]>) {
  const isMigration = (text: string) => text.includes('CREATE TABLE');
  const show = (text: string) => (isMigration(text) ? comment('Here it sends schema.sql.') : layOut(text));
  const sections = [...scenes].map(([heading, sent]) => [comment(`## ${heading}`), ...sent.map(show)].join('\n'));
  const migrations = [...scenes.values()].flat().filter(isMigration).map(layOut);
  return [
    ['schema.sql', page('The migrations of src/store/schema.', migrations)],
    ['driver.sql', page(`What src/store/${database} sends around the statements.`, sections)],
  ];
}

test.each([
  ['sqlite', sqliteForms, listenToSqlite],
  ['postgres', postgresForms, listenToPostgres],
])('sql/%s is what the database gets', async (database, formsOf, listen) => {
  const pages = Object.fromEntries([...statementPages(database, formsOf), ...driverPages(database, await listen())]);
  const folder = fromRoot(`sql/${database}`);
  if (process.env.PAWL_RENEW_SQL) {
    rmSync(folder, { recursive: true, force: true });
    for (const [file, text] of Object.entries<string>(pages)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
  }

  const remedy = 'Run "npm run sql", and commit what it changes';
  expect(filesIn(folder, '.sql').sort(), remedy).toEqual(Object.keys(pages).sort());
  for (const file in pages) expect(readFileSync(join(folder, file), 'utf8'), `${remedy} in ${file}`).toBe(pages[file]);
  expect(noted.length).toBeGreaterThan(100);
});
