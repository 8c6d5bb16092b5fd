"""Reading the small sections of game.yaml."""

from collections.abc import Mapping

from pnp.model import keys
from pnp.model.game import Entry, Erratum, Example, Fields, Size, Step, Text, Token, Variant
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader, plain_data
from pnp.model.read.token_backs import token_back
from pnp.model.read.variants import PLAYER_COUNTS
from pnp.model.tables import constant
from pnp.source.nodes import Map


def read_about(reader: Reader, root: Map) -> Fields:
    node = reader.section(root, "about", keys.ABOUT)
    found = {
        "tagline": reader.text(node, "tagline", ("about",)),
        "credits": reader.text(node, "credits", ("about",)),
        "age": reader.whole(node, "age", range(100), suffix="+"),
        "minutes": reader.span_of_numbers(node, "minutes", range(1, 10_000))
        and reader.word(node, "minutes"),
        "art": reader.word(node, "art"),
        "color": reader.color(node),
    }
    return {key: value for key, value in found.items() if value is not None}


def read_terms(reader: Reader, root: Map) -> dict[str, Text]:
    terms = {}
    for id, node, span in reader.by_id(root, "terms"):
        words = reader.scalar(node, id)
        terms[id] = reader.register(("terms", id), words.text if words else id, span)
    return terms


def read_seats(reader: Reader, root: Map) -> dict[str, Entry]:
    return {
        id: Entry(id, reader.named(node, ("seats", id), span), span)
        for id, node, span in reader.maps_by_id(root, "seats", keys.SEAT)
    }


def read_supplies(figures: Figures, root: Map) -> dict[str, Entry]:
    supplies = {}
    for id, node, span in figures.reader.maps_by_id(root, "supplies", keys.SUPPLY):
        fields = figures.reader.named(node, ("supplies", id), span)
        supplies[id] = Entry(id, fields, span, figures.count(node, "count"))
    return supplies


def read_tokens(figures: Figures, root: Map) -> dict[str, Token]:
    reader, tokens = figures.reader, {}
    for id, node, span in reader.maps_by_id(root, "tokens", keys.TOKEN):
        shape = reader.choice(node, "shape", "unknown-shape_named", keys.SHAPES) or "round"
        fields = reader.named(node, ("tokens", id), span)
        size = reader.size(node, "size", Size(20, 32) if shape == "stand" else Size(20, 20))
        count = figures.count(node, "count") or constant(1, span)
        per_seat = reader.flag(node, "per_seat")
        token = Token(id, fields, shape, size, count, span, per_seat=per_seat)
        tokens[id] = token._replace(back=token_back(reader, node, token, ("tokens", id)))
    return tokens


def read_errata(reader: Reader, root: Map) -> dict[str, Erratum]:
    errata = {}
    for id, node, span in reader.maps_by_id(root, "errata", keys.ERRATUM):
        text = reader.text(node, "text", ("errata", id))
        finding, stated, found = (reader.word(node, key) for key in ("finding", "stated", "found"))
        if text and finding and stated and found:
            errata[id] = Erratum(id, text, finding, stated, found, span)
        else:
            reader.error("missing-key_erratum", span, id=id, keys=keys.ERRATUM)
    return errata


def read_examples(
    reader: Reader, root: Map, players: range | None, variants: Mapping[str, Variant]
) -> dict[str, Example]:
    examples = {}
    for id, node, span in reader.maps_by_id(root, "examples", keys.EXAMPLE):
        path = ("examples", id)
        fields = reader.named(node, path, span)
        variant = reader.choice(node, "variant", "unknown-variant_named", variants)
        counts = variants[variant].players if variant else players
        count = reader.whole(node, "players", counts or PLAYER_COUNTS)
        steps = []
        for step_id, step, _ in reader.maps_by_id(node, "steps", keys.STEP):
            text = reader.text(step, "text", (*path, "steps", step_id))
            move, state = (plain_data(reader.section(step, key)) for key in ("move", "state"))
            steps.append(Step(step_id, text, move, state, step))
        start = plain_data(reader.section(node, "start"))
        count = (count or counts[-1]) if counts else None
        examples[id] = Example(id, fields, count, variant, start, tuple(steps), node)
    return examples
