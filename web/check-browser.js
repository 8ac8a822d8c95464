// Runs first, in any browser however old, so it is a classic script in the oldest syntax. It shows
// the notice that fits when the page cannot run.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers have none
// biome-ignore-all lint/complexity/useOptionalChain: old browsers have none
// biome-ignore-all lint/style/useTemplate: old browsers have none
(function () {
  /** @param {string} kind */
  function report(kind) {
    var notice = document.getElementById("trouble-" + kind);
    if (!notice || document.documentElement.getAttribute("data-trouble")) return;
    document.documentElement.setAttribute("data-trouble", kind);
    notice.removeAttribute("hidden");
  }

  // Of what the page needs, color-mix() came last to Chrome and Safari, and :has() to Firefox.
  var isRecent =
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports("width", "1cqw") &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isRecent) report("old");
  else if (typeof WebAssembly !== "object" || !WebAssembly) report("wasm");
  else {
    window.addEventListener("trouble", function (event) {
      report(/** @type {CustomEvent<string>} */ (event).detail);
    });
    // By now the page's own script has run, if it came at all.
    window.addEventListener("load", function () {
      if (!document.documentElement.getAttribute("data-started")) report("load");
    });
  }
})();
