// The groups of tiles, and their ticks for a reprint.

import { byId, element, reconcile, setText } from "./dom.js";
import { say } from "./language.js";
import { createPicture, updatePicture } from "./picture.js";
import { showBooks } from "./rules.js";
import { RULES, ticked, ticks } from "./ticks.js";

// What each element shows now, for its event handlers.
const showing = new WeakMap();

// `on` has tick(), download(file) and enlarge(group key, tile key).
export function showGallery(groups, on) {
  reconcile(
    byId("gallery"),
    groups,
    () => createGroup(on),
    (node, group) => updateGroup(node, group, on),
  );
}

const lotsOf = ({ kind, tiles }) => (kind === "booklet" ? [RULES] : tiles.flatMap((t) => t.lots));
const isAllTicked = (group) => lotsOf(group).every((lot) => ticked(lot) === lot.count);

function createGroup(on) {
  const action = element("button", { type: "button", className: "link" });
  const save = element("button", { type: "button", className: "link save" });
  const actions = element("div", {}, save, action);
  const header = element("header", {}, element("h2"), element("p"), actions);
  const books = element("div", { className: "books" });
  const node = element("section", {}, header, element("ul"), books);
  save.onclick = () => on.download(showing.get(node).file);
  action.onclick = () => {
    const group = showing.get(node);
    const untick = isAllTicked(group);
    for (const { key, count } of lotsOf(group)) {
      if (untick) ticks.delete(key);
      else ticks.set(key, count);
    }
    on.tick();
  };
  return node;
}

function actionText(group) {
  if (isAllTicked(group)) return say(group.kind === "booklet" ? "clear" : "untickAll");
  return say(group.kind === "booklet" ? "reprintRules" : "tickAll");
}

function updateGroup(node, group, on) {
  showing.set(node, group);
  const [header, list, books] = node.children;
  const [title, details, actions] = header.children;
  const [save, action] = actions.children;
  node.className = `group ${group.kind}`;
  node.classList.toggle("landscape", Boolean(group.landscape));
  node.classList.toggle("comparing", group.columns > 1);
  node.style.setProperty("--columns", group.columns);
  title.lang = group.language ?? document.documentElement.lang;
  setText(title, group.name);
  setText(details, group.details.filter(Boolean).join(" · "));
  setText(save, say("downloadFile", { name: group.file }));
  setText(action, actionText(group));
  save.hidden = !group.file;
  action.hidden = !lotsOf(group).length;
  showBooks(books, group.books ?? []);
  reconcile(
    list,
    group.tiles,
    (tile) => createTile(group.key, tile, on),
    (child, tile) => updateTile(child, tile, on),
  );
}

function createTile(groupKey, { key, count }, on) {
  const pictures = element("button", { type: "button", className: "pictures" });
  pictures.onclick = () => on.enlarge(groupKey, key);
  const name = element("span", { className: "name" });
  const node = element("li", { className: "tile" }, pictures);
  if (!count) {
    node.append(element("p", { className: "title" }, name));
    return node;
  }
  const tick = element("input", { type: "checkbox" });
  tick.onchange = () => {
    const { lots } = showing.get(node);
    for (const lot of lots) ticks.delete(lot.key);
    if (tick.checked) ticks.set(lots[0].key, 1);
    on.tick();
  };
  node.append(
    element("label", { className: "title" }, tick, name, element("span", { className: "count" })),
    element("p", { className: "marks" }),
    element("div", { className: "copies" }),
  );
  return node;
}

function createLot({ key }, on) {
  const number = element("input", { type: "number", min: 0, step: 1 });
  number.oninput = () => {
    if (!number.value) return;
    ticks.set(key, Math.max(0, Math.min(Math.round(number.value), Number(number.max))));
    on.tick();
  };
  number.onchange = () => (number.value = ticks.get(key) ?? 0);
  return element("label", {}, number, element("span"), element("b"));
}

function updateLot(node, lot, tile) {
  const [number, most, mark] = node.children;
  setText(most, `/ ${lot.count}`);
  setText(mark, lot.mark);
  number.max = lot.count;
  number.setAttribute("aria-label", say("copiesOf", { name: `${tile.name} ${lot.mark}`.trim() }));
  if (document.activeElement !== number) number.value = ticked(lot);
}

function updateTile(node, tile, on) {
  // A piece stays ticked while its number passes through 0, or its inputs would vanish in use.
  const isTicked = tile.lots.some(({ key }) => ticks.has(key));
  const { lang } = document.documentElement;
  const summary = JSON.stringify([tile, isTicked, tile.lots.map(ticked), lang]);
  if (showing.get(node)?.summary === summary && !node.querySelector(".failed")) return;
  showing.set(node, { summary, lots: tile.lots });
  const [pictures, title, marks, copies] = node.children;
  pictures.title = say("enlarge", tile);
  reconcile(pictures, tile.pictures, createPicture, updatePicture);
  const name = title.querySelector(".name");
  name.lang = tile.language ?? lang;
  setText(name, tile.name);
  if (!tile.count) return;

  const [tick, , count] = title.children;
  node.classList.toggle("ticked", isTicked);
  tick.checked = isTicked;
  tick.setAttribute("aria-label", say("reprintPiece", tile));
  setText(count, `× ${tile.count}`);
  marks.replaceChildren(
    ...(tile.size ? [element("span", { className: "size" }, tile.size)] : []),
    ...tile.marks.map(({ count: n, mark }) =>
      element("span", { title: say("marked", { n, mark }) }, element("b", {}, mark), ` × ${n}`),
    ),
  );
  copies.hidden = !isTicked || tile.count === 1;
  marks.hidden = !copies.hidden;
  reconcile(
    copies,
    isTicked ? tile.lots : [],
    (lot) => createLot(lot, on),
    (child, lot) => updateLot(child, lot, tile),
  );
}
