let lastFocused: Element | undefined;
document.addEventListener('focusin', () => (lastFocused = document.activeElement ?? undefined));

/** Gives the focus to a heading or a region. Afterwards it is as before, so that a click on it does not focus it. */
export function focusPlace(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    // A window that loses the focus sends this too, and gives the focus back later.
    element.onblur = () => document.activeElement !== element && element.removeAttribute('tabindex');
  }
  element.focus({ preventScroll: true, focusVisible: false });
}

/**
 * An attachment for a named region. It takes the focus when the control that had it leaves the page, which would
 * otherwise send a screen reader back to the top.
 */
export function takesLostFocus(region: HTMLElement): () => void {
  function take(): void {
    if (lastFocused?.isConnected === false && document.activeElement === document.body) focusPlace(region);
  }

  const observer = new MutationObserver(take);
  observer.observe(document.body, { subtree: true, childList: true });
  queueMicrotask(take);
  return () => observer.disconnect();
}
