import { refusalOf } from '../../../rules/claims.js';
import type { Answer, Ask, Outbound } from '../../contract.js';
import { NO_RUN } from '../../rows.js';
import { freshNumbers, together, type Work } from '../../sql.js';
import type { Apply, Transaction } from '../transaction.js';
import { grantWaiters } from './grant.js';
import { laneOf } from './lanes.js';
import { namesIn } from './limit-book.js';
import { dropHolds, dropTickets, takeTickets } from './tickets.js';
import type { Newcomer } from './waiters.js';

type RunAsk = { readonly ask: Ask; readonly run: number };

/** Puts each ask at the end of its lane, unless it could never be granted. */
function* addTickets(transaction: Transaction, asks: readonly RunAsk[], numbers: readonly number[]): Work<Answer[]> {
  const { limits, process } = transaction;
  const newcomers: Newcomer[] = [];
  let [last, claims] = [undefined as Ask['claims'] | undefined, ''];
  const answers = asks.map(({ ask, run }, at): Answer => {
    const refusal = refusalOf(ask.claims, ask.held, limits.ruleOf);
    if (refusal) return { refusal };
    if (ask.claims !== last) [last, claims] = [ask.claims, JSON.stringify(ask.claims)];
    const seq = numbers[at] as number;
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
    return answer;
  });
  if (newcomers.length > 0) yield* grantWaiters(transaction, newcomers);
  return answers;
}

/** All that a batch's runs do with tickets. What they give up can be granted to what they ask for. */
export function* exchangeTickets(
  transaction: Transaction,
  { takes, drops, asks }: Pick<Outbound, 'takes' | 'drops'> & { readonly asks: readonly RunAsk[] },
): Work<Answer[]> {
  const names = namesIn(drops, namesIn(asks.map(({ ask }) => ask)));
  if (names.size > 0) namesIn(takes, names);
  // The numbers are drawn under the locks, since each may become its grant's token.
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
  return yield* addTickets(transaction, asks, numbers);
}

export const ask: Apply<'ask'> = (transaction, operations) =>
  exchangeTickets(transaction, { takes: [], drops: [], asks: operations.map((ask) => ({ ask, run: NO_RUN })) });
