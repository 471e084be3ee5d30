/** A bug to plant: `from` must occur exactly once in `file`. */
export interface Mutant {
  name: string;
  file: string;
  from: string;
  to: string;
  /** Words from the name of the test in test/postgres/locks* that must catch it. Without them, the soak must. */
  test?: string;
}
