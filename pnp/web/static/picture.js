// One face on the page, with its cut line and safe zone.

import { element, setText, svg } from "./dom.js";
import { say } from "./language.js";

const SAFE_MM = 3;
let serial = 0;

export function createPicture() {
  const image = element("img", { alt: "", draggable: false });
  const face = element("span", { className: "face" }, image, svg("svg", { "aria-hidden": true }));
  const caption = element("span", { className: "caption" });
  const node = element("span", { className: "picture" }, face, caption);
  const isCurrent = () => image.getAttribute("src") === node.dataset.address;
  image.onload = () => isCurrent() && node.classList.remove("loading", "blank");
  image.onerror = () => isCurrent() && node.classList.replace("loading", "failed");
  node.classList.add("blank");
  return node;
}

// `picture` is null where there is none, such as the back of a card that has no back.
export function updatePicture(node, { picture, pixels, alt, language, caption, instead, ratio }) {
  const [face, label] = node.children;
  const [image, overlay] = face.children;
  setText(label, caption ?? "");
  node.classList.toggle("absent", !picture);
  node.style.setProperty("--ratio", picture ? picture.width / picture.height : ratio);
  face.dataset.instead = picture ? say("absent") : instead;
  if (!picture) return;
  if (image.alt !== alt) image.alt = alt;
  if (language) image.lang = language;
  const address = `/pictures/${picture.name}/${pixels}.png`;
  if (node.dataset.address === address && !node.classList.contains("failed")) return;
  node.dataset.address = address;
  node.classList.remove("failed");
  node.classList.add("loading");
  drawGuides(node, image, overlay, picture);
  if (node.classList.contains("near")) load(node);
  else nearView.observe(node);
}

// The old picture stays until the new one is in.
function load(node) {
  if (node.classList.contains("loading")) node.querySelector("img").src = node.dataset.address;
}

// The browser's own lazy loading looks so far ahead that it would keep the server busy for seconds.
const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      target.classList.toggle("near", isIntersecting);
      if (isIntersecting) load(target);
      if (!target.isConnected) nearView.unobserve(target);
    }
  },
  { rootMargin: "50% 0px" },
);

function drawGuides(node, image, overlay, { width, height, cut }) {
  const d = cut || `M0 0H${width}V${height}H0Z`;
  const id = `cut-${++serial}`;
  const unit = { id: `${id}-unit`, clipPathUnits: "objectBoundingBox" };
  // A stroke reaches half its width inwards, whatever the shape of the cut.
  const band = { d, class: "band", "stroke-width": 2 * SAFE_MM, "clip-path": `url(#${id})` };
  overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
  overlay.replaceChildren(
    svg("clipPath", { id }, svg("path", { d })),
    svg("clipPath", unit, svg("path", { d, transform: `scale(${1 / width} ${1 / height})` })),
    svg("path", band),
    svg("path", { d, class: "cut" }),
  );
  if (!cut && Math.min(width, height) > 2 * SAFE_MM) {
    const inner = `M${SAFE_MM} ${SAFE_MM}H${width - SAFE_MM}V${height - SAFE_MM}H${SAFE_MM}Z`;
    overlay.append(svg("path", { d: inner, class: "safe" }));
  }
  node.classList.toggle("shaped", Boolean(cut));
  node.style.setProperty("--mm", width);
  image.style.clipPath = cut ? `url(#${unit.id})` : "";
}

export const isLoadingInView = () => document.querySelector(".loading.near") !== null;
