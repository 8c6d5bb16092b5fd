// The Translate tab: each text beside its translation, and the live card in that language.

import { choices, choose } from "./choices.js";
import { createDeck } from "./deck.js";
import { byId, element, fillSelect, reconcile, setText } from "./dom.js";
import { createGrid } from "./grid.js";
import { languageName, say } from "./language.js";
import { createLiveCard } from "./live-card.js";
import { askLanguage } from "./new-language.js";
import { Offline, oneAtATime } from "./server.js";
import { createOffer } from "./start.js";
import { STATES, columnsOf, groupOf, mistakesOf, nameOf, rowOf, stateName, textOf } from "./text-rows.js";
import { askOfGame, inTurn, mayWrite, steps, worded, write } from "./writing.js";

const SETTLE_MS = 80;
const narrow = matchMedia("(max-width: 820px)");

// `printed` has the pieces in the translation. `kept` has the keys that the filter has let through:
// a row stays once it is dealt with, so that the table does not move under the typist.
const state = { root: null, pieces: {}, printed: {}, rows: [], filter: "all", lost: [], kept: new Set() };
let mistakes = new Map();

const texts = createDeck(
  {
    show: draw,
    failed,
    refused: (diagnostic) => tell(diagnostic ? worded(diagnostic) : say("offline")),
    // What is being typed must not land on a text that the user has not seen.
    mayReplace(table) {
      const held = (row) => JSON.stringify([row?.key, row?.source, row?.cells.text.text.trim()]);
      return !grid.hasTyping() || held(listed(table)[grid.at.row]) === held(current());
    },
  },
  { route: "texts", part: "translation" },
);
const grid = createGrid({
  change: (index, _, text) => change(state.rows[index], text),
  focus() {
    if (choices.tab !== "translate") choose({ tab: "translate" });
    if (!texts.isCurrent && !texts.unsaved) catchUp();
    // A held arrow key would have a picture drawn for every card that it passes.
    clearTimeout(state.timer);
    state.timer = setTimeout(drawBeside, SETTLE_MS);
  },
  leave: () => buttons.language.focus(),
  paste: () => false,
});
grid.at.field = "text";
const live = createLiveCard({});

const button = (onclick, className = "tool") => element("button", { type: "button", className, onclick });
const buttons = {
  language: button(addLanguage),
  draft: button(() => update({ draft: true })),
  update: button(() => update({})),
  undo: button(() => undo("undo")),
  redo: button(() => undo("redo")),
  accept: button(accept, "tool main"),
};
const first = button(addLanguage, "tool main");
const languages = element("select", { name: "translation" });
const filters = element("div", { className: "segments", role: "radiogroup" });
const search = element("input", { type: "text", autocomplete: "off" });
const status = element("p", { className: "saved", role: "status" });
const alert = element("p", { className: "refusal", role: "alert" });
const notes = element("ul", { className: "notes", role: "status" });
const about = { place: element("h2"), state: element("p", { className: "help" }), source: element("p", { className: "original" }) };
const advice = element("p", { className: "help" });
const nothing = element("p", { className: "help", role: "status" });
const invitation = element("div", { className: "invitation" }, element("p"), first);
const offer = createOffer();
const { language, draft, update: inStep, undo: back, redo: again } = buttons;
const work = element(
  "div",
  {},
  element("div", { className: "tools" }, languages, language, draft, inStep, back, again, status),
  element("div", { className: "tools" }, filters, search),
  element("div", { className: "bench" }, element("div", {}, grid.node, nothing), live.node),
  advice,
);

const current = () => state.rows[grid.at.row];
const mayAccept = (row) => row.state !== "done" || Boolean(row.slips);

function tell(...sentences) {
  setText(alert, sentences.filter(Boolean).join(" "));
}

function failed(problem) {
  if (!(problem instanceof Offline)) throw problem;
}

function passes(row, filter) {
  return filter === "mistaken" ? mistakes.has(row.key) : filter === "all" || row.state === filter;
}

function listed({ rows = [] }) {
  const words = search.value.trim().toLowerCase();
  const isFound = (row) => !words || `${nameOf(row)}\n${row.source}\n${textOf(row)}`.toLowerCase().includes(words);
  return rows.filter((row) => state.kept.has(row.key) || (passes(row, state.filter) && isFound(row)));
}

function relist() {
  state.kept.clear();
  Object.assign(grid.at, { row: 0, field: "text" });
  grid.node.scrollTo(0, 0);
  draw();
}

