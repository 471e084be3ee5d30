const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
  ['s', 1000],
] as const;

/** A length of time for people to read, in its largest `parts` units: `3d 4h`, `2m 5s`, `1.5s`, `40ms`. */
export function span(ms: number, parts = 2): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))}ms`;
  if (ms < 10_000 && parts > 1) return `${Number((ms / 1000).toFixed(1))}s`;
  const first = UNITS.findIndex(([, size]) => ms >= size);
  return UNITS.slice(first, first + parts)
    .map(([unit, size], at) => [Math.floor((at === 0 ? ms : ms % (UNITS[first]?.[1] ?? 1)) / size), unit] as const)
    .filter(([count]) => count > 0)
    .map(([count, unit]) => `${count}${unit}`)
    .join(' ');
}
