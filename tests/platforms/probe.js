// Runs in each page before the app: it collects errors and, when asked, ages the browser.
/* global window, document, CSS, HTMLElement, Element */
(() => {
  const errors = (window.errorsSoFar = []);
  // A layout that takes a second frame to settle is reported as an error, but is none.
  window.addEventListener('error', ({ message }) => {
    if (!message.startsWith('ResizeObserver loop')) errors.push(message);
  });
  window.addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  // zod tries `eval` once, to learn that it must do without.
  window.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    if (blockedURI !== 'eval') errors.push(`${violatedDirective} refused ${blockedURI}`);
  });
  console.error = (...parts) => errors.push(parts.join(' '));
  // Guests come by plain HTTP, where this is missing. Loopback counts as secure.
  delete Crypto.prototype.randomUUID;

  const { age } = document.currentScript.dataset;
  if (age === 'too old') CSS.supports = () => false;
  if (age !== 'oldest') return;
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  // What came after Safari 16.4, Chrome 111 or Firefox 115.
  const newer = [
    [window, 'requestIdleCallback cancelIdleCallback Iterator ToggleEvent scheduler Float16Array'],
    [Map, 'groupBy'],
    [Map.prototype, 'getOrInsert getOrInsertComputed'],
    [Object, 'groupBy'],
    [Array, 'fromAsync'],
    [Promise, 'withResolvers try'],
    [RegExp, 'escape'],
    [String.prototype, 'isWellFormed toWellFormed'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [Set.prototype, 'union intersection difference symmetricDifference'],
    [Set.prototype, 'isSubsetOf isSupersetOf isDisjointFrom'],
    [iterators, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [URL, 'canParse parse'],
    [AbortSignal, 'any'],
    [Intl, 'Segmenter DurationFormat'],
    [Navigator.prototype, 'userActivation'],
    [Element.prototype, 'checkVisibility ariaDisabled ariaLabel role'],
    [HTMLElement.prototype, 'popover showPopover hidePopover togglePopover'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
})();
