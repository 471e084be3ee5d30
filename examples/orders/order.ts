import { workflow } from 'pawl';
import { z } from 'zod';
import type { Services } from './services.js';

const orderSchema = z.object({
  skus: z.array(z.string()).min(1),
  delivery: z.enum(['express', 'standard']),
});

export function defineOrder(services: Services) {
  return workflow('order', { input: orderSchema }, (flow) => {
    const price = flow.step('price', ({ input }) => services.quote(input.skus));
    // The warehouse is flaky, so this step is retried.
    const stock = flow.step('stock', { retry: { attempts: 5, delay: '100ms' } }, ({ input, attempt }) =>
      services.reserve(input.skus, attempt),
    );

    // A join. After a crash it may be entered again, with the same `key`, so the provider charges once.
    const charge = flow.step('charge', { needs: { price, stock } }, ({ needs, runId, key }) =>
      services.pay({ order: runId, cents: needs.price, key }),
    );

    const labels = flow.map('label', { needs: { stock, charge }, items: ({ needs }) => needs.stock }, ({ item }) =>
      services.printLabel(item),
    );

    // Two exclusive branches, merged by `any`.
    const courier = flow.step('courier', { needs: labels, when: ({ input }) => input.delivery === 'express' }, () =>
      services.ship('courier'),
    );
    const post = flow.step('post', { needs: labels, when: ({ input }) => input.delivery === 'standard' }, () =>
      services.ship('post'),
    );
    return { charge, labels, carrier: flow.any('shipped', [courier, post]) };
  });
}
