import { setTimeout as sleep } from 'node:timers/promises';
import { COMMIT } from '../postgres/proxy.js';
import type { startPostgres } from '../support/postgres-server.mjs';
import { type Host, LEASE_MS } from './fleet.js';

interface Stage {
  /** A worker. */
  victim: Host;
  hosts: Host[];
  server: Awaited<ReturnType<typeof startPostgres>>;
  /** Resolves once the others have declared that host's process dead. */
  untilReaped(host: Host): Promise<unknown>;
}

/** Each resolves once the fault is over. */
export const faults: Record<string, (stage: Stage) => Promise<unknown>> = {
  async kill({ victim }) {
    await victim.kill();
    await victim.boot();
  },

  async 'kill inside a commit'({ victim }) {
    await victim.proxy.when(COMMIT, () => victim.kill());
    await victim.kill();
    await victim.boot();
  },

  cut: async ({ victim }) => victim.proxy.cutAll(),

  'cut all': async ({ hosts }) => hosts.map((host) => host.proxy.cutAll()),

  'lose replies to commits': ({ hosts }) =>
    Promise.all(hosts.filter((host) => host.settings.worker).map((host) => host.proxy.loseCommitReply())),

  /** Long enough for the victim to abort its bodies, and too short for the others to take over. */
  async 'cut off briefly'({ victim }) {
    victim.proxy.muteFrom();
    await sleep(0.6 * LEASE_MS);
    victim.proxy.heal();
  },

  async 'cut off while it holds locks'({ victim, untilReaped }) {
    victim.proxy.muteFrom(COMMIT);
    await untilReaped(victim);
    victim.proxy.heal();
  },

  async 'freeze inside a transaction'({ victim, untilReaped }) {
    await victim.proxy.when('BEGIN', () => victim.signal('SIGSTOP'));
    await untilReaped(victim);
    victim.signal('SIGCONT');
  },

  async 'crash the server'({ server }) {
    await server.stop();
    await server.start();
  },
};
