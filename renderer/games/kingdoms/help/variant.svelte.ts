import type { Variant } from '#shared/games/kingdoms';

let variant = $state.raw<Variant>();

/** The ruleset and formula that Help explains: the open match's, or else the defaults. */
export function helpVariant(): Variant | undefined {
  return variant;
}

/** Call it during component initialisation. It applies until the component is destroyed. */
export function setHelpVariant(current: () => Variant | undefined): void {
  $effect(() => {
    variant = current();
    return () => (variant = undefined);
  });
}
