// The groups of tiles, and their ticks for a reprint.

import { ticks } from "./choices.js";
import { byId, element, reconcile, setText } from "./dom.js";
import { say } from "./language.js";
import { createPicture, updatePicture } from "./picture.js";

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

function tickable(group) {
  if (group.kind === "rules") return [{ key: "rules", count: 1 }];
  return group.tiles.filter((tile) => tile.count);
}

const isAllTicked = (group) => tickable(group).every(({ key, count }) => ticks.get(key) >= count);

function createGroup(on) {
  const action = element("button", { type: "button", className: "link" });
  const header = element("header", {}, element("h2"), element("p"), action);
  const node = element("section", {}, header, element("ul"));
  action.onclick = () => {
    const group = showing.get(node);
    if (group.file) return on.download(group.file);
    const untick = isAllTicked(group);
    for (const { key, count } of tickable(group)) {
      if (untick) ticks.delete(key);
      else ticks.set(key, count);
    }
    on.tick();
  };
  return node;
}

function actionText(group) {
  if (group.file) return say("downloadFile", { name: group.file });
  if (isAllTicked(group)) return say(group.kind === "rules" ? "clear" : "untickAll");
  return say(group.kind === "rules" ? "reprintRules" : "tickAll");
}

function updateGroup(node, group, on) {
  showing.set(node, group);
  const [header, list] = node.children;
  const [title, details, action] = header.children;
  node.className = `group ${group.kind}`;
  node.classList.toggle("landscape", Boolean(group.landscape));
  node.classList.toggle("comparing", group.columns > 1);
  node.style.setProperty("--columns", group.columns);
  title.lang = group.language ?? document.documentElement.lang;
  setText(title, group.name);
  setText(details, group.details.filter(Boolean).join(" · "));
  setText(action, actionText(group));
  reconcile(list, group.tiles, (tile) => createTile(group.key, tile, on), updateTile);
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
  const copies = element("input", { type: "number", min: 1, step: 1 });
  tick.onchange = () => {
    if (tick.checked) ticks.set(key, 1);
    else ticks.delete(key);
    on.tick();
  };
  copies.oninput = () => {
    if (!copies.value) return;
    ticks.set(key, Math.max(1, Math.min(Math.round(copies.value), Number(copies.max))));
    on.tick();
  };
  copies.onchange = () => (copies.value = ticks.get(key));
  node.append(
    element("label", { className: "title" }, tick, name, element("span", { className: "count" })),
    element("p", { className: "marks" }),
    element("label", { className: "copies" }, element("span"), copies, element("span")),
  );
  return node;
}

function updateTile(node, tile) {
  const ticked = Math.min(ticks.get(tile.key) ?? 0, tile.count ?? 0);
  const summary = JSON.stringify([tile, ticked, document.documentElement.lang]);
  if (showing.get(node) === summary && !node.querySelector(".failed")) return;
  showing.set(node, summary);
  const [pictures, title, marks, copies] = node.children;
  pictures.title = say("enlarge", tile);
  reconcile(pictures, tile.pictures, createPicture, updatePicture);
  const name = title.querySelector(".name");
  name.lang = tile.language ?? document.documentElement.lang;
  setText(name, tile.name);
  if (!tile.count) return;

  const [tick, , count] = title.children;
  node.classList.toggle("ticked", ticked > 0);
  tick.checked = ticked > 0;
  tick.setAttribute("aria-label", say("reprintPiece", tile));
  setText(count, `× ${tile.count}`);
  marks.replaceChildren(
    ...(tile.size ? [element("span", { className: "size" }, tile.size)] : []),
    ...tile.marks.map(({ count: n, mark }) =>
      element("span", { title: say("marked", { n, mark }) }, element("b", {}, mark), ` × ${n}`),
    ),
  );
  const [before, number, after] = copies.children;
  copies.hidden = !ticked || tile.count === 1;
  setText(before, say("reprintCopies"));
  setText(after, `/ ${tile.count}`);
  number.max = tile.count;
  number.setAttribute("aria-label", say("copiesOf", tile));
  if (document.activeElement !== number) number.value = ticked;
}
