// What an invited guest sees while Python loads: the join screen, drawn at build time by ui/prerender.py.
// Part of splash.js, and so in old syntax.

// The same link as ui/table/screens/join.py reads: #/table/<code>/<game>/<caller>.
var ONE_ROOM = /_room$/;
var LINK = /^#\/table\/[a-z2-7]{50,}(?:\/([^/]*))?(?:\/([^/]*))?/i;
// What base/links.py trims.
var QUERY = /[?&#].*/;
var SENTENCE_END = /[ \u00a0\n.,;:!?)\]>/»›“”‘’`"'…*]+$/;
// The name also outlives a reload, which is how a failed download is retried.
var DRAFT = "igroteka:name-draft";

var app = document.getElementById("app");
var field;
var pressed;

function nameDraft(text) {
  try {
    if (text === undefined) return sessionStorage.getItem(DRAFT) || "";
    if (text) sessionStorage.setItem(DRAFT, text);
    else sessionStorage.removeItem(DRAFT);
  } catch (blocked) {
    return "";
  }
}

function readLink() {
  var hash = "#" + location.hash.slice(1).replace(QUERY, "");
  try {
    hash = hash.split("/").map(function (part) {
      return decodeURIComponent(part).replace(/\//g, " ");
    }).join("/");
  } catch (cutShort) {
    hash = hash.replace(/\/[^/]*%.*/, "");
  }
  var parts = LINK.exec(hash.replace(SENTENCE_END, ""));
  var game = parts && (parts[1] || "").toLowerCase().replace(/-/g, "_");
  if (!parts || game === "tv") return null;
  return { game: game.replace(ONE_ROOM, ""), together: ONE_ROOM.test(game), caller: (parts[2] || "").trim() };
}

function press(button) {
  if (pressed) pressed.removeAttribute("aria-busy");
  pressed = button;
  if (pressed) pressed.setAttribute("aria-busy", "true");
}

/** Draw the invitation that the address holds. False if it holds none. */
export function show(language) {
  var link = readLink();
  var templates = document.querySelectorAll("template[data-invitation][lang=" + language + "]");
  if (!link || !templates.length) return false;
  var chosen = Array.prototype.filter.call(templates, function (template) {
    return template.dataset.invitation === link.game;
  });
  var typed = field ? field.value : nameDraft();
  app.innerHTML = (chosen[0] || templates[0]).innerHTML;
  field = app.querySelector("[name=name]");
  field.value = typed;
  press(null);
  if (link.together) app.querySelector("[data-for-call]").remove();
  if (link.caller) {
    var heading = app.querySelector("template[data-with-caller]").content.firstChild;
    heading.querySelector("bdi").textContent = Array.from(link.caller).slice(0, field.maxLength).join("");
    app.querySelector("form h2").replaceWith(heading);
  }
  return true;
}

/** `onPressed` is told whether a button waits for Python, and `onLanguage` when the guest wants the other one. */
export function listen(onPressed, onLanguage) {
  function whileShown(event, handler) {
    app.addEventListener(event, function (happened) {
      if (field && field.isConnected) handler(happened);
    });
  }
  whileShown("input", function () {
    nameDraft(field.value);
    press(null); // Or they would be seated with half a name.
    onPressed(false);
  });
  whileShown("click", function (event) {
    var button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    var language = button.dataset.language || button.dataset.speak;
    if (language) {
      onLanguage(language);
      onPressed(false);
    } else if (button.type === "submit" && !field.value.trim()) {
      field.focus();
    } else if (button.dataset.action) {
      press(button);
      onPressed(true);
    } else {
      location.hash = "#/";
    }
  });
}

/** Python has drawn the real screen: do on it what the guest did on ours. */
export function handOver(language) {
  var speak = language && app.querySelector("[data-speak=" + language + "]");
  if (speak) speak.click();
  var real = field && app.querySelector("[name=name]");
  if (!real || !readLink()) return;
  real.value = field.value;
  real.dispatchEvent(new Event("input", { bubbles: true }));
  real.setSelectionRange(field.selectionStart, field.selectionEnd);
  nameDraft("");
  if (pressed) app.querySelector("[data-action=" + pressed.dataset.action + "]").click();
}
