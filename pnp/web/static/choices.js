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
  owned: "",
  size: "",
  picture_bleed: "",
  tab: "card",
  side: "front",
  rules: "text",
  compare: "",
  guides: false,
};
const IN_BROWSER = {
  reader: "",
  paper: "a4",
  layout: "duplex",
  ink: "full",
  printer: "",
  one_sided: false,
  flip: "long",
  margin: "",
  offset: "",
  bleed: "",
  cut_marks: "",
  cut_files: false,
  flatten: false,
  box: false,
  sleeved: false,
  stock: "",
  small_board: false,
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

function written(defaults, values) {
  const unusual = Object.keys(defaults).filter((name) => values[name] !== defaults[name]);
  return new URLSearchParams(unusual.map((name) => [name, values[name]])).toString();
}

const stored = () => read(IN_BROWSER, withStorage(() => localStorage.getItem(STORAGE_KEY)));
const differing = (values) => Object.entries(values).filter(([name, to]) => choices[name] !== to);

export const choices = { ...read(IN_ADDRESS, location.search), ...stored() };

// When this tab last changed each choice. Back undoes those changes, and not another tab's.
let changedAt = history.state?.changedAt ?? {};
const entry = () => ({ choices, changedAt });

// Only what has changed is stored, since another tab may have stored the rest more recently.
function apply(changes) {
  Object.assign(choices, changes);
  if (!Object.keys(changes).some((name) => name in IN_BROWSER)) return;
  const settings = written(IN_BROWSER, { ...stored(), ...changes });
  withStorage(() => localStorage.setItem(STORAGE_KEY, settings));
}

export function choose(asked) {
  const changes = differing(asked);
  if (!changes.length) return;
  history.replaceState(entry(), "");
  apply(Object.fromEntries(changes));
  changedAt = { ...changedAt, ...Object.fromEntries(changes.map(([name]) => [name, Date.now()])) };
  const query = written(IN_ADDRESS, choices);
  history.pushState(entry(), "", query ? `/?${query}` : "/");
}

// `onChange` gets the names of the choices that Back, Forward or another tab has changed.
export function watchChoices(onChange) {
  function adopt(values, put) {
    const changes = Object.fromEntries(differing(values));
    put(changes);
    if (Object.keys(changes).length) onChange(Object.keys(changes));
  }
  addEventListener("popstate", ({ state }) => {
    // A link within the page makes an entry of its own.
    if (!state) return history.replaceState(entry(), "");
    const own = Object.keys(IN_BROWSER).filter((name) => state.changedAt[name] !== changedAt[name]);
    const settings = Object.fromEntries(own.map((name) => [name, state.choices[name]]));
    changedAt = state.changedAt;
    adopt({ ...read(IN_ADDRESS, location.search), ...settings }, apply);
  });
  addEventListener("storage", ({ key }) => {
    if (key === STORAGE_KEY) adopt(stored(), (changes) => Object.assign(choices, changes));
  });
  history.replaceState(entry(), "");
}

export const reader = () => (READERS.includes(choices.reader) ? choices.reader : browserLanguage());

export function piecesRequest() {
  const { game, variant, language, second, ink, size, picture_bleed } = choices;
  const players = Number.parseInt(choices.players, 10);
  const kit = { game, players, variant, language, second, ink, theme: choices.theme || null };
  return { reader: reader(), messages: reader(), ...kit, size, picture_bleed };
}
