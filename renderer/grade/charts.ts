import { barX, barY, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import type { CheckStatus } from '../../shared/checks/report';
import type { Check } from '../../shared/course/course';
import type { Summary } from '../../shared/grading/summary';
import { STATUSES } from './status-words';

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

const shareOf = ({ checked }: Summary, id: string, status: CheckStatus): number =>
  checked.filter((verdicts) => verdicts[id].status === status).length / checked.length;

export function passRates(checks: Check[], summary: Summary): { label: string; percent: number }[] {
  return checks.map(({ id, label }) => ({ label, percent: Math.round(100 * shareOf(summary, id, 'pass')) }));
}

export function checksChart(checks: Check[], summary: Summary): PlotOptions {
  const shares = checks.flatMap(({ id, label }) =>
    STATUSES.map((status) => ({ label, share: shareOf(summary, id, status), colour: STATUS_COLOURS[status] })),
  );
  return {
    marginTop: 0,
    marginBottom: 0,
    marginLeft: 5.5 * rem(),
    marginRight: 3 * rem(),
    x: { axis: null, domain: [0, 1] },
    y: { label: null, tickSize: 0, padding: 0.3, domain: checks.map(({ label }) => label) },
    color: { type: 'identity' },
    marks: [
      barX(shares, { x: 'share', y: 'label', fill: 'colour', insetRight: 2 }),
      text(passRates(checks, summary), {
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
