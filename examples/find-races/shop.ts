import { type Flow, workflow } from 'pawl';

export interface Payments {
  charge(cents: number, options: { idempotencyKey?: string }): Promise<void>;
}

export interface Accounts {
  read(): Promise<string[]>;
  write(credits: string[]): Promise<void>;
  /** Adds a credit in one atomic write, unless it is there already. */
  addOnce(credit: string): Promise<void>;
}

/** Without a key, a step that is entered again after a crash charges again. */
export function makeOrder(payments: Payments, { isMended }: { isMended: boolean }) {
  return workflow('order', (flow: Flow<{ cents: number }>) => {
    const price = flow.step('price', ({ input }) => input.cents);
    const stock = flow.step('stock', () => 'reserved');
    const charge = flow.step('charge', { needs: { price, stock } }, ({ needs, key }) =>
      payments.charge(needs.price, isMended ? { idempotencyKey: key } : {}),
    );
    return flow.step('ship', { needs: charge }, () => 'shipped');
  });
}

/** Two parallel steps that each read, change and write one record can undo each other's work. */
export function makeSignUp(accounts: Accounts, { isMended }: { isMended: boolean }) {
  const credit = async ({ step }: { step: string }) => {
    if (isMended) return accounts.addOnce(step);
    const credits = await accounts.read();
    if (!credits.includes(step)) await accounts.write([...credits, step]);
  };
  return workflow('sign-up', (flow) => [flow.step('welcome', credit), flow.step('referral', credit)]);
}
