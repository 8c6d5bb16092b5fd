// Beside the table: the current card as it prints, its copies at each player count, its mistakes.

import { figureAt, withFigure } from "./cells.js";
import { element, reconcile, setText } from "./dom.js";
import { say } from "./language.js";
import { createPicture, updatePicture } from "./picture.js";

const PIXELS = 520;

// `on` has count(text), chooseArt() and drop(files).
export function createLiveCard(on) {
  const picture = createPicture();
  const art = element("button", { type: "button", className: "tool", onclick: on.chooseArt });
  const counts = element("div");
  const copies = element("fieldset", { className: "counts" }, element("legend"), counts);
  const notes = element("ul", { className: "notes", ariaLive: "polite" });
  const frame = element("div", { className: "card" }, picture);
  const node = element("aside", { className: "live" }, frame, element("div", {}, notes, art, copies));
  let table = { text: "", players: [] };

  node.ondragover = (event) => on.drop && event.dataTransfer.types.includes("Files") && event.preventDefault();
  node.ondrop = (event) => {
    if (!on.drop) return;
    event.preventDefault();
    event.stopPropagation();
    on.drop(event.dataTransfer.files);
  };

  function createCount({ key: n }) {
    const input = element("input", { type: "text", inputMode: "numeric", autocomplete: "off" });
    input.onchange = () => on.count(withFigure(table.text, table.players, n, input.value.trim() || "0"));
    return element("label", {}, element("span", {}, String(n)), input);
  }

  function updateCount({ lastChild: input }, { key: n }) {
    const figure = figureAt(table.text, table.players, n);
    input.ariaLabel = say("copiesAt", { n });
    if (input !== document.activeElement || input.defaultValue !== figure) input.value = figure;
    input.defaultValue = figure;
  }

  // Without a `piece`, the last picture stays while `isAwaited`.
  function show({ piece, isAwaited, instead, language, count, players, remarks, isFixed }) {
    const front = piece?.batches[0].front;
    if (piece || !isAwaited) {
      const alt = [piece?.name, piece?.text].filter(Boolean).join(": ");
      updatePicture(picture, { picture: front, pixels: PIXELS, alt, language, instead, ratio: 63 / 88 });
    }
    node.ariaLabel = say("liveCard");
    setText(art, say("chooseArt"));
    art.hidden = isFixed;
    table = { text: count, players };
    copies.hidden = isFixed || players.length < 2 || count === undefined;
    setText(copies.firstChild, say("copiesByPlayers"));
    reconcile(counts, copies.hidden ? [] : players.map((key) => ({ key })), createCount, updateCount);
    const items = remarks.map((remark, key) => ({ ...remark, key }));
    reconcile(notes, items, () => element("li"), (item, { text, severity }) => {
      item.className = severity ?? "";
      setText(item, text);
    });
  }

  return { node, show };
}
