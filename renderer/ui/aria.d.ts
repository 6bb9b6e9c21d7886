import 'svelte/elements';

declare module 'svelte/elements' {
  /** Svelte's types do not have this attribute of ARIA 1.3 yet. */
  interface AriaAttributes {
    'aria-description'?: string;
  }
}
