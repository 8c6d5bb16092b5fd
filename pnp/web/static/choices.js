// What the user has chosen. The address keeps the kit and the view, so that reloading and
// bookmarks work; the browser keeps what belongs to the reader and their printer.

import { READERS, browserLanguage } from "./language.js";

const IN_ADDRESS = {
  game: "",
  players: "",
  variant: "",
  language: "",
  second: "",
  theme: "",
  tab: "card",
  side: "front",
  compare: "",
  guides: false,
};
const IN_BROWSER = {
  reader: "",
  paper: "a4",
  layout: "duplex",
  ink: "full",
  flip: "long",
  margin: "",
  bleed: "",
  offset: "",
  box: false,
};
const STORAGE_KEY = "pnp-workbench-1";

// With storage blocked, choices last as long as the page.
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function read(defaults, query) {
  const given = new URLSearchParams(query ?? "");
  const entries = Object.entries(defaults).map(([name, usual]) => [
    name,
    typeof usual === "boolean" ? given.has(name) : (given.get(name) ?? usual),
  ]);
  return Object.fromEntries(entries);
}

function written(defaults) {
  const unusual = Object.keys(defaults).filter((name) => choices[name] !== defaults[name]);
  return new URLSearchParams(unusual.map((name) => [name, choices[name]])).toString();
}

export const choices = {
  ...read(IN_ADDRESS, location.search),
  ...read(IN_BROWSER, withStorage(() => localStorage.getItem(STORAGE_KEY))),
};

export function choose(changes) {
  Object.assign(choices, changes);
  const query = written(IN_ADDRESS);
  history.replaceState(null, "", query ? `/?${query}` : "/");
  withStorage(() => localStorage.setItem(STORAGE_KEY, written(IN_BROWSER)));
}

export const reader = () => (READERS.includes(choices.reader) ? choices.reader : browserLanguage());

const number = (text) => (text === "" ? null : Number(text));

export function piecesRequest() {
  const { game, variant, language, second, ink } = choices;
  const players = Number.parseInt(choices.players, 10);
  const kit = { game, players, variant, language, second, ink, theme: choices.theme || null };
  return { reader: reader(), messages: reader(), ...kit };
}

export function kitRequest(only) {
  const { paper, layout, flip, offset, box } = choices;
  const [margin, bleed] = [choices.margin, choices.bleed].map(number);
  return { ...piecesRequest(), paper, layout, flip, offset, box, margin, bleed, only };
}
