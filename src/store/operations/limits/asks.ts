import { refusalOf } from '../../../rules/claims.js';
import type { Answer, Ask, Change, Outbound } from '../../contract.js';
import { NO_RUN } from '../../rows.js';
import { freshNumbers, together, type Work } from '../../sql.js';
import type { Apply, Transaction } from '../transaction.js';
import { grantWaiters } from './grant.js';
import { laneOf } from './lanes.js';
import { namesIn } from './limit-book.js';
import { dropHolds, dropTickets, takeTickets } from './tickets.js';
import type { Newcomer } from './waiters.js';

/** Its answer is added to `answers`. */
type RunAsk = { readonly ask: Ask; readonly run: number; readonly answers: Answer[] };

/** All that a batch's runs do with tickets. */
export type Exchange = Pick<Outbound, 'takes' | 'drops'> & { readonly asks: RunAsk[] };

/** Puts each ask at the end of its lane, unless it could never be granted. */
function* addTickets(transaction: Transaction, asks: readonly RunAsk[], numbers: readonly number[]): Work<void> {
  const { limits, process } = transaction;
  const newcomers: Newcomer[] = [];
  let [last, claims] = [undefined as Ask['claims'] | undefined, ''];
  let at = 0;
  for (const { ask, run, answers } of asks) {
    const refusal = refusalOf(ask.claims, ask.held, limits.ruleOf);
    if (refusal) {
      answers.push({ refusal });
      continue;
    }
    if (ask.claims !== last) [last, claims] = [ask.claims, JSON.stringify(ask.claims)];
    const seq = numbers[at++] as number;
    const { step, item, call } = ask;
    const lane = laneOf(claims, ask);
    const tiedTo = run === NO_RUN ? process : null;
    const answer = { seq, token: null, isHeld: false };
    newcomers.push({
      seq,
      lane,
      state: 'waiting',
      run,
      step,
      item,
      call,
      process: tiedTo,
      token: null,
      claims,
      ask,
      answer,
    });
    answers.push(answer);
  }
  if (newcomers.length > 0) yield* grantWaiters(transaction, newcomers);
}

/** Rules need no lock. Read in the first round trip, they may be all that a batch of takes has to wait for. */
export function readRulesAhead({ limits }: Transaction, changes: readonly Change[]): Work<void> {
  return limits.loadRules(namesIn(changes.flatMap(({ outbound }) => outbound?.takes ?? [])));
}

/** What is given up can be granted to those who ask. */
export function* exchangeTickets(transaction: Transaction, { takes, drops, asks }: Exchange): Work<void> {
  const names = namesIn(drops, namesIn(asks.map(({ ask }) => ask)));
  if (names.size + takes.length === 0) return;
  if (names.size > 0) namesIn(takes, names);
  // The numbers are drawn under the locks, since each may become a token.
  const [, numbers] = yield* together(transaction.limits.open(names), freshNumbers(asks.length));
  yield* takeTickets(transaction, takes);
  yield* dropHolds(
    transaction,
    drops.filter(({ isTied }) => isTied),
  );
  yield* dropTickets(
    transaction,
    drops.filter(({ isTied }) => !isTied).map(({ seq }) => seq),
  );
  yield* addTickets(transaction, asks, numbers);
}

export const ask: Apply<'ask'> = function* (transaction, operations) {
  const answers: Answer[] = [];
  const asks = operations.map((ask) => ({ ask, run: NO_RUN, answers }));
  yield* exchangeTickets(transaction, { takes: [], drops: [], asks });
  return answers;
};
