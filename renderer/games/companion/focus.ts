/** Takes the focus as it appears, unless the player is busy in a dialog. */
export function arrive(element: HTMLElement): void {
  if (!document.querySelector('dialog[open]')) element.focus();
}
