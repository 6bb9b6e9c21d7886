import * as Plot from '@observablehq/plot';
import { type DeadEndShare, type GameLengths, type BoardShape, sizesOf } from '../../shared/lights/experiments';
import { grouped } from '../../shared/text/plural';

export const percent = (share: number): string => {
  // "100%" would say that nothing of that size can be won.
  if (share > 0.995 && share < 1) return '>99%';
  return `${Math.round(share * 100)}%`;
};

const shortNumber = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 }).format;

/** A histogram of the games so far, with a line at the expectation and a dashed one at their mean. */
export function lengthsChart(expected: number, lengths: GameLengths | undefined): Plot.PlotOptions {
  const { bins = [], binWidth = 1, games = 0, total = 0 } = lengths ?? {};
  const bars = bins.map((count, bin) => ({ from: bin * binWidth, to: (bin + 1) * binWidth, count }));
  // The two lines end up close together, so their names stand clear of both, and of the tallest bars.
  const line = (at: number, text: string, colour: string, dy: number, dashes?: string): Plot.Markish => [
    Plot.ruleX([at], { stroke: colour, strokeWidth: 2.5, strokeDasharray: dashes }),
    Plot.text([`${text}: ${shortNumber(at)}`], { fill: colour, frameAnchor: 'top-right', dy }),
  ];
  const wholeNumbers = (value: number): string => (Number.isInteger(value) ? grouped(value) : '');
  return {
    x: {
      label: 'Presses to win',
      domain: [0, Math.max(5 * expected, bars.length * binWidth)],
      tickFormat: shortNumber,
    },
    y: {
      label: 'Games',
      domain: [0, Math.max(5, ...bins)],
      nice: true,
      grid: true,
      ticks: 5,
      tickFormat: wholeNumbers,
    },
    marks: [
      Plot.rectY(bars, { x1: 'from', x2: 'to', y: 'count', fill: 'var(--accent)', fillOpacity: 0.75, insetRight: 1 }),
      Plot.ruleY([0]),
      line(expected, '━ expected', 'var(--ink)', 4),
      games > 0 ? line(total / games, '┅ mean of these games', 'var(--good)', 36, '6 5') : undefined,
    ],
  };
}

/** The share of dead ends by size: bars for rows and squares, and a table of shades for rectangles. */
export function sharesChart(shape: BoardShape, shares: readonly DeadEndShare[]): Plot.PlotOptions {
  const sides = [...new Set(sizesOf(shape).map(({ width }) => width))];
  const some = shares.filter(({ share }) => share > 0);
  const text = ({ share }: DeadEndShare): string => percent(share);
  if (shape === 'rectangles') {
    const place = { x: 'width', y: 'height' };
    return {
      x: { label: 'Width', domain: sides, padding: 0.06 },
      y: { label: 'Height', domain: sides.toReversed(), padding: 0.06 },
      opacity: { domain: [0.3, 1], range: [0.7, 1] },
      marks: [
        Plot.cell(sizesOf(shape), { ...place, fill: 'var(--tile)', rx: 4 }),
        Plot.text(shares, { ...place, filter: ({ share }: DeadEndShare) => share === 0, text: () => '0' }),
        Plot.cell(some, { ...place, fill: 'var(--accent)', fillOpacity: 'share', rx: 4 }),
        Plot.text(some, { ...place, text, fill: 'var(--on-accent)', fontWeight: 700 }),
      ],
    };
  }
  const claim = [
    Plot.ruleY([1 / 6], { stroke: 'var(--ink)', strokeWidth: 2, strokeDasharray: '6 5' }),
    Plot.text(['a sixth'], { y: 1 / 6, frameAnchor: 'right', textAnchor: 'start', dx: 6, fill: 'var(--ink)' }),
  ];
  return {
    marginTop: 56,
    ...(shape === 'rows' && { marginRight: 76 }),
    x: { label: shape === 'rows' ? 'Length of the row' : 'Side of the square', domain: sides, type: 'band' },
    y: { label: 'Dead ends', domain: [0, 1], grid: true, ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: percent },
    marks: [
      Plot.barY(shares, { x: 'width', y: 'share', fill: 'var(--accent)' }),
      Plot.text(shares, {
        x: 'width',
        y: 'share',
        text: (size) => (size.share ? text(size) : '0'),
        dy: -12,
        fill: 'var(--ink)',
      }),
      Plot.ruleY([0]),
      shape === 'rows' ? claim : undefined,
    ],
  };
}
