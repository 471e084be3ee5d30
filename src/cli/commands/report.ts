import type { Command } from 'commander';
import { invalid, messageOf, PawlError } from '../../base/errors.js';
import { parseJson } from '../../base/parse-json.js';
import type { ReportRecord, ReportResult, Runtime } from '../../runtime/types.js';
import { act } from '../action.js';
import { type Line, linesOf, openInput } from '../input.js';
import type { Terminal } from '../terminal.js';
import { counted } from '../text/words.js';

const LINES_AT_ONCE = 1000;

/** Each line is a call of its own, so a bad one is refused alone. Group commit makes one transaction of them. */
async function apply(runtime: Runtime, { text }: Line): Promise<ReportResult[]> {
  if (typeof text !== 'string') throw text;
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    throw invalid(`Not JSON: ${messageOf(error)}. Each line must be one whole record.`);
  }
  return [await runtime.report(value as ReportRecord)].flat();
}

const isAboutTheStore = (error: unknown): boolean => error instanceof PawlError && error.code === 'STORE';

interface Totals {
  records: number;
  applied: number;
  badLines: number;
}

async function applyAll(runtime: Runtime, terminal: Terminal, lines: Line[], totals: Totals): Promise<void> {
  const outcomes = await Promise.allSettled(lines.map((line) => apply(runtime, line)));
  for (const [at, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') {
      totals.records += outcome.value.length;
      totals.applied += outcome.value.filter(({ applied }) => applied).length;
      continue;
    }
    const problem = `line ${lines[at]?.number}: ${messageOf(outcome.reason)}`;
    if (isAboutTheStore(outcome.reason)) throw new PawlError('STORE', `Stopped at ${problem}`);
    totals.badLines++;
    terminal.fail(problem);
  }
}

function summary({ records, applied, badLines }: Totals): string {
  const refused = badLines > 0 ? ` Refused ${counted(badLines, 'line')}.` : '';
  return `Stored ${counted(records, 'record')}; ${applied.toLocaleString('en-US')} set a status.${refused}`;
}

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('store records of runs that execute elsewhere')
    .argument('[file]', 'JSON Lines, one record a line (default: stdin)');
  act(command, async ({ session, terminal, interruptible }, file = '-') => {
    const { runtime } = await session.app();
    const signal = interruptible();
    const { stream, size } = openInput(file, signal);
    if (stream === process.stdin && process.stdin.isTTY) terminal.note('Type one record a line. Ctrl-D ends.');
    const progress = terminal.progress('Reporting', size > 0 ? 'bytes' : 'records');
    const totals = { records: 0, applied: 0, badLines: 0 };
    try {
      for await (const lines of linesOf(stream)) {
        while (lines.length > 0) await applyAll(runtime, terminal, lines.splice(0, LINES_AT_ONCE), totals);
        progress(size > 0 && 'bytesRead' in stream ? Number(stream.bytesRead) : totals.records, size);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    terminal.result(totals, summary(totals));
  });
}
