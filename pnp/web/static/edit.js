// The Edit tab: a deck's cards in a table, beside the live card.

import { pickArt } from "./art-picker.js";
import { columnsOf, mistakesOf, nameOf, originOf, rowOf } from "./card-rows.js";
import { pastedRows } from "./cells.js";
import { choices, choose } from "./choices.js";
import { createDeck } from "./deck.js";
import { byId, element, fillSelect, setText } from "./dom.js";
import { createTools, askField } from "./edit-tools.js";
import { createGrid } from "./grid.js";
import { say } from "./language.js";
import { createLiveCard } from "./live-card.js";
import { isLoadingInView } from "./picture.js";
import { Offline, oneAtATime } from "./server.js";
import { askOfGame, inTurn, mayWrite, steps, worded } from "./writing.js";

const SETTLE_MS = 120;
const PAUSE_MS = 30;
const MOST_PAUSES = 30;
const MOST_PICTURE_MB = 32;

// `inSource` has the pieces in the language that is edited, where the page shows another.
const state = { root: null, pieces: {}, inSource: null, problems: [], columns: [], added: [], movedAt: 0 };
let mistakes = new Map();

const deck = createDeck({
  show: draw,
  failed,
  refused(diagnostic, text) {
    const reason = diagnostic ? worded(diagnostic) : alert.textContent;
    tell(reason, text && say("notSaved", { text }));
  },
  // What is being typed must not land on a card or a text that the user has not seen.
  mayReplace(table) {
    const { row, field } = grid.at;
    const held = ({ deck: key, rows }) => [key, ...["name", field].map((k) => rows?.[row]?.cells[k]?.text)];
    const isSame = (part) => JSON.stringify(part(table)) === JSON.stringify(part(deck.table));
    return !grid.hasTyping() || isSame(held) || isSame(({ seen }) => seen);
  },
});
const grid = createGrid({
  change: (row, field, text) => change({ cells: [[row, field, text]] }),
  focus() {
    // A game that is broken opens here, and must stay here once it is mended.
    if (choices.tab !== "edit") choose({ tab: "edit" });
    if (!deck.isCurrent && !deck.unsaved) catchUp();
    drawTools();
    // A held arrow key would have a picture drawn for every card that it passes.
    clearTimeout(state.timer);
    if (performance.now() - state.movedAt > SETTLE_MS) drawBeside();
    else state.timer = setTimeout(drawBeside, SETTLE_MS);
    state.movedAt = performance.now();
  },
  leave: () => tools.focus(),
  move,
  paste,
  drop: (row, files) => setArt(row, files[0]),
});
const live = createLiveCard({
  count: (text) => change({ cells: [[grid.at.row, "count", text]] }),
  chooseArt: async () => setArt(grid.at.row, await pickArt()),
  drop: (files) => setArt(grid.at.row, files[0]),
});
const tools = createTools({
  add: () => insert(null, say("newCard")),
  copy: () => insert(grid.at.row, deck.table.rows[grid.at.row].cells.name?.text),
  up: () => move(grid.at.row, grid.at.row - 1),
  down: () => move(grid.at.row, grid.at.row + 1),
  remove,
  field: addField,
  undo: () => undo("undo"),
  redo: () => undo("redo"),
});
const decks = element("select", { name: "deck" });
const status = element("p", { className: "saved", role: "status" });
const alert = element("p", { className: "refusal", role: "alert" });
const advice = element("p", { className: "help" });
const copy = element("button", { type: "button", className: "tool main", onclick: () => inTurn(mayWrite) });
const banner = element("p", { className: "banner" }, element("span"), copy);
const bench = element("div", { className: "bench" }, grid.node, live.node);

// The rows that were typed, and not generated.
const ownRows = () => [...deck.table.rows.filter(({ pattern }) => !pattern).keys()];

const sectionOf = ({ sections }, id) => sections?.find(({ key }) => key.split("/")[1] === id);

function tell(...sentences) {
  setText(alert, sentences.filter(Boolean).join(" "));
}

function failed(problem) {
  if (!(problem instanceof Offline)) throw problem;
  if (deck.unsaved) tell(say("offline"));
}

function change(request) {
  tell();
  deck.table.isBundled ??= state.pieces.bundled;
  return deck.change(request);
}

function undo(way) {
  tell();
  return deck.undo(way);
}

