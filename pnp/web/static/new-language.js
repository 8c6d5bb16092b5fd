// Asking which language to add.

import { element, setText } from "./dom.js";
import { languageName, say } from "./language.js";

const USUAL = "en zh-TW zh-CN ja ko de fr es it pt nl pl cs hu sv da nb fi ru uk el tr id vi".split(" ");

// `add(tag, refused)` says whether it went well, and gives `refused` the reason if not.
export async function askLanguage(had, add) {
  const names = new Intl.DisplayNames([document.documentElement.lang], { type: "language" });
  const option = (tag) => element("option", { value: tag }, [...new Set([languageName(tag), names.of(tag)])].join(" · "));
  const options = [...USUAL.filter((tag) => !had.includes(tag)).map(option), element("option", { value: "" }, say("otherLanguage"))];
  const usual = element("select", { name: "usual" }, ...options);
  const typed = element("input", { type: "text", name: "tag", placeholder: "pt-BR", autocomplete: "off", spellcheck: false });
  const other = element("label", { className: "field", hidden: true }, element("span", {}, say("languageTag")), typed);
  const refusal = element("p", { className: "refusal", role: "alert" });
  const cancel = element("button", { type: "button", className: "tool" }, say("cancel"));
  const form = element(
    "form",
    {},
    element("label", { className: "field" }, element("span", {}, say("language")), usual),
    other,
    refusal,
    element("footer", {}, cancel, element("button", { className: "tool main" }, say("languageButton"))),
  );
  const dialog = element("dialog", { className: "ask", ariaLabel: say("languageButton") }, form);
  usual.onchange = () => (other.hidden = !(typed.required = !usual.value));
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    form.inert = true;
    if (await add(usual.value || typed.value.trim(), (reason) => setText(refusal, reason))) return dialog.close();
    form.inert = false;
    (usual.value ? usual : typed).focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resume) => (dialog.onclose = resume));
  dialog.remove();
}
