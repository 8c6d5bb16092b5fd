// Choosing a card's art: an emoji, an icon, one of the game's pictures, or a file.

import { element, reconcile, setText } from "./dom.js";
import { say } from "./language.js";
import { oneAtATime } from "./server.js";
import { askOfGame } from "./writing.js";

// Gives a text for `art`, a File, or nothing.
export async function pickArt() {
  const words = element("input", { type: "text", autocomplete: "off", autofocus: true });
  const list = element("div", { className: "art" });
  const none = element("p", { className: "help", role: "status" });
  const file = element("input", { type: "file", accept: "image/*", hidden: true });
  const button = (text, onclick) => element("button", { type: "button", className: "tool", onclick }, text);
  const form = element(
    "form",
    {},
    element("h2", { id: "art-title" }, say("chooseArt")),
    element("label", { className: "field" }, element("span", {}, say("searchArt")), words),
    list,
    none,
    element("footer", {}, file, button(say("pickFile"), () => file.click()), button(say("cancel"), () => end())),
  );
  const dialog = element("dialog", { className: "ask" }, form);
  dialog.setAttribute("aria-labelledby", "art-title");
  let chosen;

  function end(choice) {
    chosen = choice;
    dialog.close();
  }

  function create({ key, name, picture }) {
    const image = element("img", { src: `/pictures/${picture}/96.png`, alt: name, loading: "lazy" });
    return element("button", { type: "button", title: name, onclick: () => end(key) }, image);
  }

  const search = oneAtATime(async (isOutdated) => {
    list.ariaBusy = true;
    const { art = [] } = await askOfGame("/art", { words: words.value });
    if (isOutdated()) return;
    reconcile(list, art, create, (item, { key }) => (item.tabIndex = key === art[0].key ? 0 : -1));
    setText(none, art.length ? "" : say("noArt"));
    list.ariaBusy = false;
  }, () => setText(none, say("offline")));

  words.oninput = ({ isComposing }) => isComposing || search();
  words.addEventListener("compositionend", search);
  file.onchange = () => end(file.files[0]);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (list.ariaBusy !== "true") list.firstChild?.focus();
  };
  list.onkeydown = (event) => {
    const items = [...list.children];
    const across = items.filter(({ offsetTop }) => offsetTop === items[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    items[items.indexOf(event.target) + step]?.focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  search();
  await new Promise((resume) => (dialog.onclose = resume));
  dialog.remove();
  return chosen;
}