function insert(source, name) {
  const order = ownRows();
  const row = Math.min(grid.at.row + 1, order.length);
  order.splice(row, 0, source);
  const names = new Set(deck.table.rows.map(nameOf));
  const stem = source === null ? name : say("copyOf", { name });
  let free = stem;
  for (let n = 2; names.has(free); n++) free = `${stem} ${n}`;
  const isComputed = deck.table.rows[source]?.cells.name?.origin === "formula";
  change({ order, cells: name && !isComputed ? [[row, "name", free]] : [] });
  grid.go(row, state.columns.findIndex(({ key }) => key === "name"));
}

function move(from, to) {
  const order = ownRows();
  if (from === to || !(from in order && to in order)) return;
  order.splice(to, 0, ...order.splice(from, 1));
  change({ order });
  follow(to);
}

function remove() {
  const { row } = grid.at;
  change({ order: ownRows().filter((each) => each !== row) });
  follow(row);
}

// A button keeps the focus, so that it can be pressed again.
function follow(row) {
  const button = tools.node.contains(document.activeElement) && document.activeElement;
  grid.go(row);
  if (button) button.focus();
}

async function addField() {
  const name = await askField();
  if (!name) return;
  const isIt = ({ key, title }) => [key, title].some((each) => each.toLowerCase() === name.toLowerCase());
  if (!state.columns.some(isIt)) state.added.push(name);
  draw();
  grid.go(grid.at.row, state.columns.findIndex(isIt));
}

function paste(clipboard, isTyping) {
  const text = clipboard.getData("text/plain");
  if (!text && clipboard.files.length) return Boolean(setArt(grid.at.row, clipboard.files[0]));
  if (!text.includes("\t") && (isTyping || !/[\r\n]/.test(text))) return false;
  const rows = pastedRows(text);
  const order = ownRows();
  // A first row of headings says where each column goes.
  const headed = (heading) =>
    state.columns.find(({ key, title }) => [key, title].some((k) => k.toLowerCase() === heading.trim().toLowerCase()))?.key;
  const isHeaded = rows.length > 1 && rows[0].filter(headed).length > Math.max(1, rows[0].length / 2);
  const start = state.columns.findIndex(({ key }) => key === grid.at.field);
  const fields = isHeaded
    ? rows.shift().map((heading) => headed(heading) ?? heading.trim())
    : state.columns.slice(start).map(({ key }) => key);
  const [first, length] = [Math.min(grid.at.row, order.length), order.length];
  const kept = rows.filter((row, index) => first + index < length || row.some((cell) => cell.trim()));
  while (order.length < first + kept.length) order.push(null);
  const cells = kept.flatMap((row, index) => row.map((cell, at) => [first + index, fields[at], cell]));
  // A cell that shows a default, or a formula's result, is left alone if it is pasted back.
  const isNew = ([row, field, cell]) => field && (row >= length || deck.table.rows[row].cells[field]?.text !== cell);
  grid.discard();
  change({ order: order.length > length ? order : undefined, cells: cells.filter(isNew) });
  const n = cells.filter(([, field, cell]) => !field && cell.trim()).length;
  if (n) tell(say("cellsLeftOut", { n }));
  return true;
}

async function setArt(row, art) {
  if (!art || !(row in ownRows())) return;
  const field = state.columns.find(({ role }) => role === "art")?.key ?? "art";
  grid.commit();
  grid.go(row);
  if (!(art instanceof File)) return void change({ cells: [[row, field, art]] });
  if (art.size > MOST_PICTURE_MB * 2 ** 20) return tell(say("pictureTooLarge", { n: MOST_PICTURE_MB }));
  const reader = new FileReader();
  reader.readAsDataURL(art);
  await new Promise((resume) => (reader.onloadend = resume));
  const picture = { name: art.name, data: reader.result?.split(",")[1] ?? "" };
  change({ cells: [[row, field, `art/${art.name}`]], picture });
}

function draw() {
  const { table } = deck;
  const { rows = [] } = table;
  const named = ({ key, name }) => ({ key, name: sectionOf(state.pieces, key)?.name || name });
  fillSelect(decks, table.decks.map(named), table.deck);
  decks.ariaLabel = grid.node.ariaLabel = say("deck");
  decks.hidden = table.decks.length < 2;
  banner.hidden = !state.pieces.bundled;
  setText(banner.firstChild, say("bundledAdvice"));
  setText(copy, say("copyGame"));
  const path = state.pieces.bundled ? "" : table.file?.split(/[\\/]/).slice(-2).join("/");
  setText(status, path ? say(deck.unsaved ? "saving" : "savedIn", { path }) : "");
  bench.hidden = tools.node.hidden = !table.rows;
  setText(advice, table.rows ? say("editAdvice") : deck.isCurrent ? say("noTable") : "");
  state.root.ariaBusy = !deck.isCurrent;
  if (!table.rows) return;
  // Places in the file hold only for the table that was read from it.
  if (deck.isCurrent) mistakes = mistakesOf(table, [...state.problems, ...(state.inSource?.diagnostics ?? [])]);
  const columns = (state.columns = columnsOf(table, state.added));
  const rowAt = (index) => rowOf(rows[index], index, columns, mistakes.get(index));
  grid.show({ columns, length: rows.length, rowAt, language: table.language ?? "" });
  drawTools();
  drawBeside();
}

