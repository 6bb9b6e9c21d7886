/** As a share of the slide's height. A light that is smaller cannot be made out from the back row. */
const SMALLEST_LIGHT = 0.045;
const SLACK_PX = 2;

/** Whether a slide shows all that is on it: nothing runs off it or into its footer, and the board has room. */
export function fits(slide: Element): boolean {
  const frame = slide.getBoundingClientRect();
  const bottom = slide.querySelector('footer')?.getBoundingClientRect().top ?? frame.bottom;
  const spills = (part: Element): boolean =>
    part.scrollWidth > part.clientWidth + SLACK_PX ||
    part.getBoundingClientRect().bottom > Math.min(bottom, frame.bottom) + SLACK_PX;
  const light = slide.querySelector('[role=grid] button')?.getBoundingClientRect();
  return (
    ![...slide.querySelectorAll('h1, p, pre, [role=group]')].some(spills) &&
    (light?.height ?? 0) >= frame.height * SMALLEST_LIGHT
  );
}
