/** Where the keyboard lands in the editor, the shell, the program's board and the results. */
const STOPS = ['.cm-content', 'textarea', 'section.stage [role="grid"] [tabindex="0"]', 'summary'];

/** Goes round those of them that are in view, because Tab would pass every button on the way. */
export function focusNextPane(panes: HTMLElement): void {
  const stops = STOPS.flatMap((stop) => panes.querySelector<HTMLElement>(stop) ?? []).filter((stop) =>
    stop.checkVisibility(),
  );
  const at = stops.findIndex((stop) => stop.closest('section')?.contains(document.activeElement));
  stops[(at + 1) % stops.length]?.focus();
}
