import { barX, barY, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import { CHECK_NAMES } from '../../shared/checks/names';
import type { Summary } from '../../shared/grading/summary';
import { CHECK_LABELS, STATUSES } from './labels';

const rem = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** A histogram in whole points: 29.5 counts under "25–29". */
export function scoresChart(scores: number[], outOf: number): PlotOptions {
  const top = Math.floor(Math.max(outOf, ...scores));
  const width = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => top / each < 10) ?? 1000;
  const bins = Array.from({ length: Math.floor(top / width) + 1 }, (_, at) => {
    const [from, to] = [at * width, Math.min((at + 1) * width - 1, top)];
    const count = scores.filter((score) => Math.floor(score / width) === at).length;
    return { label: from === to ? `${from}` : `${from}–${to}`, count };
  });
  const filled = bins.filter(({ count }) => count > 0);
  return {
    marginLeft: 0,
    marginRight: 0,
    marginBottom: 1.5 * rem(),
    x: { type: 'band', label: null, tickSize: 0, tickPadding: 8, domain: bins.map(({ label }) => label) },
    y: { axis: null },
    marks: [
      barY(filled, { x: 'label', y: 'count', fill: 'var(--accent)' }),
      text(filled, { x: 'label', y: 'count', text: 'count', dy: -0.7 * rem(), fill: 'var(--ink)' }),
      ruleY([0]),
    ],
  };
}

export const STATUS_COLOURS = { pass: 'var(--good)', fail: 'var(--bad)', missing: 'var(--line)' };

export function passRates({ statuses, checked }: Summary): { label: string; percent: number }[] {
  return CHECK_NAMES.map((check) => ({
    label: CHECK_LABELS[check],
    percent: Math.round((100 * statuses[check].pass) / checked),
  }));
}

export function checksChart(summary: Summary): PlotOptions {
  const shares = CHECK_NAMES.flatMap((check) =>
    STATUSES.map((status) => ({
      label: CHECK_LABELS[check],
      share: summary.statuses[check][status] / summary.checked,
      colour: STATUS_COLOURS[status],
    })),
  );
  return {
    marginTop: 0,
    marginBottom: 0,
    marginLeft: 5.5 * rem(),
    marginRight: 3 * rem(),
    x: { axis: null, domain: [0, 1] },
    y: { label: null, tickSize: 0, padding: 0.3, domain: CHECK_NAMES.map((check) => CHECK_LABELS[check]) },
    color: { type: 'identity' },
    marks: [
      barX(shares, { x: 'share', y: 'label', fill: 'colour', insetRight: 2 }),
      text(passRates(summary), {
        x: 1,
        y: 'label',
        text: ({ percent }) => `${percent}%`,
        dx: 2.8 * rem(),
        textAnchor: 'end',
        fill: 'var(--ink)',
      }),
      ruleX([0]),
    ],
  };
}
