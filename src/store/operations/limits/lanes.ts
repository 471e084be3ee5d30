import { digest } from '../../../base/digest.js';
import type { Ask } from '../../contract.js';

// A lane is the line of the tickets with equal claims and priority, so it is in arrival order.

/** Marks the lanes of those who already hold a limit, and of their descendants. */
const PASSING_LANE = '!';
const MAX_LANE_LENGTH = 64;

/** `claims` is the ask's, as JSON. */
export function laneOf(claims: string, { held, priority }: Ask): string {
  const prefix = (held.length > 0 ? PASSING_LANE : '') + (priority ? `${priority}^` : '');
  return prefix + (claims.length <= MAX_LANE_LENGTH ? claims : digest(claims));
}

export function termsOfLane(lane: string): { passes: boolean; priority: number } {
  return { passes: lane.startsWith(PASSING_LANE), priority: Number(/^!?(-?\d+)\^/.exec(lane)?.[1] ?? 0) };
}
