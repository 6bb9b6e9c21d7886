declare global {
  interface Document {
    ariaNotify(text: string): void;
  }
}

/** Long enough for a key's effects to arrive together, and for a screen reader to begin on a new focus first. */
const GATHER_MS = 150;

let gathered: string[] = [];
let isPadded = false;

/** Has a screen reader say this, even from behind a modal dialog. Nothing is drawn. */
export function announce(text: string): void {
  if (text.trim() === '') return;
  if (gathered.length === 0) setTimeout(speak, GATHER_MS);
  gathered.push(text.trim());
}

/** Orca hears only the last of the announcements made at one time, and none that equals the one before. */
function speak(): void {
  const sentences = [...new Set(gathered)].map((text) => (/[.!?:…]$/.test(text) ? text : `${text}.`));
  gathered = [];
  isPadded = !isPadded;
  document.ariaNotify(sentences.join(' ') + (isPadded ? '\u00a0' : ''));
}
