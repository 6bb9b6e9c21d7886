/** Without case or accents, for comparing names as people type them. Marks that are vowels in their script stay. */
export function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}
