import { LIMITS } from '../../shared/limits';
import type { ProgramError } from '../../shared/python/events';

export interface Traceback extends ProgramError {
  frames: (ProgramError['frames'][number] & { text: string })[];
}

type Content = ({ kind: 'output' | 'entry' | 'notice'; text: string } | { kind: 'traceback'; traceback: Traceback }) & {
  /** The entry of the run's journal that it belongs to, if that can be stepped through. */
  entry?: number;
};

/** A piece of the shell. It never changes, so the window draws each one once. */
export type Block = Content & { id: number; lines: number };

const BLOCK_LINES = 100;
/** A flood with no line ends in it is cut into lines, so that it is bounded like any other. */
const LONGEST_LINE = 1000;
const PIECES = new RegExp(`[^\\n]{0,${LONGEST_LINE}}\\n|[^\\n]{1,${LONGEST_LINE}}`, 'g');

const linesOf = (text: string): string[] => text.match(PIECES) ?? [];

/** What the shell shows: the last 10,000 lines of it. */
export class ShellLog {
  blocks: Block[] = [];
  hasDropped = false;
  private lineCount = 0;
  private lastId = 0;

  add(content: Content): void {
    this.push({ ...content, id: ++this.lastId, lines: 1 });
    this.trim();
  }

  numberLastEntry(entry: number): void {
    const at = this.blocks.findLastIndex((block) => block.kind === 'entry' && block.text.startsWith('>>>'));
    if (at >= 0) this.blocks[at] = { ...this.blocks[at], entry };
  }

  /** A new run has a new journal. */
  forgetEntries(): void {
    this.blocks = this.blocks.map((block) => (block.entry === undefined ? block : { ...block, entry: undefined }));
  }

  write(text: string): void {
    const last = this.blocks.at(-1);
    // The last block is written again with the new text, under its own id, since its last line may be unfinished.
    const open = last?.kind === 'output' ? last : undefined;
    if (open) this.lineCount -= this.blocks.pop()?.lines ?? 0;
    const lines = linesOf((open?.text ?? '') + text);
    for (let start = 0; start < lines.length; start += BLOCK_LINES) {
      const some = lines.slice(start, start + BLOCK_LINES);
      this.push({
        kind: 'output',
        text: some.join(''),
        id: open && start === 0 ? open.id : ++this.lastId,
        lines: some.length,
      });
    }
    this.trim();
  }

  private push(block: Block): void {
    this.blocks.push(block);
    this.lineCount += block.lines;
  }

  private trim(): void {
    for (let excess; (excess = this.lineCount - LIMITS.pythonOutputLines) > 0;) {
      const [first] = this.blocks;
      const dropped = Math.min(excess, first.lines);
      if (first.kind !== 'output' || dropped === first.lines) this.blocks.shift();
      else
        this.blocks[0] = { ...first, text: linesOf(first.text).slice(dropped).join(''), lines: first.lines - dropped };
      this.lineCount -= dropped;
      this.hasDropped = true;
    }
  }
}
