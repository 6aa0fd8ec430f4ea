// Not bundled, and in the oldest syntax, so that it runs where the app cannot.
(function () {
  var isNewEnough =
    window.CSS &&
    window.CSS.supports('selector(:has(a))') &&
    window.CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
    window.HTMLDialogElement &&
    window.OffscreenCanvas &&
    window.CompressionStream &&
    window.Intl.Segmenter &&
    Array.prototype.toSorted;
  if (isNewEnough) return;
  var message = document.getElementById('old-browser');
  message.setAttribute('role', 'alert');
  message.removeAttribute('hidden');
})();
