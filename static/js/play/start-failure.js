/**
 * Says why the game did not start. It is a classic script in ES5, so that it runs in a browser
 * that cannot so much as parse the rest.
 */

(function () {
  var NOT_DOWNLOADED = "The game could not be downloaded. Check your connection.";
  var NOT_RUN =
    "The game could not run in this browser. " +
    "It needs Chrome or Edge 120, Firefox 121 or Safari 17.4, or a later one.";

  /** @param {string} text */
  function say(text) {
    var step = document.querySelector("#connecting [data-text=step]");
    var again = document.querySelector("#connecting a");
    if (step) step.textContent = text;
    if (again) again.removeAttribute("hidden");
  }

  /** @param {unknown} error */
  function explain(error) {
    // Each browser words a failed import() in its own way, but all as a TypeError about a module.
    var unfetched = error instanceof TypeError && /\bmodule\b/.test(error.message);
    if (error) say(unfetched ? NOT_DOWNLOADED : NOT_RUN);
  }

  addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) say(NOT_DOWNLOADED);
      else explain(event.error);
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    explain(event.reason);
  });
  if (!("noModule" in document.createElement("script"))) say(NOT_RUN);
})();
