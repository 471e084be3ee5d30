import type { Command } from 'commander';
import { checkName } from '../../base/checks.js';
import { quote } from '../../base/errors.js';
import { act } from '../action.js';
import { ago } from '../text/words.js';

export function addApps(program: Command): void {
  const apps = program.command('apps').description('list apps and their live workers, or rename one');
  act(apps, async ({ session, terminal }) => {
    const infos = await (await session.admin()).apps();
    if (terminal.isJson) return terminal.json(infos);
    if (infos.length === 0) return terminal.note('The database has no apps yet.');
    const now = Date.now();
    terminal.table(
      ['APP', 'RUNS', 'UNENDED', 'LIVE WORKERS'],
      infos.flatMap(({ name, runs, unendedRuns, workers }) => {
        const [first, ...rest] = workers.map(
          ({ pid, host, seenAt }) => `pid ${pid} on ${host}, seen ${ago(seenAt, now)}`,
        );
        const none = { text: 'none', style: unendedRuns > 0 ? 'yellow' : 'dim' } as const;
        return [
          [name, String(runs), String(unendedRuns), first ?? none],
          ...rest.map((worker) => ['', '', '', worker]),
        ];
      }),
    );
  });

  const rename = apps.command('rename').description("hand an app's data to a new name").arguments('<old> <new>');
  act(rename, async ({ session, terminal }, from, to) => {
    await (await session.admin()).renameApp(from, checkName('The new name', to));
    terminal.result({ from, to }, `Renamed app ${quote(from)} to ${quote(to)}. Start its workers under the new name.`);
  });
}
