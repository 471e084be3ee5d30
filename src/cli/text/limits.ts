import ms from 'ms';
import type { LimitRule } from '../../rules/claims.js';

/** As `--rate` takes it. The window is never rounded. */
export function rateText({ count, per }: NonNullable<LimitRule['rate']>): string {
  const short = ms(per);
  return `${count}/${ms(short as ms.StringValue) === per ? short : per % 1000 === 0 ? `${per / 1000}s` : `${per}ms`}`;
}

export function limitText({ max, rate }: LimitRule): string {
  const parts = [
    ...(max === undefined ? [] : [max === 0 ? 'paused' : `max ${max}`]),
    ...(rate ? [`rate ${rateText(rate)}`] : []),
  ];
  return parts.join(', ') || 'unlimited';
}
