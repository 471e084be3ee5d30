import type { StepStatus } from '../../base/status.js';

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof CODES;
export type Paint = (style: Style | undefined, text: string) => string;

export function painterFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : stream.isTTY && TERM !== 'dumb';
  return (style, text) => (style && text && isWanted && !NO_COLOR ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}

export const STATUS_STYLES: Readonly<Record<StepStatus, Style>> = {
  pending: 'dim',
  running: 'cyan',
  waiting: 'yellow',
  succeeded: 'green',
  failed: 'red',
  cancelled: 'dim',
  skipped: 'dim',
  'upstream-failed': 'red',
};
