// The heading, the choice of a kit, and the tabs.

import { choices, reader } from "./choices.js";
import { byId, element, fillSelect, reconcile, setText } from "./dom.js";
import { languageName, say } from "./language.js";
import { ownedName, showOwned } from "./upgrade.js";

const fields = byId("choices").elements;
const viewing = byId("viewing").elements;
const named = (tag) => ({ key: tag, name: languageName(tag) });

export function showHeading({ games = [], key, game = {} }) {
  const name = game.name ?? games.find((each) => each.key === key)?.name ?? "";
  byId("reader").value = reader();
  document.title = name ? `${name} · pnp` : "pnp";
  for (const [id, text] of [["name", name], ["tagline", game.tagline ?? ""]]) {
    byId(id).lang = game.language ?? reader();
    setText(byId(id), text);
  }
  const counts = game.players ?? [];
  const players = [...new Set([counts[0], counts.at(-1)])].join("–");
  const facts = [
    counts.length && say("playerCount", { n: players }),
    game.minutes && say("minutes", { n: game.minutes.replace("-", "–") }),
    game.age && say("age", { n: game.age.replace(/\+$/, "") }),
  ];
  byId("facts").replaceChildren(...facts.filter(Boolean).map((fact) => element("li", {}, fact)));
}

// The server puts the nearest kit in place of one that the game does not have.
function substitutions({ languages, name }, chosen, variant) {
  const lacks = (key) => choices[key] && choices[key] !== String(chosen[key]);
  const isLost = (key) => lacks(key) && !languages.includes(choices[key]);
  const counts = { name: variant?.name ?? name, n: choices.players, instead: chosen.players };
  return [
    lacks("variant") && say("noSuchVariant", { name: choices.variant }),
    lacks("players") && chosen.players && say("noSuchCount", counts),
    ...["language", "second"].filter(isLost).map((key) => say("noSuchLanguage", named(choices[key]))),
  ];
}

// `chosen` is what the server made of the choices.
export function showChoices({ games = [], key, game = {}, chosen = {} }) {
  const { variants = [], languages = [] } = game;
  byId("game-field").hidden = games.length < 2;
  fillSelect(fields.game, games, key);

  const variant = variants.find(({ id }) => id === chosen.variant);
  const offered = variants.map(({ id, name }) => ({ key: id, name }));
  byId("variant-field").hidden = !variants.length;
  fillSelect(fields.variant, [{ key: "", name: say("standard") }, ...offered], chosen.variant);
  setText(byId("variant-text"), variant?.text ?? "");

  const notices = game.name ? substitutions(game, chosen, variant) : [];
  setText(byId("notice"), notices.filter(Boolean).join(" "));

  const counts = (variant ?? game).players ?? [];
  showOwned(counts);
  byId("players-field").hidden = !counts.length;
  reconcile(
    byId("players"),
    counts.map((count) => ({ key: count })),
    ({ key: value }) => {
      const radio = element("input", { type: "radio", name: "players", value });
      return element("label", {}, radio, element("span", {}, String(value)));
    },
    (label, { key: count }) => (label.firstChild.checked = count === chosen.players),
  );

  const others = languages.filter((tag) => tag !== chosen.language).map(named);
  byId("language-fields").hidden = !others.length;
  fillSelect(fields.language, languages.map(named), chosen.language);
  fillSelect(fields.second, [{ key: "", name: say("none") }, ...others], chosen.second);

  const themes = (game.themes ?? []).map((name) => ({ key: name, name }));
  const usual = [{ key: "", name: say("ownTheme") }, { key: "none", name: say("none") }];
  fillSelect(fields.theme, [...usual, ...themes], choices.theme);

  const ticked = (name) => byId("choices").querySelector(`[name=${name}]:checked`);
  const brief = [
    chosen.players && say("playerCount", { n: chosen.players }),
    variant?.name,
    [chosen.language, chosen.second].filter(Boolean).map(languageName).join(" + "),
    ...["paper", "layout", "ink"].map((name) => ticked(name)?.parentNode.textContent),
    choices.owned && ownedName(choices.owned),
  ];
  setText(byId("settings-brief"), brief.filter(Boolean).join(" · "));
}

export function showTabs(tabs, tab, { game = {}, chosen = {}, sections = [] }, isEmpty) {
  byId("bar").hidden = !tabs.length;
  reconcile(
    byId("tabs"),
    tabs.map((key) => ({ key })),
    ({ key }) => element("button", { type: "button", role: "tab", id: `tab-${key}` }),
    (button, { key }) => {
      setText(button, say(`${key}Tab`));
      button.setAttribute("aria-selected", key === tab);
      button.setAttribute("aria-controls", "gallery");
      button.tabIndex = key === tab ? 0 : -1;
    },
  );
  byId("gallery").setAttribute("aria-labelledby", `tab-${tab}`);

  const others = (game.languages ?? []).filter((tag) => tag !== chosen.language);
  const options = [
    { key: "", name: say("compareNone") },
    ...others.map((tag) => ({ key: tag, name: say("compareWith", named(tag)) })),
    ...(others.length > 1 ? [{ key: "all", name: say("compareAll") }] : []),
  ];
  const offered = options.some(({ key }) => key === choices.compare);
  fillSelect(viewing.compare, options, offered ? choices.compare : "");
  viewing.compare.hidden = !others.length || tab === "sheets";

  const isPieces = tab !== "rules" && tab !== "sheets";
  const guides = isPieces && choices.guides;
  viewing.side.value = choices.side;
  viewing.rules.value = choices.rules;
  byId("rules-field").hidden = tab !== "rules";
  viewing.guides.checked = choices.guides;
  byId("side-field").hidden = !sections.some(
    ({ kind, pieces }) => kind === tab && (kind === "card" || pieces.some(({ back }) => back)),
  );
  byId("guides-field").hidden = !isPieces;
  document.body.classList.toggle("guides", guides);
  const advice = guides ? "guidesAdvice" : isPieces ? "tickAdvice" : `${tab}Advice`;
  const isText = tab === "rules" && choices.rules !== "pages";
  setText(byId("advice"), tabs.length && !isText ? say(isEmpty ? "empty" : advice) : "");
}

export function showWaiting(isWaiting) {
  byId("gallery").setAttribute("aria-busy", isWaiting);
  setText(byId("waiting"), isWaiting ? say("waiting") : "");
}

export function showConnection(connected) {
  byId("connection").className = connected ? "live" : "offline";
  setText(byId("connection"), say(connected ? "live" : "offline"));
}
