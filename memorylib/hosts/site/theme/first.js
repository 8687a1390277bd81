// This runs before the first paint, so that nothing flashes or jumps. It is in the JavaScript of
// 2009, so that a browser which can read no other script here still leaves a whole page.
(function () {
  var root = document.documentElement;
  var fault = "";

  // Whoever follows a link into the middle of a lesson has come to look something up.
  if (location.hash) root.classList.add("unveiled");
  if (window.top !== window) root.classList.add("framed");
  try { // site.js keeps the setting
    var theme = localStorage.getItem("memorylib " + new URL("./", location).pathname + " theme");
    if (theme) root.setAttribute("data-theme", theme);
  } catch (blocked) {}
  if (location.protocol === "file:") return;

  // Cards are measured in cqi, and Python comes compressed.
  var fit = window.DecompressionStream && window.Worker && window.CSS && CSS.supports("width", "1cqi");
  if (!fit) window.tooOld = "this browser is too old. They need {{ oldest }}.";
  root.setAttribute("data-state", fit ? "waking" : "still");

  function explain(why) {
    var place = document.querySelector(".unscripted span");
    if (place) place.textContent = why;
  }
  addEventListener("error", function (event) { fault = fault || event.message; });
  // By now the page's module has run to its last line, or it never will.
  addEventListener("DOMContentLoaded", function () {
    var script = document.querySelector("script[type=module]");
    if (root.getAttribute("data-ran") === script.src.split("/").pop()) return;
    root.removeAttribute("data-state");
    if (!fit) return explain(window.tooOld);
    if (fault) return explain("a script failed in this browser (" + fault + "). They need {{ oldest }}.");
    explain("part of this site could not be fetched. Check that you are online, and reload.");
    fetch(script.src, { method: "HEAD" }).then(function (response) {
      var type = response.headers.get("Content-Type");
      if (response.ok && !/script/.test(type))
        explain("this site's host sends .js files as " + type + ", and not as text/javascript. Tell whoever runs the site.");
    }, function () {});
  });
})();
