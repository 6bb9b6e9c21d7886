import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ShellLog } from './shell-log';

const textOf = ({ blocks }: ShellLog) => blocks.map((block) => ('text' in block ? block.text : '')).join('');

test('output is the same however it is cut into writes', () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: fc.constantFrom('a', '\n', '\n'.repeat(70), 'b'.repeat(700)) })),
      (writes) => {
        const log = new ShellLog();
        for (const text of writes) log.write(text);
        expect(textOf(log)).toBe(writes.join(''));
        expect(new Set(log.blocks.map(({ id }) => id)).size).toBe(log.blocks.length);
      },
    ),
  );
});

test('exactly the last 10,000 lines are kept', () => {
  const log = new ShellLog();
  const lines = Array.from({ length: 25_000 }, (_, line) => `${line}\n`);
  for (let start = 0; start < lines.length; start += 333) log.write(lines.slice(start, start + 333).join(''));
  expect(textOf(log)).toBe(lines.slice(-10_000).join(''));
  expect(log.hasDropped).toBe(true);
});

test('a flood with no line ends is bounded too', () => {
  const log = new ShellLog();
  for (let write = 0; write < 120; write++) log.write('x'.repeat(100_000));
  expect(textOf(log)).toHaveLength(10_000_000);
});
