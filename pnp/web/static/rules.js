// The rules as text, in one language or several side by side.

import { element, reconcile } from "./dom.js";

// The page's only markup that is not its own: the server's `rules_html`, which escapes every text.
const asIs = { createHTML: (html) => html };
const policy = globalThis.trustedTypes?.createPolicy("rules", asIs) ?? asIs;
const showing = new WeakMap();

export function showBooks(parent, books) {
  reconcile(parent, books, () => element("div", { className: "book" }), (node, book) => {
    node.lang = book.language;
    const summary = `${books.length} ${book.text}`;
    if (showing.get(node) === summary) return;
    showing.set(node, summary);
    node.innerHTML = policy.createHTML(book.text);
    if (books.length === 1) return;
    node.querySelector("nav")?.remove();
    for (const heading of node.querySelectorAll("[id]")) heading.removeAttribute("id");
  });
}
