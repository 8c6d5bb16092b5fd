// The tabs in which the user works on the game, instead of looking at its pictures.
//
// A tab is an entry here and a `${key}Tab` in words.js. Its module, fetched when the tab is first
// opened, exports show(root, shown, problems). That is called whenever the page is drawn, with
// answers.js's `shown`, whose `pieces` is a new object after each change to the game's files.

import { byId, element } from "./dom.js";
import { showStart } from "./start.js";

const PANELS = {
  edit: () => import("./edit.js"),
  translate: () => import("./translate.js"),
  theme: () => import("./theme.js"),
};

const opened = new Map();
let latest = null;

export const panelTabs = () => Object.keys(PANELS);

export function showPanel(tab, shown, problems) {
  latest = { tab, shown, problems };
  const isPanel = Object.hasOwn(PANELS, tab);
  byId("gallery").hidden = isPanel;
  document.body.classList.toggle("working", isPanel);
  showStart(tab, shown.pieces);
  if (isPanel && !opened.has(tab)) {
    const root = element("div", { id: `panel-${tab}`, className: "panel", role: "tabpanel" });
    root.setAttribute("aria-labelledby", `tab-${tab}`);
    byId("gallery").after(root);
    const panel = { root };
    opened.set(tab, panel);
    PANELS[tab]().then(({ show }) => {
      panel.show = show;
      showPanel(latest.tab, latest.shown, latest.problems);
    }, reportError);
  }
  for (const [key, { root, show }] of opened) {
    root.hidden = key !== tab;
    if (key !== tab) continue;
    byId(`tab-${tab}`)?.setAttribute("aria-controls", root.id);
    show?.(root, shown, problems);
  }
}
