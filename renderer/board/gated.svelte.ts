/**
 * Like `$derived`, but its readers hear nothing until the value really differs. Svelte visits everything downstream of a
 * derived value to ask whether it changed, and for 2,500 lights that alone takes half a frame.
 */
export function gated<T>(compute: () => T): { readonly value: T } {
  let value = $state.raw(compute());
  $effect.pre(() => {
    value = compute();
  });
  return {
    get value() {
      return value;
    },
  };
}
