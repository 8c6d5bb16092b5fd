// Shows the kit, cards and rules that go with the choice, and searches the cards.
// It is put inside the page, since a page that is opened from a disk cannot load a module.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const FIELDS = ["variant", "players", "paper"];
const form = byId("choice");
const kits = all("#kits details");
const search = byId("search");
const booklet = byId("booklet");
const booklets = all("#booklet, template").map((each) => ({
  setups: JSON.parse(each.dataset.setups),
  rules: (each.content ?? each).firstChild,
}));

// Case, accents and full-width forms make no difference.
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

const cards = all("#decks li").map((node) => ({
  node,
  counts: JSON.parse(node.dataset.counts),
  words: folded(
    [
      node.parentNode.previousSibling.textContent,
      ...all("h4, p", node).map((part) => part.textContent),
      ...all("img", node).map((picture) => picture.alt),
      node.dataset.words,
    ].join("\n"),
  ),
}));
let chosen = kits.find((kit) => kit.open).dataset;
const setup = () => `${chosen.variant}/${chosen.players}`;

// The variant decides which counts there are, and both decide the papers.
function nearest(wanted) {
  const distance = ({ dataset: kit }) =>
    (kit.variant !== wanted.variant) * 1e6 +
    Math.abs(kit.players - wanted.players || 0) * 2 +
    (kit.paper !== wanted.paper);
  return kits.reduce((best, kit) => (distance(kit) < distance(best) ? kit : best));
}

function choose(wanted) {
  const shown = nearest(wanted);
  chosen = shown.dataset;
  for (const kit of kits) {
    kit.hidden = kit !== shown;
    kit.open = true;
  }
  for (const input of all("input", form)) {
    const earlier = FIELDS.slice(0, FIELDS.indexOf(input.name));
    input.checked = chosen[input.name] === input.value;
    input.disabled = !kits.some(
      ({ dataset: kit }) =>
        kit[input.name] === input.value && earlier.every((name) => kit[name] === chosen[name]),
    );
  }
  for (const link of all("a[hreflang]")) {
    const [, file, anchor] = link.getAttribute("href").match(/([^?#]*)[^#]*(.*)/);
    link.setAttribute("href", `${file}?${query()}${anchor}`);
  }
  for (const name of all(".which b")) name.textContent = chosen.name;
  const { rules } = booklets.find(({ setups }) => setups.includes(setup())) ?? {};
  if (rules && rules !== booklet.firstChild) booklet.replaceChildren(rules);
  if (search) filter();
}

function query() {
  return new URLSearchParams(FIELDS.filter((name) => chosen[name]).map((n) => [n, chosen[n]]));
}

function filter() {
  const terms = folded(search.value).split(/\s+/).filter(Boolean);
  for (const { node, counts, words } of cards) {
    const count = counts[setup()];
    node.hidden = !count || !terms.every((term) => words.includes(term));
    node.querySelector(".count").textContent = `×${count ?? 0}`;
  }
  for (const deck of all("#decks > div")) deck.hidden = !deck.querySelector("li:not([hidden])");
  const found = cards.filter(({ node }) => !node.hidden).length;
  const { some, none } = byId("found").dataset;
  byId("found").textContent = !terms.length ? "" : found ? `${some} ${found}` : none;
}

form.addEventListener("change", ({ target }) => {
  choose({ ...chosen, [target.name]: target.value });
  try {
    history.replaceState(null, "", `?${query()}${location.hash}`);
  } catch {
    // A sandboxed frame may not change its address.
  }
});
search?.addEventListener("input", filter);

document.documentElement.classList.add("has-script");
// itch.io's frame does not scroll unless it is told to, so the page does that inside it.
document.documentElement.classList.toggle("framed", self !== top);
const paper = /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? "Letter" : "A4";
choose({ ...chosen, paper, ...Object.fromEntries(new URLSearchParams(location.search)) });

for (const link of all("a[hreflang]").filter((each) => each.textContent === each.lang)) {
  link.textContent = new Intl.DisplayNames([link.lang], { type: "language" }).of(link.lang);
}
