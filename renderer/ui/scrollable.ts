const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

/**
 * Attach it to a box that may scroll. While the box overflows and holds nothing that takes the
 * focus, it takes the focus itself, so that the keyboard can scroll it in any browser.
 */
export function scrollable(box: HTMLElement): () => void {
  let frame = 0;
  const judge = (): void => {
    const overflows = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    if (overflows && !box.querySelector(FOCUSABLE)) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  };
  // Once a frame, when the layout is made anyway.
  const judgeSoon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(judge);
  };
  const [sizes, contents] = [new ResizeObserver(judge), new MutationObserver(judgeSoon)];
  box.dataset.scrollable = '';
  sizes.observe(box);
  contents.observe(box, { childList: true, subtree: true });
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    contents.disconnect();
  };
}