function drawTools() {
  const [index, own] = [grid.at.row, ownRows().length];
  const isOwn = index < own;
  const { undo: done, redo: undone } = steps();
  const able = { copy: isOwn, remove: isOwn, up: isOwn && index > 0, down: index < own - 1 };
  tools.show({ ...able, add: true, field: own > 0, undo: done.length + deck.unsaved, redo: undone.length });
}

function drawBeside() {
  const { rows = [], deck: id, language, isSheet } = deck.table;
  const { row: index, field } = grid.at;
  const row = rows[index];
  live.node.hidden = !row;
  if (!row) return;
  const { sections, game } = state.inSource ?? state.pieces;
  const pieces = sectionOf({ sections }, id)?.pieces ?? [];
  const piece =
    pieces.find(({ key }) => key.split(".")[0] === `${id}/${row.id}`) ??
    (deck.isCurrent ? null : pieces.find(({ name }) => name === nameOf(row, index)));
  const origin = originOf(row, field);
  const remarks = [...(mistakes.get(index) ?? []), ...(origin ? [{ text: origin }] : [])];
  const isBroken = !sections || state.pieces.stale;
  live.show({
    piece,
    isAwaited: !deck.isCurrent,
    instead: say(isBroken ? "mendForPicture" : "absent"),
    language,
    // A sheet has a column for each player count instead.
    count: isSheet ? undefined : row.cells.count?.text,
    players: game?.players ?? [],
    remarks,
    isFixed: Boolean(row.pattern),
  });
}

// The table is read again once the picture is in, which would otherwise wait for it.
const catchUp = oneAtATime(async (isOutdated) => {
  const { game, chosen } = state.pieces;
  const language = deck.table.language ?? game?.languages[0];
  const isOther = chosen && (chosen.language !== language || chosen.second);
  state.inSource = isOther ? await askOfGame("/pieces", { language, second: "" }) : null;
  draw();
  for (let pauses = 0; pauses < MOST_PAUSES && isLoadingInView() && !isOutdated(); pauses++) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  if (!isOutdated()) await deck.load();
}, failed);

function onKey(event) {
  const isElsewhere = event.target.closest("dialog, input, select, #panel");
  if (state.root.hidden || isElsewhere || event.isComposing || !deck.table.rows) return;
  const name = tools.named(event);
  // While a cell is being typed in, undo is the text box's own.
  if (!name || (grid.hasTyping() && ["undo", "redo"].includes(name))) return;
  event.preventDefault();
  grid.commit();
  tools.press(name);
}

function start(root) {
  state.root = root;
  root.append(banner, element("div", { className: "tools" }, decks, tools.node, status), alert, bench, advice);
  decks.onchange = () => {
    Object.assign(grid.at, { row: 0, field: "name" });
    grid.node.scrollTo(0, 0);
    state.added = [];
    tell();
    deck.load(decks.value);
  };
  document.addEventListener("keydown", onKey);
  addEventListener("beforeunload", (event) => {
    if (deck.unsaved || grid.hasTyping()) event.preventDefault();
  });
}

export function show(root, { pieces }, problems) {
  if (!state.root) start(root);
  const before = state.pieces;
  Object.assign(state, { pieces, problems });
  if (pieces !== before) {
    deck.isCurrent = false;
    if (pieces.key !== before.key && !before.bundled) state.added = [];
    catchUp();
  }
  draw();
  foldProblems();
}

// The list of mistakes opens for each new one, and would cover the cell that already tells of it.
function foldProblems() {
  const errors = state.problems.filter(({ severity }) => severity === "error");
  const summary = JSON.stringify(errors.map(({ message }) => message));
  if (summary === state.errors || !deck.table.rows) return;
  state.errors = summary;
  const isAtCell = (error) => mistakesOf(deck.table, [error]).size;
  if (errors.length && errors.every(isAtCell)) byId("problems").open = false;
}
