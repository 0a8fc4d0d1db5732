/** Takes the focus as it appears and shows the stage from its top, unless a dialog is in use. */
export function focusOnMount(element: HTMLElement): void {
  if (document.querySelector('dialog[open]')) return;
  element.focus({ preventScroll: true });
  element.closest('main')?.scrollTo(0, 0);
}
