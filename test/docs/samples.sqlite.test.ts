// Every ```ts block in README.md and docs/*.md is a whole program. All are compiled under `strict` against the built
// package. Each then runs in an empty folder of its own, and must exit by itself with code 0. Three kinds differ:
//
// - One that imports 'vitest' is run by vitest. (One that imports 'node:test' needs nothing special.)
// - One that mentions a postgres:// URL or DATABASE_URL is only compiled, because its server is the reader's.
// - One fenced as ```ts server never exits. It must print a line once it listens, and is killed there.
//
// To run the samples of one page: npx vitest run test/docs -t limits.md
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { fromRoot, runCommand, runTsc } from '../support/commands.js';

const TS_BLOCK = /^ *```(?:ts|typescript)\b(.*)\n([\s\S]*?)^ *```/gm;
const pages = ['README.md', ...readdirSync(fromRoot('docs')).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);

const samples = pages.flatMap((page) => {
  const text = readFileSync(fromRoot(page), 'utf8');
  return [...text.matchAll(TS_BLOCK)].map(({ 1: mark, 2: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const isVitest = /from 'vitest'/.test(code);
    return {
      place: `${page}:${line}`,
      folder: `${page.replace('/', '-')}-${line}`,
      file: isVitest ? 'main.test' : 'main',
      // Padded, so that the compiler's line numbers are the page's.
      code: '\n'.repeat(line) + code,
      isVitest,
      isServer: mark.trim() === 'server',
      needsPostgres: /postgres(ql)?:\/\/|DATABASE_URL/.test(code),
    };
  });
});

let project: string;
let compilation: Awaited<ReturnType<typeof runTsc>>;

/** A project outside the checkout, in which Pawl is installed. */
beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), 'pawl-docs-'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(fromRoot(''), join(project, 'node_modules/pawl'));
  for (const name of readdirSync(fromRoot('node_modules')).filter((each) => !each.startsWith('.'))) {
    symlinkSync(fromRoot(`node_modules/${name}`), join(project, 'node_modules', name));
  }
  const compilerOptions = { strict: true, target: 'es2023', module: 'nodenext', types: ['node'], skipLibCheck: true };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module' }));
  for (const { folder, file, code } of samples) {
    mkdirSync(join(project, folder));
    writeFileSync(join(project, folder, `${file}.ts`), code);
  }
  compilation = await runTsc(project);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));
vi.setConfig({ maxConcurrency: 3 });

test('there are samples, and together they compile', () => {
  expect(samples.length).toBeGreaterThan(0);
  expect(compilation).toMatchObject({ output: '', code: 0 });
});

test.concurrent.for(samples.map((sample) => [sample.place, sample] as const))(
  'the sample at %s works',
  async ([, { folder, file, isVitest, isServer, needsPostgres }], { expect }) => {
    expect(compilation.output.split('\n').filter((line) => line.includes(`${folder}/`))).toEqual([]);
    if (needsPostgres) return;
    const runner = isVitest ? [fromRoot('node_modules/vitest/vitest.mjs'), 'run', '--pool=threads'] : [];
    const { code, signal, output } = await runCommand(process.execPath, [...runner, `${file}.js`], {
      cwd: join(project, folder),
      killAt: isServer ? /\n/ : undefined,
    });
    if (isServer) expect([signal, output]).toEqual(['SIGKILL', expect.stringMatching(/^[^\n]+\n$/)]);
    else expect(signal ?? code, output).toBe(0);
  },
);
