import { hash } from 'node:crypto';

/** 128 bits of SHA-256, as 32 hex digits. Digests are stored, so this must never change. */
export function digest(text: string): string {
  return hash('sha256', text).slice(0, 32);
}
