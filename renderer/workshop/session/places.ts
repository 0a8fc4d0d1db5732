import { startsWith, type Path } from '#shared/content/editing';

/** Spread onto the element that edits a path, so that `focusPlace` can find it. */
export function placeOf(path: Path): { 'data-place': string } {
  return { 'data-place': JSON.stringify(path) };
}

/** Scrolls to the field nearest to the path, and focuses it. */
export function focusPlace(
  within: HTMLElement,
  path: Path,
  block: ScrollLogicalPosition = 'center',
): void {
  const places = [...within.querySelectorAll<HTMLElement>('[data-place]')].map((element) => {
    return { element, path: JSON.parse(element.dataset.place ?? '[]') as Path };
  });
  const around = places.filter((place) => startsWith(path, place.path));
  const inside = path.length > 0 ? places.find((place) => startsWith(place.path, path)) : undefined;
  const deepest = around.sort((a, b) => b.path.length - a.path.length)[0];
  const element = (deepest?.path.length === path.length ? deepest : (inside ?? deepest))?.element;
  if (!element) return;
  for (let fold = element.closest('details'); fold;) {
    fold.open = true;
    fold = fold.parentElement?.closest('details') ?? null;
  }
  element.scrollIntoView({ block });
  const control =
    element.querySelector<HTMLElement>(':scope > * > [data-control]') ??
    element.querySelector<HTMLElement>('input, textarea, select') ??
    element.querySelector<HTMLElement>('button');
  control?.focus({ focusVisible: true } as FocusOptions);
}
