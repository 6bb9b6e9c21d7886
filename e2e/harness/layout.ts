import { expect, type Page } from '@playwright/test';

export interface Size {
  width: number;
  height: number;
}

/** What is left for the page, once Windows has drawn its title bar, menu, borders and task bar. */
export const SMALLEST_WINDOW: Size = { width: 784, height: 500 };
const ZOOMED_TO_200: Size = { width: 640, height: 360 };

/**
 * The text and controls that are cut off, overlap, spill out of their box, cannot be scrolled to, or need scrolling
 * sideways. With a dialog open, only that is looked at.
 */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const CONTROLS = 'button, input, select, textarea, summary';
    /** Their lines mean something, so they may scroll sideways in a box of their own. */
    const WIDE = 'pre, code, table, [role=table], [role=grid], .cm-editor, .scrolls-sideways';
    const UNSEEN = '.visually-hidden, .cm-announced, select *';
    /** The editor's gutter is clipped on purpose, and a slide's preview is a scaled picture with a check of its own. */
    const LEFT_OUT = '.cm-gutters, .as-projected';
    const PAGES = 'html, main, dialog';
    /** In pixels: what rounding may add, the least that can be seen and clicked, and the least that is worth scrolling in. */
    const [SLACK, LEAST_CONTROL, LEAST_SCROLLER] = [1.5, 8, 40];
    /** In ems: how much of a line must be left before its ellipsis. */
    const LEAST_BEFORE_ELLIPSIS = 4;

    type Span = [start: number, end: number];
    type Box = [x: Span, y: Span];
    interface Piece {
      name: string;
      element: Element;
      box: Box;
      isText: boolean;
      /** Each thing that it scrolls in, innermost first, with the part of it that shows there. */
      layers: Map<Element, Box>;
    }

    const boxOf = ({ left, right, top, bottom }: DOMRect): Box => [
      [left, right],
      [top, bottom],
    ];
    const length = ([start, end]: Span) => end - start;
    const common = (a: Span, b: Span): Span => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    const within = (inner: Span, outer: Span) => inner[0] >= outer[0] - SLACK && inner[1] <= outer[1] + SLACK;
    const quoted = (text: string) => `"${text.trim().replace(/\s+/g, ' ').slice(0, 40)}"`;
    const tagOf = ({ localName, classList }: Element) =>
      [localName, ...[...classList].filter((name) => !name.startsWith('svelte-'))].join('.');

    // Whatever measures itself is drawn again a frame after the window changes.
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }

    const root =
      document.activeElement?.closest(':modal') ?? [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
    const faults = new Set<string>();
    const pieces: Piece[] = [];
    for (const element of root.querySelectorAll('*')) {
      const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isShown || element.closest(UNSEEN) || element.closest(LEFT_OUT)) continue;
      if (element.matches(CONTROLS)) addControl(element);
      if (!element.matches('textarea')) for (const node of element.childNodes) if (node instanceof Text) addText(node);
    }
    for (const piece of pieces) followOutwards(piece);
    pieces.forEach((piece, index) => pieces.slice(0, index).forEach((other) => compare(other, piece)));
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.add('The window scrolls sideways');
    if (pieces.length === 0) faults.add('Nothing is shown');
    return [...faults];

    function addControl(element: Element) {
      const label = element.ariaLabel ?? (element as HTMLInputElement).labels?.[0]?.textContent ?? element.textContent;
      const name = `${element.localName} ${quoted(label)}`;
      const box = boxOf(element.getBoundingClientRect());
      if (box.some((span) => length(span) < LEAST_CONTROL)) faults.add(`${name} is crushed`);
      const isShortValue = element instanceof HTMLInputElement && element.value.length <= 8;
      if (isShortValue && element.scrollWidth > element.clientWidth + SLACK) faults.add(`${name} cuts off its value`);
      if (element instanceof HTMLSelectElement && cutsOffShortChoice(element)) faults.add(`${name} cuts off its value`);
      pieces.push({ name, element, box, isText: false, layers: new Map() });
    }

    /** A menu never scrolls, so its choice is measured. The browser draws an arrow about 16 pixels wide. */
    function cutsOffShortChoice(menu: HTMLSelectElement) {
      const choice = menu.selectedOptions.item(0)?.text ?? '';
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(menu);
      const pen = document.createElement('canvas').getContext('2d')!;
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 16;
      return choice.length <= 14 && pen.measureText(choice).width > room + SLACK;
    }

    function addText(node: Text) {
      const range = new Range();
      // Spaces may hang past the end of a line, so text that keeps its spaces is measured a word at a time.
      const keepsSpaces = getComputedStyle(node.parentElement!).whiteSpace === 'pre-wrap';
      for (const { 0: text, index } of node.data.matchAll(keepsSpaces ? /\S+/g : /\S(.*\S)?/gs)) {
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        for (const { x, y, width, height } of range.getClientRects()) {
          // A font keeps room above and below its letters, which close lines share.
          const box = boxOf(new DOMRect(x, y + height / 5, width, height * 0.6));
          pieces.push({ name: quoted(text), element: node.parentElement!, box, isText: true, layers: new Map() });
        }
      }
    }

    /** The element that lays this one out, and so may clip or scroll it. */
    function holderOf(element: Element): Element | null {
      const { position } = getComputedStyle(element);
      if (element === document.documentElement) return null;
      if (position === 'fixed' || element.matches(':modal')) return document.documentElement;
      const isPlaced = position === 'absolute' && element instanceof HTMLElement;
      return isPlaced ? element.offsetParent : element.parentElement;
    }

    /** Takes a piece out through everything that holds it, as far as the window. */
    function followOutwards({ name, element, box: [...box], isText, layers }: Piece) {
      /** Once something scrolls, it is that box which must be in reach, and no longer the piece. */
      const reach: Box = [...box];
      let floats = false;
      for (let holder = isText ? element : holderOf(element), inner = element; holder; holder = holderOf(holder)) {
        const style = getComputedStyle(holder);
        const position = getComputedStyle(inner).position;
        const isWindow = holder === document.documentElement;
        if (position === 'fixed' || position === 'sticky') {
          if (!floats) layers.set(inner, [...box]);
          floats = true;
        }
        inner = holder;
        if (style.display === 'inline' && !(holder instanceof SVGSVGElement)) continue;
        if (style.display === 'contents') continue;

        const { x, y } = isWindow ? { x: 0, y: 0 } : holder.getBoundingClientRect();
        const [left, top] = [x + holder.clientLeft, y + holder.clientTop];
        const inside = boxOf(new DOMRect(left, top, holder.clientWidth, holder.clientHeight));
        const scrolls = isWindow || [style.overflowX, style.overflowY].some((value) => /auto|scroll/.test(value));
        if (scrolls && !floats) layers.set(holder, [...box]);

        for (const axis of [0, 1]) {
          const overflow = isWindow ? (floats ? 'hidden' : 'auto') : [style.overflowX, style.overflowY][axis];
          const fits = within(reach[axis], inside[axis]);
          const fault = (what: string) => faults.add(`${name} ${what} ${tagOf(holder)}`);
          if (/auto|scroll/.test(overflow)) {
            const whole = [holder.scrollWidth, holder.scrollHeight][axis];
            const isReversed = axis === 1 && style.flexDirection === 'column-reverse';
            const origin = isReversed ? inside[axis][1] - whole : inside[axis][0];
            const start = origin - [holder.scrollLeft, holder.scrollTop][axis];
            const mayBeWide = element.closest(WIDE) && !holder.matches(PAGES);
            if (!within(reach[axis], [start, start + whole])) fault('cannot be scrolled to in');
            else if (!fits && length(inside[axis]) < LEAST_SCROLLER) fault('has too little room in');
            else if (axis === 0 && !mayBeWide && !within(reach[0], [start, start + length(inside[0])])) {
              fault('needs scrolling sideways in');
            }
            if (whole > length(inside[axis]) + SLACK) reach[axis] = inside[axis];
          } else if (overflow !== 'visible' || /paint|strict|content/.test(style.contain)) {
            const isShortened = axis === 0 ? style.textOverflow === 'ellipsis' : style.webkitLineClamp !== 'none';
            const isEnough = length(inside[0]) >= LEAST_BEFORE_ELLIPSIS * parseFloat(style.fontSize);
            if (!fits && !(isShortened && isEnough)) fault('is cut off by');
            reach[axis] = common(reach[axis], inside[axis]);
          } else {
            const hasEdge = parseFloat(style.borderBottomWidth) > 0 || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
            const outside = boxOf(holder.getBoundingClientRect());
            if (hasEdge && holder !== document.body && !within(reach[axis], outside[axis])) fault('spills out of');
            continue;
          }
          box[axis] = common(box[axis], inside[axis]);
        }
      }
    }

    /** Two pieces meet in the innermost thing that scrolls them both. What floats is meant to cover what scrolls. */
    function compare(a: Piece, b: Piece) {
      if (a.isText ? a.element === b.element : a.element.contains(b.element)) return;
      for (const [layer, box] of a.layers) {
        const other = b.layers.get(layer);
        if (!other) continue;
        if (box.every((span, axis) => length(common(span, other[axis])) > SLACK))
          faults.add(`${a.name} overlaps ${b.name}`);
        return;
      }
    }
  });
}

/** Holds what the page shows now to each size. The test goes on after a fault, so that one run lists them all. */
export async function expectReflows(page: Page, place: string, sizes = [SMALLEST_WINDOW, ZOOMED_TO_200]) {
  // Starting with the size that the page has saves a change of size.
  const isCurrent = ({ width }: Size) => Number(width === page.viewportSize()?.width);
  for (const size of sizes.toSorted((a, b) => isCurrent(b) - isCurrent(a))) {
    await page.setViewportSize(size);
    expect.soft(await layoutFaults(page), `${place}, at ${size.width}x${size.height}`).toEqual([]);
  }
}
