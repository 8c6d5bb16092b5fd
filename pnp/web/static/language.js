// The page's own language.

import { WORDS } from "./words.js";

export const READERS = ["en", "zh-TW", "zh-CN"];

export function browserLanguage() {
  for (const tag of navigator.languages) {
    const { language, script } = new Intl.Locale(tag).maximize();
    if (language === "zh") return script === "Hant" ? "zh-TW" : "zh-CN";
    if (language === "en") break;
  }
  return "en";
}

export function say(key, values = {}) {
  const [one, many = one] = WORDS[key][READERS.indexOf(document.documentElement.lang)].split("|");
  return (String(values.n) === "1" ? one : many).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function speak(reader) {
  document.documentElement.lang = reader;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.dataset.label));
  }
}

// In that language itself, so that its readers can find it.
export function languageName(tag) {
  const short = { "zh-TW": "繁體中文", "zh-CN": "简体中文" }[tag];
  try {
    return short ?? new Intl.DisplayNames([tag], { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}
