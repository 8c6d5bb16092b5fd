"""The choice of a kit. Without a script, it is a list of them all."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote

from pnp.building.orders import Order
from pnp.documents.kit_files import COMBINED
from pnp.publishing.downloads import PAPERS, Download, File
from pnp.publishing.elements import Content, Html, html, tag
from pnp.publishing.phrases import Writer


def setup_key(order: Order) -> str:
    """As site.js spells it."""
    return f"{order.variant or ''}/{order.players or ''}"


def setup_name(writer: Writer, order: Order) -> str:
    players = order.players and writer.kit.label("print_players", count=order.players)
    variant = order.variant and writer.kit.scope["variants"][order.variant]["name"]
    return " · ".join(writer.plain(part) for part in (players, variant) if part)


def chooser(writer: Writer, kits: Sequence[Download], first: Download, languages: Content) -> Html:
    """`first` is the kit to start from."""
    variants = writer.kit.scope["variants"]
    names = {id: writer.text(variant["name"]) for id, variant in variants.items()}
    counts = sorted({kit.order.players for kit in kits if kit.order.players})
    choices = {
        "variant": ("booklet_variant", names and {"": writer.label("site_base_game"), **names}),
        "players": ("booklet_players", {str(n): html(str(n)) for n in counts}),
        "paper": ("site_paper", {p: html(p) for p in PAPERS if any(k.paper == p for k in kits)}),
    }
    chosen = _choice(first)
    fields = (
        _field(name, writer.label(label), options, chosen[name])
        for name, (label, options) in choices.items()
        if options
    )
    if languages:
        languages = tag("fieldset", tag("legend", writer.label("site_language")), languages)
    form = tag("form", languages, fields, id="choice", class_="scripted", autocomplete="off")
    listed = (_kit(writer, kit, is_open=kit is first) for kit in kits)
    return tag("div", form, tag("div", listed, id="kits", aria_live="polite"), class_="chooser")


def _choice(kit: Download) -> dict[str, str]:
    variant, players = kit.order.variant or "", str(kit.order.players or "")
    return {"variant": variant, "players": players, "paper": kit.paper}


def _field(name: str, legend: Html, options: Mapping[str, Html], chosen: str) -> Html:
    labels = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=value, checked=value == chosen),
            tag("span", words),
        )
        for value, words in options.items()
    )
    return tag("fieldset", tag("legend", legend), tag("div", labels, class_="pills"))


def _kit(writer: Writer, kit: Download, *, is_open: bool) -> Html:
    def link(file: File, title: Html, **attributes: str) -> Html:
        megabytes = f"{max(0.1, file.size / 1e6):.1f}"
        facts = writer.label("site_file", count=file.pages, size=megabytes)
        content = tag("b", title), " ", tag("small", facts)
        # In a frame, or from a disk, the file would otherwise take the page's place.
        return tag(
            "a", content, href=quote(file.path), download=True, target="_blank", **attributes
        )

    setup = setup_name(writer, kit.order)
    name = f"{setup} · {kit.paper}" if setup else kit.paper
    whole = (
        link(file, writer.label("site_download"), class_="button")
        for file in kit.files
        if file.document == COMBINED
    )
    parts = [
        tag("li", link(file, writer.label(f"title_{file.document.replace('-', '_')}")))
        for file in kit.files
        if file.document != COMBINED
    ]
    variant = kit.order.variant and writer.kit.scope["variants"][kit.order.variant].get("text")
    return tag(
        "details",
        tag("summary", name),
        tag("h3", name, class_="scripted"),
        variant and tag("p", writer.text(variant)),
        whole,
        tag("p", writer.label("site_actual_size"), class_="advice"),
        parts and [tag("p", writer.label("site_separately"), class_="or"), tag("ul", parts)],
        open=is_open,
        **{f"data_{key}": value for key, value in _choice(kit).items()},
        data_name=setup,
    )
