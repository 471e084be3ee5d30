import { openSync, writeSync } from 'node:fs';

/** Every process appends to one file, a line at a time and before it goes on, so the lines are in their true order. */
export function openLog(path) {
  const file = openSync(path, 'a');
  return (type, fields) => void writeSync(file, `${JSON.stringify({ type, at: Date.now(), ...fields })}\n`);
}
