// Starting a game from files that are dropped anywhere on the page, or chosen.

import { choose } from "./choices.js";
import { byId, element, reconcile, setText, svg } from "./dom.js";
import { MOST_FILES, MOST_MB, base64Of, filesOf, pathOf } from "./dropped.js";
import { say } from "./language.js";
import { Offline } from "./server.js";
import { askOfGame, inTurn, openGame, worded } from "./writing.js";

const KINDS = ".csv,.tsv,.xlsx,.xlsm,.xls,.ods,.json,.docx,.md,.markdown,.txt,image/*";
const MOST_LINES_OPEN = 4;

// `isOpen` is null until the user says: then someone who has only the bundled games is invited.
const state = { pieces: {}, tab: "", isOpen: null, isBusy: false, made: null };

const button = (className, onclick) => element("button", { type: "button", className, onclick });
const inputs = {
  files: element("input", { type: "file", multiple: true, accept: KINDS, hidden: true }),
  folder: element("input", { type: "file", webkitdirectory: true, hidden: true }),
};
const words = {
  newGame: button("tool", toggle),
  startTitle: element("h2"),
  startAdvice: element("p"),
  pickFiles: button("tool main", () => inputs.files.click()),
  pickFolder: button("tool", () => inputs.folder.click()),
  yourGames: element("span"),
  dropHere: element("p", { id: "dropping", hidden: true }),
  madeTitle: element("h2", { tabIndex: -1 }),
  madeAdvice: element("p"),
  toTheme: button("tool main", () => byId("tab-theme").click()),
  toEdit: button("tool", () => byId("tab-edit").click()),
  close: button("tool", dismiss),
};
const progress = element("p", { className: "progress", role: "status" });
const refusals = element("ul", { className: "report", role: "alert" });
const games = element("span");
const own = element("p", { className: "own" }, words.yourGames, games);
const icon = svg("svg", { viewBox: "0 0 48 48", "aria-hidden": true }, svg("path", { d: "M17 7h20a3 3 0 0 1 3 3v28a3 3 0 0 1-3 3H17a3 3 0 0 1-3-3V10a3 3 0 0 1 3-3zM14 11l-7 2 7 25M27 17v14m-7-7h14" }));
const invitation = element(
  "section",
  { id: "start" },
  icon,
  element("div", {}, words.startTitle, words.startAdvice, own, progress, refusals),
  element("div", { className: "actions" }, words.pickFiles, words.pickFolder, inputs.files, inputs.folder),
);
const place = element("code");
const report = element("details", {}, element("summary"), element("ul", { className: "report", tabIndex: 0 }));
const outcome = element(
  "section",
  { id: "made", hidden: true },
  words.madeTitle,
  element("div", {}, words.madeAdvice, place),
  report,
  element("div", { className: "actions" }, words.toTheme, words.toEdit, words.close),
);

function toggle() {
  state.isOpen = invitation.hidden;
  refusals.replaceChildren();
  draw();
  if (state.isOpen) words.pickFiles.focus();
}

function dismiss() {
  state.made = null;
  draw();
  byId("tabs").focus();
}

function list(node, diagnostics) {
  const item = (each) =>
    element("li", { className: each.severity ?? "error" }, worded(each), each.place ? element("small", {}, each.place) : "");
  node.replaceChildren(...diagnostics.map(item));
}

function refuse(diagnostics) {
  state.isOpen = true;
  list(refusals, [{ message: say("nothingMade") }, ...diagnostics]);
  draw();
  scrollTo(0, 0);
  return false;
}

// Without `files`, from the lone spreadsheet or the pictures on show. Says whether it went well.
async function make(files) {
  if (files?.length > MOST_FILES || files?.reduce((sum, { size }) => sum + size, 0) > MOST_MB * 2 ** 20) {
    return refuse([{ message: say("tooMuch", { files: MOST_FILES, size: MOST_MB }) }]);
  }
  state.isBusy = true;
  refusals.replaceChildren();
  draw();
  if (files) scrollTo(0, 0);
  const upload = async (file) => ({ name: pathOf(file), data: await base64Of(file) });
  let answer;
  try {
    answer = await askOfGame("/write/game", files ? { files: await Promise.all(files.map(upload)) } : {});
  } catch (problem) {
    answer = { diagnostics: [{ message: problem instanceof Offline ? say("offline") : say("unreadable") }] };
  }
  state.isBusy = false;
  if (!answer.key) return refuse(answer.diagnostics);
  Object.assign(state, { made: answer, isOpen: null, isNews: Boolean(files) });
  list(report.lastChild, answer.report);
  report.open = Boolean(files) && (answer.report.length <= MOST_LINES_OPEN || answer.report.some(({ code }) => code.startsWith("import-")));
  if (files) goOn(answer.key);
  else openGame(answer.key);
  return true;
}

