const FOCUSABLE =
  'a[href], button, input, select, textarea, summary, [tabindex="0"]:not([data-scrollable])';

/**
 * Attach it to a box that may scroll. While the box overflows and holds nothing that takes the
 * focus, it takes the focus itself, so that the keyboard can scroll it in any browser.
 */
export function scrollable(box: HTMLElement): () => void {
  let frame = 0;
  const offerFocus = (mayOverflow: boolean): void => {
    if (mayOverflow && !box.querySelector(FOCUSABLE)) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  };
  const judge = (): void =>
    offerFocus(box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
  const sizes = new ResizeObserver(judge);
  // New content may overflow. Measure at most once a frame, after layout.
  const follow = (): void => {
    offerFocus(true);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      sizes.disconnect();
      // A font or a picture that arrives late changes only the children's sizes.
      for (const part of [box, ...box.children]) sizes.observe(part);
      judge();
    });
  };
  const contents = new MutationObserver(follow);
  box.dataset.scrollable = '';
  contents.observe(box, { childList: true, characterData: true, subtree: true });
  follow();
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    contents.disconnect();
  };
}
