// Changing the game's files: one change at a time, on a copy if the game is bundled, with undo.

import { choose, piecesRequest } from "./choices.js";
import { element, setText } from "./dom.js";
import { say } from "./language.js";
import { ask } from "./server.js";

const page = { game: "", isBundled: false, refresh: null };
const histories = new Map();
let queue = Promise.resolve();

// Called by answers.js with each answer about the pieces, and the way to ask for another.
export function follow({ key, bundled }, refresh) {
  Object.assign(page, { game: key, isBundled: Boolean(bundled), refresh });
}

export const askOfGame = (route, request = {}) =>
  ask(route, { ...piecesRequest(), game: page.game, ...request });

// Goes on with a game that the server has just made.
export function openGame(key) {
  choose({ game: key });
  Object.assign(page, { game: key, isBundled: false });
  page.refresh();
}

export function steps() {
  if (!histories.has(page.game)) histories.set(page.game, { undo: [], redo: [] });
  return histories.get(page.game);
}

// `task` starts once all earlier ones have ended.
export function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

// Call it in turn, after mayWrite(). A refusal has `diagnostics` and no `step`.
export async function write(route, request) {
  const answer = await askOfGame(route, request);
  if (answer.step) Object.assign(steps(), { undo: [...steps().undo, answer.step], redo: [] });
  return answer;
}

// `way` is "undo" or "redo". Call it in turn.
export async function takeBack(way) {
  const [from, to] = [steps()[way], steps()[way === "undo" ? "redo" : "undo"]];
  if (!from.length) return {};
  const answer = await askOfGame("/write/undo", { step: from.at(-1) });
  if (answer.step) to.push(answer.step);
  if ("step" in answer) from.pop();
  return answer;
}

// For a bundled game, offers a copy. False if the user declines.
export async function mayWrite() {
  if (!page.isBundled) return true;
  const name = element("input", { type: "text", value: `my-${page.game}`, required: true });
  const refusal = element("p", { className: "refusal", role: "alert" });
  const cancel = element("button", { type: "button", className: "tool" }, say("cancel"));
  const form = element(
    "form",
    {},
    element("h2", { id: "copy-title" }, say("copyTitle")),
    element("p", {}, say("copyAdvice")),
    element("label", { className: "field" }, element("span", {}, say("copyFolder")), name),
    refusal,
    element("footer", {}, cancel, element("button", { className: "tool main" }, say("copyGame"))),
  );
  const dialog = element("dialog", { className: "ask" }, form);
  dialog.setAttribute("aria-labelledby", "copy-title");
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    form.inert = true;
    const asking = askOfGame("/write/copy", { folder: name.value });
    const { key, diagnostics } = await asking.catch(() => ({}));
    form.inert = false;
    if (key) openGame(key);
    if (key) return dialog.close();
    setText(refusal, diagnostics ? worded(diagnostics[0]) : say("offline"));
    name.focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resume) => (dialog.onclose = resume));
  dialog.remove();
  return !page.isBundled;
}

export const worded = ({ message, hint }) => [message, hint].filter(Boolean).join(" ");
