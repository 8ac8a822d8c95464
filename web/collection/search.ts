// Finding a game by the words in it.

/** Without case or accents, so that levy finds Lévy. */
export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Tells whether a folded text has every word of the query. */
export function matcher(query: string): (text: string) => boolean {
  const words = folded(query).match(/\S+/g) ?? [];
  return (text) => words.every((word) => text.includes(word));
}
