// The Edit tab's buttons, and the keys that press them.

import { element, setText, svg } from "./dom.js";
import { say } from "./language.js";

// Control stands for Command too.
const TOOLS = {
  add: { path: "M12 5v14M5 12h14", keys: ["Control+Enter"], hasText: true },
  copy: { path: "M9 9h11v11H9zM5 15H4V4h11v1", keys: ["Control+D"] },
  up: { path: "M12 19V5m-6 6 6-6 6 6", keys: ["Alt+ArrowUp"] },
  down: { path: "M12 5v14m-6-6 6 6 6-6", keys: ["Alt+ArrowDown"] },
  remove: { path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13", keys: ["Control+Shift+Backspace"] },
  field: { path: "M4 4h7v16H4zM18 9v6m-3-3h6", keys: [], hasText: true },
  undo: { path: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4", keys: ["Control+Z"] },
  redo: { path: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h4", keys: ["Control+Shift+Z", "Control+Y"] },
};

export function createTools(actions) {
  const buttons = {};
  let shown = "";
  const press = (name) => buttons[name].ariaDisabled !== "true" && actions[name]();
  for (const [name, { path, keys, hasText }] of Object.entries(TOOLS)) {
    const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));
    const properties = { type: "button", className: "tool", name, ariaKeyShortcuts: keys.join(" ") };
    buttons[name] = element("button", properties, icon, ...(hasText ? [element("span")] : []));
    buttons[name].onclick = () => press(name);
  }
  return {
    node: element("div", { className: "buttons" }, ...Object.values(buttons)),
    press,
    focus: () => buttons.add.focus(),
    named({ key = "", ctrlKey, metaKey, altKey, shiftKey }) {
      const held = [(ctrlKey || metaKey) && "Control", altKey && "Alt", shiftKey && "Shift"];
      const pressed = [...held.filter(Boolean), key.length > 1 ? key : key.toUpperCase()].join("+");
      return Object.keys(TOOLS).find((name) => TOOLS[name].keys.includes(pressed));
    },
    // Not `disabled`, which would drop the keyboard's focus.
    show(able) {
      const summary = [document.documentElement.lang, ...Object.values(able).map(Boolean)].join();
      if (summary === shown) return;
      shown = summary;
      for (const [name, button] of Object.entries(buttons)) {
        const [text, keys] = [say(`${name}Tool`), TOOLS[name].keys[0]];
        const short = keys?.replace("Control", "Ctrl").replace("Arrow", "");
        Object.assign(button, { ariaLabel: text, title: keys ? `${text} (${short})` : text });
        button.ariaDisabled = !able[name];
        if (TOOLS[name].hasText) setText(button.lastChild, text);
      }
    },
  };
}

// The name of a new field, or nothing.
export async function askField() {
  const name = element("input", { type: "text", required: true, maxLength: 60, autocomplete: "off" });
  const cancel = element("button", { type: "button", className: "tool" }, say("cancel"));
  const form = element(
    "form",
    { method: "dialog" },
    element("label", { className: "field" }, element("span", {}, say("fieldName")), name),
    element("p", { className: "help" }, say("fieldAdvice")),
    element("footer", {}, cancel, element("button", { className: "tool main", value: "add" }, say("fieldTool"))),
  );
  const dialog = element("dialog", { className: "ask", ariaLabel: say("fieldTool") }, form);
  cancel.onclick = () => dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resume) => (dialog.onclose = resume));
  dialog.remove();
  return dialog.returnValue && name.value.trim();
}
