// Building and updating elements. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// An unchanged text is left alone, so that a screen reader does not announce it again.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Gives `parent` one child for each item. A child whose key is still wanted is kept where it is,
// and with it the focus, the scroll position and its loaded pictures.
export function reconcile(parent, items, create, update) {
  const existing = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = new Set(items.map((item) => String(item.key)));
  for (const [key, child] of existing) if (!wanted.has(key)) child.remove();
  let next = parent.firstElementChild;
  for (const item of items) {
    const child = existing.get(String(item.key)) ?? create(item);
    if (child.dataset.key === undefined) child.dataset.key = item.key;
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
    update(child, item);
  }
}

export function fillSelect(select, options, chosen) {
  reconcile(
    select,
    options,
    ({ key }) => element("option", { value: key }),
    (option, { name }) => setText(option, name),
  );
  if (select.value !== (chosen ?? "")) select.value = chosen ?? "";
}
