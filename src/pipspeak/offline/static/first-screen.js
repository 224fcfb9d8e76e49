// Stands in the HTML, and is old JavaScript, so that even a browser that cannot run the game says so.
(function () {
  var byId = function (id) { return document.getElementById(id); };
  var site = JSON.parse(byId("site").getAttribute("data-site"));
  var asked = [(/[?&]lang=(\w+)/.exec(location.search) || [])[1]].concat(navigator.languages || navigator.language);
  var lang = asked.map(function (tag) { return String(tag).toLowerCase().split("-")[0]; })
    .filter(function (each) { return site.words.hasOwnProperty(each); })[0] || "en";
  var words = site.words[lang];
  var greeting = document.querySelector('.greeting[lang="' + lang + '"]');

  document.documentElement.lang = lang;
  document.documentElement.dir = words.page.dir;
  document.title = byId("title").textContent = words.page["page-title"];
  document.body.setAttribute("data-words", JSON.stringify(words.page));
  document.querySelector("link[rel=manifest]").href = site.game + "/manifest-" + lang + ".json";
  [].forEach.call(document.querySelectorAll(".greeting"), function (each) {
    if (each !== greeting) each.parentNode.removeChild(each);
  });

  function tell(text) { byId("progress").textContent = text; }
  function fail(why) { return function () { if (byId("progress")) tell(words[why]); }; }

  var canRun = window.WebAssembly && window.Worker && window.DecompressionStream;
  var isKept = navigator.serviceWorker && navigator.serviceWorker.controller;
  if (!canRun || isKept) greeting.textContent = words[canRun ? "starting" : "needs-browser"];
  greeting.focus();
  if (!canRun) return;

  window.firstScreen = { site: site, words: words, tell: tell, isKept: Boolean(isKept) };
  var script = document.createElement("script");
  script.type = "module";
  script.src = site.game + "/start.js";
  script.onerror = fail("file-failed");
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) fail("needs-browser")();
  });
  document.body.appendChild(script);
})();
