// The Theme tab: a few of the game's own cards in each theme. Choosing one writes it to the game.

import { choices, choose } from "./choices.js";
import { element, reconcile, setText } from "./dom.js";
import { say } from "./language.js";
import { createPicture, updatePicture } from "./picture.js";
import { Offline, oneAtATime } from "./server.js";
import { createOffer } from "./start.js";
import { askOfGame, inTurn, mayWrite, takeBack, worded, write } from "./writing.js";

const PIXELS = 360;

const state = { root: null, pieces: {}, found: { themes: [] }, isCurrent: false, unsaved: 0 };
const advice = element("p");
const status = element("p", { className: "saved", role: "status" });
const alert = element("p", { className: "refusal", role: "alert" });
const list = element("div", { className: "themes", role: "group" });
const back = element("button", { type: "button", className: "tool", hidden: true, onclick: undo });
const offer = createOffer();

function failed(problem) {
  if (!(problem instanceof Offline)) throw problem;
  setText(alert, say("offline"));
}

const load = oneAtATime(async (isOutdated) => {
  const found = await askOfGame("/themes");
  if (isOutdated() || state.unsaved) return;
  Object.assign(state, { found: { themes: [], ...found }, isCurrent: true });
  draw();
}, failed);

async function saving(task) {
  state.unsaved++;
  state.isCurrent = false;
  setText(alert, "");
  draw();
  const answer = await inTurn(task).catch(failed);
  state.unsaved--;
  if (answer?.diagnostics) setText(alert, worded(answer.diagnostics[0]));
  load();
  return answer ?? {};
}

async function pick(name) {
  const { found, pieces } = state;
  found.theme = name;
  const { step } = await saving(async () => {
    if (!(await (pieces.hasFolder ? mayWrite() : offer.accept()))) return {};
    if (pieces.bundled || !pieces.hasFolder) found.seen = (await askOfGame("/themes")).seen;
    // A theme that is being tried out in the settings would hide the game's own.
    if (choices.theme) choose({ theme: "" });
    const answer = await write("/write/theme", { name, seen: found.seen });
    found.seen = answer.seen ?? found.seen;
    return answer;
  });
  back.hidden &&= !step;
  if (step) setText(status, say("themeSaved"));
}

async function undo() {
  list.querySelector("[aria-pressed=true]")?.focus();
  back.hidden = true;
  setText(status, "");
  await saving(() => takeBack("undo"));
}

function createTheme({ key }) {
  const parts = [element("span", { className: "hand", ariaHidden: true }), element("b"), element("span", { className: "refusal" })];
  return element("button", { type: "button", name: "look", value: key, onclick: () => pick(key) }, ...parts);
}

function updateTheme(button, { key, cards, mistakes }) {
  const [hand, name, reason] = button.children;
  button.ariaPressed = key === state.found.theme;
  setText(name, key === "none" ? say("noTheme") : key);
  setText(reason, mistakes[0]?.message ?? "");
  reconcile(hand, cards.map((card, index) => ({ ...card, key: index })), createPicture, (node, card) => {
    updatePicture(node, { picture: card.picture, pixels: PIXELS, alt: card.name });
  });
}

function draw() {
  const { themes } = state.found;
  const looks = new Set(themes.map(({ cards }) => cards.map(({ picture }) => picture.name).join()));
  state.root.ariaBusy = !state.isCurrent;
  offer.show(!state.pieces.hasFolder);
  list.ariaLabel = say("theme");
  setText(back, say("undoButton"));
  if (!themes.length) setText(advice, state.isCurrent ? say("mendForPicture") : say("drawingThemes"));
  else setText(advice, looks.size > 1 ? say("themeAdvice") : say("themesAlike"));
  reconcile(list, themes, createTheme, updateTheme);
}

export function show(root, { pieces }) {
  if (!state.root) root.append(offer.node, element("div", { className: "tools" }, advice, status, back), alert, list);
  // Once the user has been to another tab, the latest change may be another.
  if (!state.root) new MutationObserver(() => root.hidden && forget()).observe(root, { attributeFilter: ["hidden"] });
  if (pieces === state.pieces) return;
  if (pieces.key !== state.pieces.key && !state.unsaved) {
    state.found = { themes: [] };
    forget();
  }
  Object.assign(state, { root, pieces, isCurrent: false });
  draw();
  load();
}

function forget() {
  back.hidden = true;
  setText(status, "");
}
