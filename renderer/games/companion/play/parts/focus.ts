/** Focuses the element and scrolls its pane to the top, unless a dialog is open. */
export function focusOnMount(element: HTMLElement): void {
  if (document.querySelector('dialog[open]')) return;
  element.focus({ preventScroll: true });
  element.closest('main')?.scrollTo(0, 0);
}
