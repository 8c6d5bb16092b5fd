// One tile, large. It follows saves as the gallery does.

import { byId, reconcile, setText } from "./dom.js";
import { createPicture, updatePicture } from "./picture.js";

const dialog = byId("zoom");
let tiles = [];
let current = null;

export function setTiles(groups) {
  tiles = groups.flatMap((group) =>
    group.tiles.map((tile) => ({ ...tile, kind: group.kind, place: `${group.key} ${tile.key}` })),
  );
  if (dialog.open) show();
}

export function enlarge(groupKey, tileKey) {
  current = `${groupKey} ${tileKey}`;
  byId("zoom-pictures").replaceChildren();
  // Nothing outside a modal dialog can be seen or reached.
  dialog.append(byId("problems"));
  dialog.showModal();
  show();
}

function show() {
  const tile = tiles.find(({ place }) => place === current);
  if (!tile) return dialog.close();
  const pixels = { card: 1000, tile: 1000, token: 700, booklet: 1600 }[tile.kind] ?? 2200;
  dialog.className = tile.kind;
  dialog.style.setProperty("--columns", tile.enlarged.length > 4 ? 3 : tile.enlarged.length);
  setText(byId("zoom-name"), tile.name);
  const pictures = tile.enlarged.map((picture) => ({ ...picture, pixels }));
  reconcile(byId("zoom-pictures"), pictures, createPicture, updatePicture);
}

function step(by) {
  const index = tiles.findIndex(({ place }) => place === current);
  current = tiles.at((index + by) % tiles.length).place;
  show();
}

dialog.onclose = () => dialog.open || document.querySelector("main").append(byId("problems"));
byId("zoom-previous").onclick = () => step(-1);
byId("zoom-next").onclick = () => step(1);
byId("zoom-close").onclick = () => dialog.close();
dialog.onclick = ({ target }) => {
  if (target === dialog) dialog.close();
};
dialog.onkeydown = ({ key }) => {
  if (key === "ArrowLeft") step(-1);
  if (key === "ArrowRight") step(1);
};
