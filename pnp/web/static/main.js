// Starts the page, and acts on what the user does. answers.js asks the server and draws the page.

import { arePiecesCurrent, currentTab, onConnection, onFailure, shown } from "./answers.js";
import { recount, refreshPieces, render, save } from "./answers.js";
import { choices, choose, piecesRequest, reader, watchChoices } from "./choices.js";
import * as controls from "./controls.js";
import { byId } from "./dom.js";
import { tabsOf } from "./groups.js";
import { speak } from "./language.js";
import { changesOf, unfoldUnusual } from "./printing.js";
import { ask, listen } from "./server.js";
import { ticks } from "./ticks.js";
import { findOwned } from "./upgrade.js";

const VIEWS = ["side", "guides", "rules"];

// Brings the page up to date with these choices, whoever changed them.
function onChanged(names) {
  if (names.includes("game")) {
    ticks.clear();
    scrollTo(0, 0);
  }
  if (names.includes("reader")) speak(reader());
  if (!arePiecesCurrent()) {
    render();
    refreshPieces();
  } else if (names.every((name) => VIEWS.includes(name))) {
    render();
  } else {
    recount();
    controls.showChoices(shown.pieces);
  }
}

function change(changes) {
  choose(changes);
  onChanged(Object.keys(changes));
}

function onChoice({ target }) {
  const { name, type, checked, value } = target;
  if (name === "edition" || name === "manifest") {
    findOwned(target).then((kit) => kit && change(kit), onFailure);
    return;
  }
  const along = {
    game: { players: "", variant: "", owned: "", size: "", picture_bleed: "" },
    // The count on show counts as chosen, so that a variant cannot move it without a word.
    variant: { players: choices.players || String(shown.pieces.chosen?.players ?? "") },
  };
  const own = changesOf(name, type === "checkbox" ? checked : value, shown.pieces);
  change({ ...along[name], ...own });
}

function openTab(tab) {
  change({ tab });
  byId(`tab-${tab}`).focus();
  const top = byId("heading").getBoundingClientRect().bottom + scrollY;
  if (scrollY > top) scrollTo(0, top);
}

for (const form of document.forms) {
  form.onchange = onChoice;
  form.onsubmit = (event) => event.preventDefault();
}
for (const button of document.querySelectorAll("[data-file]")) {
  button.onclick = () => save(button.dataset.file);
}
byId("reader").onchange = ({ target }) => change({ reader: target.value });
byId("problem-list").onclick = async ({ target }) => {
  const { translation } = target.dataset;
  if (!translation) return;
  target.disabled = true;
  const request = { ...piecesRequest(), translation };
  const answer = await ask("/write/translation", request).catch(onFailure);
  target.disabled = false;
  shown.downloadProblems = answer?.diagnostics ?? [];
  render();
};
byId("clear").onclick = () => {
  ticks.clear();
  recount();
  byId("download").focus();
};
byId("tabs").onclick = ({ target }) => {
  if (target.dataset.key) openTab(target.dataset.key);
};
byId("tabs").onkeydown = (event) => {
  const tabs = tabsOf(shown);
  const index = tabs.indexOf(currentTab());
  const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  openTab(tabs.at(to % tabs.length));
};

// On a phone the choices fold away, so that the cards come first.
const narrow = matchMedia("(max-width: 820px)");
narrow.onchange = () => (byId("settings").open = !narrow.matches);
narrow.onchange();
unfoldUnusual();
watchChoices((names) => {
  unfoldUnusual();
  onChanged(names);
});

speak(reader());
render();
listen(refreshPieces, onConnection);