// A `text` of null accepts the row as it is.
async function change(row, text) {
  if (!texts.unsaved) {
    tell();
    state.lost = [];
  }
  showNotes([]);
  const { table } = texts;
  table.isBundled ??= state.pieces.bundled;
  Object.assign(row, { state: text === "" && !row.shipped ? "missing" : "done", changes: null, slips: null });
  row.cells.text.text = text ?? row.cells.text.text;
  // What is typed while a large game is being saved goes together in the next request.
  state.waiting?.push([row.key, row.source, text]);
  if (state.waiting) return draw();
  const batch = (state.waiting = [[row.key, row.source, text]]);
  const close = () => state.waiting === batch && (state.waiting = null);
  function sent() {
    close();
    return { texts: batch };
  }
  const isSaved = await texts.change({ sent });
  close();
  // No file has changed, so the stream of changes will not speak.
  if (!isSaved || texts.isCurrent) catchUp();
  if (isSaved) return;
  state.lost.push(...batch.map((each) => each[2]).filter(Boolean));
  if (state.lost.length) tell(alert.textContent, say("notSaved", { text: state.lost.join(" / ") }));
}

function accept() {
  const index = grid.at.row;
  grid.commit();
  if (current() && mayAccept(current())) change(current(), null);
  grid.go(index + 1);
}

function undo(way) {
  state.waiting = null;
  tell();
  return texts.undo(way);
}

// What `pnp translate -l` does. Gives the answer, which is a refusal if it has diagnostics.
async function update(request, refused = tell) {
  tell();
  const asked = { translation: texts.table.translation, ...request };
  const answer = await inTurn(async () => ((await mayWrite()) ? write("/write/texts", asked) : {})).catch(failed);
  if (!answer || answer.diagnostics) refused(answer ? worded(answer.diagnostics[0]) : say("offline"));
  if (!answer?.translation) return false;
  const drafted = request.draft ? [{ message: say("drafted", { n: answer.drafted }) }] : [];
  showNotes([...drafted, ...answer.notes]);
  open(answer.translation);
  return true;
}

async function addLanguage() {
  const { source, translations } = texts.table;
  // Or else the kit would turn to the new language, if that is the page's own.
  choose({ language: state.pieces.chosen?.language ?? "" });
  await askLanguage([source, ...translations], (translation, refused) => update({ translation }, refused));
  // The button that had the focus gives way to the first table.
  if (work.hidden) await texts.load();
  (work.hidden ? first : languages).focus();
}

function open(translation) {
  if (translation !== texts.table.translation) {
    Object.assign(state, { printed: {}, filter: "all" });
    relist();
  }
  Object.assign(texts, { key: translation, isCurrent: false });
  catchUp();
}

function showNotes(diagnostics) {
  notes.replaceChildren(...diagnostics.map((each) => element("li", { className: each.severity ?? "" }, worded(each))));
}

function draw() {
  const { table } = texts;
  const { rows, translations = [], translation, obstacles } = table;
  const { hasFolder } = state.pieces;
  state.root.ariaBusy = hasFolder && !texts.isCurrent;
  offer.show(!hasFolder);
  work.hidden = !rows || !hasFolder;
  invitation.hidden = Boolean(rows) || !hasFolder || !table.translations;
  setText(invitation.firstChild, obstacles ? `${say("mendToTranslate")} ${worded(obstacles[0])}` : say("noTranslation"));
  for (const [name, node] of Object.entries(buttons)) setText(node, say(`${name}Button`));
  setText(first, say("languageButton"));
  first.hidden = Boolean(obstacles);
  if (!rows) return;
  fillSelect(languages, translations.map((key) => ({ key, name: languageName(key) })), texts.key || translation);
  languages.ariaLabel = grid.node.ariaLabel = say("translation");
  search.ariaLabel = search.placeholder = say("findText");
  setText(advice, say("translateAdvice"));
  setText(status, state.pieces.bundled ? "" : texts.unsaved ? say("savingTexts") : say("savedTexts"));
  // Places in the files hold only for the table that was read from them.
  if (texts.isCurrent) mistakes = mistakesOf(rows, state.printed.diagnostics ?? []);
  foldProblems();
  draft.hidden = !table.canDraft || !rows.some((row) => row.state === "missing");
  inStep.hidden = !table.isBehind;
  back.ariaDisabled = !steps().undo.length;
  again.ariaDisabled = !steps().redo.length;
  drawFilters(rows);
  const shown = (state.rows = listed(table));
  for (const { key } of shown) state.kept.add(key);
  setText(nothing, shown.length ? "" : say("noTexts"));
  const columns = columnsOf(languageName(table.source), languageName(translation), narrow.matches);
  if (!columns.some(({ key }) => key === grid.at.field)) grid.at.field = "text";
  const rowAt = (index) => rowOf(shown[index], columns, table.source, mistakes.get(shown[index].key));
  grid.show({ columns, length: shown.length, rowAt, language: translation });
  drawBeside();
}

