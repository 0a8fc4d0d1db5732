import type { Variant } from '#shared/games/kingdoms';

let variant = $state.raw<Variant>();

/** The ruleset and formula that Help explains: the open match's, and otherwise the usual ones. */
export function helpVariant(): Variant | undefined {
  return variant;
}

/** Call it while a screen is set up. It holds for as long as that screen does. */
export function setHelpVariant(current: () => Variant | undefined): void {
  $effect(() => {
    variant = current();
    return () => (variant = undefined);
  });
}
