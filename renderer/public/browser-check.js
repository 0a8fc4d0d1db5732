// Served as it is, in syntax that any browser reads. It tries what no polyfill can supply, which
// leaves the browsers that package.json lists.
(function () {
  var isRecent =
    window.CSS &&
    window.CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
    'adoptedStyleSheets' in document;
  if (!isRecent) document.getElementById('too-old').removeAttribute('hidden');
})();
