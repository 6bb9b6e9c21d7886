export interface Span {
  readonly style: 'plain' | 'code' | 'strong';
  readonly text: string;
}

/** Splits the lesson's text at its `code` and **emphasis**. Stars inside code are Python's, and stay. */
export function spansOf(text: string): Span[] {
  return text
    .split(/(`[^`]+`|\*\*[^*`]+\*\*)/)
    .filter((part) => part !== '')
    .map((part) => {
      if (part.startsWith('`')) return { style: 'code', text: part.slice(1, -1) };
      return part.startsWith('**') ? { style: 'strong', text: part.slice(2, -2) } : { style: 'plain', text: part };
    });
}

export function plainText(text: string): string {
  return spansOf(text)
    .map((span) => span.text)
    .join('');
}
