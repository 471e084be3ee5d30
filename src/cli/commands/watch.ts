import type { Command } from 'commander';
import type { WorkflowEvent } from '../../base/events.js';
import { act } from '../action.js';
import { explain } from '../explain.js';
import type { Terminal } from '../terminal.js';
import { escaped, jsonText } from '../text/escape.js';
import { STATUS_STYLES } from '../text/style.js';
import { stepName } from '../text/words.js';
import { printReasons } from './show.js';

const STATUS_WIDTH = 'upstream-failed'.length;
const INDENT = ' '.repeat('00:00:00Z  '.length);

function lineOf({ paint }: Terminal, { at, status, runId, step, index, attempt = 1 }: WorkflowEvent): string {
  const time = new Date(at).toISOString().replace(/.*T(.{8}).*/, '$1Z');
  const subject = step === undefined ? paint('bold', `run ${escaped(runId)}`) : escaped(stepName(step, index));
  const again = attempt > 1 ? ` (attempt ${attempt})` : '';
  return `${paint('dim', time)}  ${paint(STATUS_STYLES[status], status.padEnd(STATUS_WIDTH))}  ${subject}${again}`;
}

export function addWatch(program: Command): void {
  const command = program.command('watch').description("follow a run's changes until it ends").argument('<id>');
  act(command, async ({ session, terminal, interruptible }, id) => {
    const app = await session.app();
    const run = app.runtime.get(id);
    let isFirst = true;
    for await (const event of run.watch({ signal: interruptible() })) {
      terminal.lines(terminal.isJson ? jsonText(event) : lineOf(terminal, event));
      if (terminal.isJson || event.type !== 'run') continue;
      if (isFirst || event.status !== 'running') {
        // The run may have moved on, or been pruned, since the event.
        const info = await run.inspect().catch(() => undefined);
        if (info?.status === event.status) printReasons(terminal, await explain(app, info), INDENT);
      }
      isFirst = false;
    }
  });
}
