// The page until Python takes over: language, progress, failure. It is inlined, and written in old
// syntax, so that it can still speak when nothing else downloads or the browser is too old for the rest.
import * as invitation from "./invitation.js";

(function () {
  "use strict";

  var TEXTS = {
    loading: ["Раскладываем игры…", "Setting out the games…"],
    chosen: ["Почти готово, сейчас откроем…", "Nearly there, it will open in a moment…"],
    joining: ["Откроем стол, как только игры загрузятся…", "The table will open once the games have loaded…"],
    stalled: [
      "Загрузка затянулась. Можно подождать или начать её заново.",
      "Loading is taking a long time. You can wait, or start it again.",
    ],
    download: [
      "Игры не загрузились. Проверьте интернет и попробуйте ещё раз.",
      "The games did not download. Check your connection and try again.",
    ],
    start: [
      "Игры не запустились. Закройте лишние вкладки и попробуйте ещё раз.",
      "The games did not start. Close some tabs and try again.",
    ],
    old: [
      "Этот браузер не может запустить игры. Обновите его: нужен Chrome 112, Safari 16.4, Firefox 121 или новее.",
      "This browser cannot run the games. Update it: they need Chrome 112, Safari 16.4, Firefox 121 or later.",
    ],
    television: [
      "Браузер этого телевизора слишком старый. Подключите к нему ноутбук или транслируйте экран с другого устройства.",
      "This television's browser is too old. Connect a laptop to it, or mirror another device's screen.",
    ],
    disk: [
      "Этой странице нужен сервер. Чтобы играть без него, откройте файл igroteka.html из той же папки.",
      "This page needs a server. To play without one, open igroteka.html in the same folder.",
    ],
    retry: ["Попробовать ещё раз", "Try again"],
  };
  var STALL_MS = 30000;
  var OLDEST_CHROME = 112;
  // Their browsers cannot be updated.
  var TELEVISION = /smart-?tv|web0s|webos|netcast|tizen|hbbtv|vidaa|bravia|crkey|\bAFT[A-Z]|\b(android|google) ?tv|\bTV\b/i;

  var app = document.getElementById("app");
  var strip = document.getElementById("loader");
  var message = document.getElementById("loader-message");
  var bar = document.getElementById("loader-progress");
  var retry = document.getElementById("loader-retry");
  var preferences = readPreferences();
  var english = preferences.language === "en";
  var russianHome = app.innerHTML;
  var invited = false;
  var chosenLanguage;
  var said;
  var waitingText = "loading";
  var over = false;
  var stallTimer;

  function readPreferences() {
    try {
      return JSON.parse(localStorage.getItem("igroteka:preferences")).data || {};
    } catch (unreadable) {
      return {};
    }
  }

  function isSupported() {
    var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
    if (chrome && Number(chrome[1]) < OLDEST_CHROME) return false;
    try {
      // For browsers that give no such number: what came with Safari 16.4, Firefox 121 and Chrome 112.
      var styles = CSS.supports("selector(:has(a))") && CSS.supports("animation-composition", "add");
      return Boolean(WebAssembly.Tag && window.DecompressionStream && styles);
    } catch (missing) {
      return false;
    }
  }

  function say(key, offerRetry) {
    said = key;
    var text = TEXTS[key][Number(english)];
    if (message.textContent !== text) message.textContent = text;
    retry.hidden = !offerRetry;
  }

  function progress(fraction) {
    if (over) return;
    bar.value = fraction;
    say(waitingText, false);
    clearTimeout(stallTimer);
    stallTimer = setTimeout(say, STALL_MS, "stalled", true);
  }

  function markChosen(event) {
    var speak = event && !invited && event.target.closest("[data-speak]");
    if (speak) return setLanguage(speak.dataset.speak);
    var chosen = event && event.target.closest('a[href^="#"]');
    if (event && !chosen) return;
    var marked = app.querySelector("a[aria-busy]");
    if (marked) marked.removeAttribute("aria-busy");
    if (!chosen) return;
    chosen.setAttribute("aria-busy", "true");
    waitFor("chosen");
  }

  function waitFor(text) {
    waitingText = text;
    progress(bar.value);
  }

  function draw() {
    var wasInvited = invited;
    document.documentElement.lang = english ? "en" : "ru";
    retry.textContent = TEXTS.retry[Number(english)];
    // Someone who already has a name is asked nothing, and may well be the host.
    invited = isSupported() && !preferences.name && invitation.show(document.documentElement.lang);
    if (wasInvited && !invited) drawHome();
  }

  function drawHome() {
    app.innerHTML = english ? document.getElementById("home-en").innerHTML : russianHome;
  }

  function setLanguage(language) {
    english = language === "en";
    chosenLanguage = language;
    if (!invited) drawHome();
    draw();
    say(said, !retry.hidden);
  }

  function stop() {
    over = true;
    clearTimeout(stallTimer);
    app.removeEventListener("click", markChosen);
    markChosen(null);
  }

  function fail(reason) {
    if (over) return;
    stop();
    bar.hidden = true;
    message.setAttribute("role", "alert");
    if (reason === "old" && TELEVISION.test(navigator.userAgent)) reason = "television";
    say(reason, reason !== "disk" && reason !== "television");
  }

  function finish() {
    stop();
    strip.remove();
    window.removeEventListener("hashchange", draw);
    invitation.handOver(chosenLanguage);
  }

  if (!/(^|,)ru\b/i.test(navigator.languages)) document.documentElement.setAttribute("data-no-russian", "");
  if (english) drawHome();
  draw();
  window.addEventListener("hashchange", draw);
  invitation.listen(function (pressed) {
    waitFor(pressed ? "joining" : "loading");
  }, setLanguage);
  retry.onclick = function () {
    location.reload();
  };
  strip.hidden = false;
  var source = document.getElementById("loader-source");
  if (!isSupported()) return fail("old");
  if (source.href && location.protocol === "file:") return fail("disk");

  app.addEventListener("click", markChosen);
  progress(0);
  window.igrotekaSplash = { progress: progress, fail: fail, finish: finish };

  var loader = document.createElement("script");
  loader.type = "module";
  loader.src = source.href || URL.createObjectURL(new Blob([source.text], { type: "text/javascript" }));
  loader.onerror = function () {
    fail("download");
  };
  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) fail("old");
  });
  document.head.appendChild(loader);
})();