// What was chosen for another game would not suit this one.
function goOn(key) {
  const fresh = Object.fromEntries("players variant language second theme owned size picture_bleed".split(" ").map((name) => [name, ""]));
  choose({ ...fresh, game: key, tab: "card" });
  openGame(key);
}

const begin = (files) => state.isBusy || inTurn(() => make(files));

// For a tab that needs a game.yaml, where there is none. Call `accept` in turn.
export function createOffer() {
  const accept = () => make();
  const [text, yes] = [element("span"), button("tool main", () => state.pieces.hasFolder || begin())];
  const node = element("p", { className: "banner", hidden: true }, text, yes);
  function show(isDue) {
    node.hidden = !isDue;
    setText(text, say("folderAdvice"));
    setText(yes, say("makeFolder"));
  }
  return { node, show, accept };
}

function draw() {
  const { pieces, made, isBusy } = state;
  for (const [word, node] of Object.entries(words)) setText(node, say(word));
  const isInvited = Boolean(pieces.bundled) && !document.body.classList.contains("working");
  invitation.hidden = !(isBusy || (state.isOpen ?? isInvited));
  invitation.ariaBusy = isBusy;
  words.newGame.ariaExpanded = !invitation.hidden;
  setText(progress, isBusy ? say("making") : "");
  const others = (pieces.games ?? []).filter(({ key, bundled }) => !bundled && key !== pieces.key);
  own.hidden = !others.length;
  reconcile(games, others, ({ key }) => button("link", () => goOn(key)), (node, { name }) => setText(node, name));
  outcome.hidden = !made || made.key !== pieces.key || !invitation.hidden;
  if (outcome.hidden) return;
  setText(place, made.folder);
  report.hidden = !made.report.length;
  setText(report.firstChild, say("madeReport", { n: made.report.length }));
  // In those tabs, the place is all that is still of use.
  outcome.classList.toggle("brief", document.body.classList.contains("working"));
  if (state.isNews) words.madeTitle.focus({ preventScroll: true });
  state.isNews = false;
}

export function showStart(tab, pieces) {
  if (pieces.key !== state.pieces.key && !state.isBusy) state.isOpen &&= null;
  Object.assign(state, { tab, pieces });
  draw();
}

// In the Edit tab, a lone picture is meant for a card.
function isOurs({ dataTransfer: { types, items }, target }) {
  const isArt = state.tab === "edit" && items.length === 1 && items[0].type.startsWith("image/");
  return types.includes("Files") && !target.closest?.("input[type=file], dialog") && (!isArt || invitation.contains(target));
}

let lingering = 0;
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files") || event.defaultPrevented || event.target.type === "file") return;
  // Left to itself, a browser would leave the page for the file.
  event.preventDefault();
  if (!isOurs(event)) return void (event.dataTransfer.dropEffect = "none");
  words.dropHere.hidden = false;
  clearTimeout(lingering);
  lingering = setTimeout(() => (words.dropHere.hidden = true), 400);
});
document.addEventListener("drop", (event) => {
  words.dropHere.hidden = true;
  if (!isOurs(event)) return;
  event.preventDefault();
  filesOf(event.dataTransfer).then(begin, () => refuse([{ message: say("unreadable") }]));
});
for (const input of Object.values(inputs)) {
  input.onchange = () => {
    if (input.files.length) begin([...input.files]);
    input.value = "";
  };
}
words.newGame.id = "new-game";
words.newGame.setAttribute("aria-controls", "start");
invitation.hidden = true;
byId("reader").before(words.newGame);
byId("heading").before(invitation);
byId("heading").after(outcome);
document.body.append(words.dropHere);
