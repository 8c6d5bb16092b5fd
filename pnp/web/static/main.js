// Choices go to the server; its answers go on the page. Pieces come first, since they are quick,
// and the whole kit (sheet count, booklet, sheets) follows.

import { showCheckout } from "./checkout.js";
import { choices, choose, piecesRequest, reader, watchChoices } from "./choices.js";
import * as controls from "./controls.js";
import { byId } from "./dom.js";
import { showGallery } from "./gallery.js";
import { groupsOf, tabsOf } from "./groups.js";
import { speak } from "./language.js";
import { panelTabs, showPanel } from "./panels.js";
import { isLoadingInView } from "./picture.js";
import { changesOf, kitRequest, settings, showPrinting, unfoldUnusual } from "./printing.js";
import { isError, showProblems } from "./problems.js";
import { Offline, ask, download, listen, oneAtATime } from "./server.js";
import { reprint, ticks } from "./ticks.js";
import { findOwned, showUpgrade } from "./upgrade.js";
import { follow } from "./writing.js";
import { enlarge, setTiles } from "./zoom.js";

const PAUSE_MS = 60;
const MOST_PAUSES = 25;
const VIEWS = ["side", "guides", "rules"];

const shown = {
  pieces: {},
  otherPieces: [],
  kit: {},
  otherRules: [],
  downloadProblems: [],
  connected: true,
  counting: true,
  downloads: 0,
  // The requests that `pieces` and `kit` answer.
  piecesFor: "",
  kitFor: "",
};

const piecesKey = () => JSON.stringify([piecesRequest(), choices.compare]);
const kitKey = () => JSON.stringify([kitRequest(shown.pieces), choices.compare]);
const isKitCurrent = () => shown.kitFor === kitKey();

function currentTab() {
  const tabs = tabsOf(shown);
  return tabs.includes(choices.tab) ? choices.tab : tabs[0];
}

function compared({ game, chosen }) {
  const others = (game?.languages ?? []).filter((tag) => tag !== chosen.language);
  return others.filter((tag) => choices.compare === "all" || choices.compare === tag);
}

const ownProblems = () => [shown.pieces, shown.kit].flatMap(({ diagnostics = [] }) => diagnostics);
// What the kit said of settings that have changed since does not hold up a download.
const isBlocked = () => (isKitCurrent() ? ownProblems() : (shown.pieces.diagnostics ?? [])).some(isError);

function render() {
  const { pieces, kit } = shown;
  const [tabs, tab] = [tabsOf(shown), currentTab()];
  const groups = tab && !panelTabs().includes(tab) ? groupsOf(tab, shown) : [];
  showGallery(groups, { tick: recount, download: save, enlarge });
  setTiles(groups);
  const isEmpty = pieces.sections?.length === 0 && !pieces.game.has_rules && !isBlocked();
  const busy = shown.counting || !isKitCurrent();
  const isOfKit = tab === "rules" || tab === "sheets";
  const isWaiting = isOfKit || !groups.length ? busy : shown.piecesFor !== piecesKey();
  controls.showWaiting(isWaiting && shown.connected && !panelTabs().includes(tab));
  controls.showHeading(pieces);
  showPrinting(pieces);
  controls.showTabs(tabs, tab, pieces, isEmpty);
  controls.showConnection(shown.connected);
  showCheckout({
    totals: isKitCurrent() ? kit.totals : null,
    reprint: reprint(pieces),
    blocked: isBlocked(),
    busy,
    preparing: shown.downloads > 0,
    isOneFile: settings(pieces).layout !== "single",
  });
  showUpgrade(choices.owned && kit.upgrade, pieces.chosen?.language);
  byId("upgrade").setAttribute("aria-busy", !isKitCurrent());
  const ofOthers = [...shown.otherPieces, ...shown.otherRules].flatMap((one) => one.diagnostics);
  showProblems([...ownProblems(), ...ofOthers, ...shown.downloadProblems], {
    stale: Boolean(pieces.stale || (kit.stale && !pieces.sections?.some((s) => s.kind === tab))),
    alone: !pieces.sections,
  });
  showPanel(tab, shown, ownProblems());
}

function inOtherLanguages(route, request, languages) {
  const answers = languages.map(async (language) => ({
    ...(await ask(route, { ...request, language, second: "" })),
    language,
  }));
  return Promise.all(answers);
}

function onConnection(connected) {
  shown.connected = connected;
  controls.showConnection(connected);
}

function onFailure(problem) {
  // The stream of changes asks again once the server is back.
  if (problem instanceof Offline) onConnection(false);
  else reportError(problem);
}

const refreshPieces = oneAtATime(async (isOutdated) => {
  const [request, piecesFor] = [piecesRequest(), piecesKey()];
  const answer = await ask("/pieces", request);
  const pieces = answer.games ? answer : { ...shown.pieces, ...answer };
  const otherPieces = await inOtherLanguages("/pieces", request, compared(pieces));
  if (isOutdated() && piecesFor !== piecesKey()) return;
  // What the kit said of the pieces has just been said afresh.
  const before = new Set((shown.pieces.diagnostics ?? []).map(({ message }) => message));
  const diagnostics = shown.kit.diagnostics?.filter(({ message }) => !before.has(message));
  shown.kit = pieces.key === shown.pieces.key ? { ...shown.kit, diagnostics } : {};
  Object.assign(shown, { pieces, piecesFor, otherPieces, downloadProblems: [], counting: true });
  shown.connected = true;
  follow(pieces, refreshPieces);
  render();
  controls.showChoices(pieces);
  refreshKit();
}, onFailure);

// Laying out the whole kit would hold up the pictures that the user is looking at.
async function afterPictures() {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (!isLoadingInView()) return;
  }
}

const refreshKit = oneAtATime(async (isOutdated) => {
  const part = ["rules", "sheets"].find((tab) => tab === currentTab()) ?? "totals";
  if (part === "totals") await afterPictures();
  if (isOutdated()) return;
  const [request, kitFor] = [{ ...kitRequest(shown.pieces), part }, kitKey()];
  const kit = await ask("/kit", request);
  const languages = part === "rules" ? compared(shown.pieces) : [];
  const otherRules = await inOtherLanguages("/kit", { ...request, only: [], owned: "" }, languages);
  if (isOutdated()) return;
  Object.assign(shown, { kit, kitFor, otherRules, counting: false });
  render();
}, onFailure);

function recount() {
  Object.assign(shown, { counting: true, downloadProblems: [] });
  render();
  refreshKit();
}

async function save(file) {
  const { isOn, total } = reprint(shown.pieces);
  // The rules are on offer whatever is ticked, or owned already.
  const whole = file === "rules.pdf" && { only: [], owned: "" };
  if (isBlocked()) byId("problems").open = true;
  if (isBlocked() || (isOn && !total && !whole)) return;
  const request = { ...kitRequest(shown.pieces), ...whole, file };
  if (!shown.downloads++) shown.downloadProblems = [];
  render();
  const problems = await download(request).catch(onFailure);
  shown.downloadProblems.push(...(problems ?? []));
  shown.downloads--;
  render();
}

// Brings the page up to date with these choices, whoever changed them.
function onChanged(names) {
  if (names.includes("game")) {
    ticks.clear();
    scrollTo(0, 0);
  }
  if (names.includes("reader")) speak(reader());
  if (shown.piecesFor !== piecesKey()) {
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
  change({ ...along[name], ...changesOf(name, type === "checkbox" ? checked : value, shown.pieces) });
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