// The list of mistakes opens for each new one, and would cover the cell that already tells of it.
function foldProblems() {
  const errors = state.pieces.diagnostics?.filter(({ severity }) => severity === "error") ?? [];
  const summary = JSON.stringify(errors.map(({ message }) => message));
  if (summary === state.errors || !texts.isCurrent) return;
  state.errors = summary;
  const told = new Set([...mistakes.values()].flat().map(({ text }) => text));
  if (errors.length && errors.every((error) => told.has(worded(error)))) byId("problems").open = false;
}

function drawFilters(rows) {
  const create = ({ key }) => element("label", {}, element("input", { type: "radio", name: "state", value: key }), element("span"));
  filters.ariaLabel = say("state");
  reconcile(filters, ["all", ...STATES, "mistaken"].map((key) => ({ key })), create, (label, { key }) => {
    label.firstChild.checked = key === state.filter;
    setText(label.lastChild, `${stateName(key)} ${rows.filter((row) => passes(row, key)).length}`);
  });
}

function drawBeside() {
  const row = current();
  live.node.hidden = !row;
  if (!row) return;
  const { sections, stale } = state.printed;
  const isIt = ({ key }) => (row.piece.endsWith("/") ? key.startsWith(row.piece) : key.split(".")[0] === row.piece);
  live.node.firstChild.hidden = !row.piece;
  live.show({
    piece: row.piece && sections?.flatMap(({ pieces }) => pieces).find(isIt),
    isAwaited: !texts.isCurrent || !state.printed.diagnostics,
    instead: say(!sections || stale ? "mendForPicture" : "absent"),
    language: texts.table.translation,
    players: [],
    remarks: mistakes.get(row.key) ?? [],
    isFixed: true,
  });
  setText(about.place, [groupOf(row), row.owner].filter(Boolean).join(" · "));
  setText(about.state, row.state === "done" ? "" : say(`${row.state}Advice`));
  const stretch = ([mark, words]) => (mark ? element(mark, {}, words) : words);
  about.source.replaceChildren(...(row.changes ?? [["", row.source]]).map(stretch));
  about.source.lang = texts.table.source;
  buttons.accept.hidden = !mayAccept(row);
}

// The picture comes first, if it is known which language that is in.
const catchUp = oneAtATime(async (isOutdated) => {
  // The last of the changes that wait will bring the page here again.
  if (!state.pieces.hasFolder || state.waiting) return;
  if (!texts.key) await texts.load();
  const wanted = texts.key || texts.table.translation;
  const { chosen } = state.pieces;
  const isShown = chosen?.language === wanted && !chosen?.second;
  if (wanted) state.printed = isShown ? state.pieces : await askOfGame("/pieces", { language: wanted, second: "" });
  if (texts.key) {
    drawBeside();
    if (!isOutdated()) await texts.load();
  }
  // An undo may have taken the language away.
  if (texts.isCurrent && texts.table.translation !== wanted) catchUp();
  if (texts.isCurrent) texts.key = texts.table.translation ?? "";
  draw();
}, failed);

function onKey(event) {
  const { key = "", ctrlKey, metaKey, shiftKey, target } = event;
  if (state.root.hidden || work.hidden || event.isComposing || !(ctrlKey || metaKey)) return;
  if (target.closest("dialog, input[type=text], #panel")) return;
  const way = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
  // While a cell is being typed in, undo is the text box's own.
  if (key === "Enter") accept();
  else if (way && !grid.hasTyping()) undo(way);
  else return;
  event.preventDefault();
}

function start(root) {
  state.root = root;
  root.append(offer.node, alert, notes, invitation, work);
  live.node.lastChild.prepend(about.place, about.source, about.state);
  live.node.lastChild.append(buttons.accept);
  buttons.accept.ariaKeyShortcuts = "Control+Enter";
  languages.onchange = () => {
    showNotes([]);
    open(languages.value);
  };
  filters.onchange = ({ target }) => {
    state.filter = target.value;
    relist();
  };
  search.oninput = ({ isComposing }) => isComposing || relist();
  search.addEventListener("compositionend", relist);
  narrow.addEventListener("change", draw);
  document.addEventListener("keydown", onKey);
  addEventListener("beforeunload", (event) => {
    if (texts.unsaved || grid.hasTyping()) event.preventDefault();
  });
}

export function show(root, { pieces }) {
  if (!state.root) start(root);
  const before = state.pieces;
  // The page is drawn for many reasons that are none of this table's.
  if (pieces === before) return;
  state.pieces = pieces;
  texts.isCurrent = false;
  // A copy of a bundled game goes on where its original was.
  if (pieces.key !== before.key && !(before.bundled && texts.unsaved)) {
    Object.assign(texts, { key: "", table: {} });
    Object.assign(state, { printed: {}, filter: "all", rows: [] });
    showNotes([]);
    relist();
  }
  draw();
  catchUp();
}
