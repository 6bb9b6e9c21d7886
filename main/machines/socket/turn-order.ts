/** A search moves up a level each time its turn runs out, so it waits only behind others that have proved as hard. */
export const LEVELS = [
  { turnMs: 100, threads: 1 },
  { turnMs: 1500, threads: 1 },
  { turnMs: Infinity, threads: 4 },
];

/** The most searches that `chooseSearches` gives. */
export const MOST_THREADS = LEVELS.reduce((sum, { threads }) => sum + threads, 3);

export interface Waiting {
  readonly level: number;
  readonly client: { readonly isSending: boolean };
}

/**
 * Which of the searches, oldest first, should be running. TCP shows no difference between a client that has left and
 * one that has closed its sending side and waits for replies. So neither is dropped, but the levels' threads are kept
 * for clients that are still sending. The rest share three more, so that no crowd can shut one of them out.
 */
export function chooseSearches<Search extends Waiting>(searches: readonly Search[]): Set<Search> {
  const chosen = new Set(
    LEVELS.flatMap(({ threads }, level) =>
      searches.filter((search) => search.client.isSending && search.level === level).slice(0, threads),
    ),
  );
  const newest = searches.at(-1);
  if (!newest) return chosen;
  chosen.add(newest);
  const [oldest, ...others] = searches.filter((search) => !chosen.has(search));
  if (oldest) chosen.add(oldest);
  // Until the newest has proved hard, this thread would only take a core from it.
  if (others.length > 0 && newest.level === LEVELS.length - 1) {
    chosen.add(others.reduce((easiest, search) => (search.level <= easiest.level ? search : easiest)));
  }
  return chosen;
}
