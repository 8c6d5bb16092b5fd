// Choices go to the server; its answers go on the page. Pieces come first, since they are quick,
// and the whole kit (sheet count, booklet, sheets) follows.

import { choices, choose, kitRequest, piecesRequest, reader } from "./choices.js";
import * as controls from "./controls.js";
import { byId } from "./dom.js";
import { showGallery } from "./gallery.js";
import { groupsOf, tabsOf } from "./groups.js";
import { speak } from "./language.js";
import { panelTabs, showPanel } from "./panels.js";
import { isLoadingInView } from "./picture.js";
import { isError, showProblems } from "./problems.js";
import { Offline, ask, download, listen, oneAtATime } from "./server.js";
import { reprint, ticks } from "./ticks.js";
import { follow } from "./writing.js";
import { enlarge, setTiles } from "./zoom.js";

const PAUSE_MS = 60;
const MOST_PAUSES = 25;
const CHANGES_PIECES = ["game", "players", "variant", "language", "second", "ink", "theme", "compare"];

const shown = {
  pieces: {},
  otherPieces: [],
  kit: {},
  otherRules: [],
  downloadProblems: [],
  connected: true,
  counting: true,
  preparing: false,
};

function currentTab() {
  const tabs = tabsOf(shown);
  return tabs.includes(choices.tab) ? choices.tab : tabs[0];
}

function compared({ game, chosen }) {
  const others = (game?.languages ?? []).filter((tag) => tag !== chosen.language);
  return others.filter((tag) => choices.compare === "all" || choices.compare === tag);
}

const ownProblems = () => [shown.pieces, shown.kit].flatMap(({ diagnostics = [] }) => diagnostics);
const isBlocked = () => ownProblems().some(isError);

function render() {
  const { pieces, kit } = shown;
  const [tabs, tab] = [tabsOf(shown), currentTab()];
  const groups = tab && !panelTabs().includes(tab) ? groupsOf(tab, shown) : [];
  showGallery(groups, { tick: recount, download: save, enlarge });
  setTiles(groups);
  const isEmpty = pieces.sections?.length === 0 && !pieces.game.has_rules && !isBlocked();
  byId("gallery").classList.toggle("waiting", !groups.length && shown.counting);
  controls.showHeading(pieces);
  controls.showPrinting();
  controls.showTabs(tabs, tab, pieces, isEmpty);
  controls.showConnection(shown.connected);
  controls.showCheckout({
    totals: kit.totals,
    ticked: reprint(shown.pieces).total,
    blocked: isBlocked(),
    counting: shown.counting,
    preparing: shown.preparing,
  });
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
  const request = piecesRequest();
  const answer = await ask("/pieces", request);
  const pieces = answer.games ? answer : { ...shown.pieces, ...answer };
  const otherPieces = await inOtherLanguages("/pieces", request, compared(pieces));
  if (isOutdated() && JSON.stringify(request) !== JSON.stringify(piecesRequest())) return;
  // What the kit said of the pieces has just been said afresh.
  const before = new Set((shown.pieces.diagnostics ?? []).map(({ message }) => message));
  const diagnostics = shown.kit.diagnostics?.filter(({ message }) => !before.has(message));
  shown.kit = pieces.key === shown.pieces.key ? { ...shown.kit, diagnostics } : {};
  Object.assign(shown, { pieces, otherPieces, downloadProblems: [], counting: true });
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
  const request = { ...kitRequest(reprint(shown.pieces).only), part };
  const kit = await ask("/kit", request);
  const languages = part === "rules" ? compared(shown.pieces) : [];
  const otherRules = await inOtherLanguages("/kit", { ...request, only: [] }, languages);
  if (isOutdated()) return;
  Object.assign(shown, { kit, otherRules, counting: false });
  render();
}, onFailure);

function recount() {
  Object.assign(shown, { counting: true, downloadProblems: [] });
  render();
  refreshKit();
}

async function save(file) {
  if (shown.preparing) return;
  if (isBlocked()) {
    byId("problems").open = true;
    return;
  }
  shown.preparing = true;
  render();
  const request = { ...kitRequest(reprint(shown.pieces).only), file };
  shown.downloadProblems = (await download(request).catch(onFailure)) ?? [];
  shown.preparing = false;
  render();
}

function onChoice({ target: { name, type, checked, value } }) {
  if (name === "game") {
    ticks.clear();
    choose({ players: "", variant: "" });
    scrollTo(0, 0);
  }
  choose({ [name]: type === "checkbox" ? checked : value });
  if (CHANGES_PIECES.includes(name)) {
    byId("checkout").setAttribute("aria-busy", true);
    refreshPieces();
  } else if (name === "side" || name === "guides") {
    render();
  } else {
    recount();
    controls.showChoices(shown.pieces);
  }
}

function openTab(tab) {
  choose({ tab });
  recount();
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
byId("reader").onchange = ({ target }) => {
  choose({ reader: target.value });
  speak(reader());
  render();
  refreshPieces();
};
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
// A remembered setting that changes the print must not hide.
byId("more").open =
  choices.flip !== "long" || ["margin", "bleed", "offset", "box"].some((name) => choices[name]);

speak(reader());
render();
listen(refreshPieces, onConnection);
