// Choices go to the server; its answers go on the page. Pieces come first, since they are quick,
// and the whole kit (sheet count, booklet, sheets) follows.

import { showCheckout } from "./checkout.js";
import { choices, piecesRequest } from "./choices.js";
import * as controls from "./controls.js";
import { byId } from "./dom.js";
import { showGallery } from "./gallery.js";
import { groupsOf, tabsOf } from "./groups.js";
import { panelTabs, showPanel } from "./panels.js";
import { isLoadingInView } from "./picture.js";
import { kitRequest, settings, showPrinting } from "./printing.js";
import { isError, showProblems } from "./problems.js";
import { Offline, ask, download, oneAtATime } from "./server.js";
import { reprint } from "./ticks.js";
import { showUpgrade } from "./upgrade.js";
import { follow } from "./writing.js";
import { enlarge, setTiles } from "./zoom.js";

const PAUSE_MS = 60;
const MOST_PAUSES = 25;

export const shown = {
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
export const arePiecesCurrent = () => shown.piecesFor === piecesKey();
const isKitCurrent = () => shown.kitFor === kitKey();

export function currentTab() {
  const tabs = tabsOf(shown);
  return tabs.includes(choices.tab) ? choices.tab : tabs[0];
}

function compared({ game, chosen }) {
  const others = (game?.languages ?? []).filter((tag) => tag !== chosen.language);
  return others.filter((tag) => choices.compare === "all" || choices.compare === tag);
}

const ownProblems = () => [shown.pieces, shown.kit].flatMap(({ diagnostics = [] }) => diagnostics);
// What the kit said of settings that have changed since does not hold up a download.
const isBlocked = () =>
  (isKitCurrent() ? ownProblems() : (shown.pieces.diagnostics ?? [])).some(isError);

export function render() {
  const { pieces, kit } = shown;
  const [tabs, tab] = [tabsOf(shown), currentTab()];
  const groups = tab && !panelTabs().includes(tab) ? groupsOf(tab, shown) : [];
  showGallery(groups, { tick: recount, download: save, enlarge });
  setTiles(groups);
  const isEmpty = pieces.sections?.length === 0 && !pieces.game.has_rules && !isBlocked();
  const busy = shown.counting || !isKitCurrent();
  const isOfKit = tab === "rules" || tab === "sheets";
  const isWaiting = isOfKit || !groups.length ? busy : !arePiecesCurrent();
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

export function onConnection(connected) {
  shown.connected = connected;
  controls.showConnection(connected);
}

export function onFailure(problem) {
  // The stream of changes asks again once the server is back.
  if (problem instanceof Offline) onConnection(false);
  else reportError(problem);
}

export const refreshPieces = oneAtATime(async () => {
  const [request, piecesFor] = [piecesRequest(), piecesKey()];
  const answer = await ask("/pieces", request);
  const pieces = answer.games ? answer : { ...shown.pieces, ...answer };
  const otherPieces = await inOtherLanguages("/pieces", request, compared(pieces));
  if (piecesFor !== piecesKey()) return void refreshPieces();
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

export function recount() {
  Object.assign(shown, { counting: true, downloadProblems: [] });
  render();
  refreshKit();
}

export async function save(file) {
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
