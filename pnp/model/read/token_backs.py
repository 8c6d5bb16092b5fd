"""Reading a token's back, in the game or in a variant."""

from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Fields, Key, Token
from pnp.model.read.reader import Reader, is_blank
from pnp.source.nodes import Map, Scalar


def token_back(reader: Reader, parent: Map, token: Token, path: Key) -> Fields | None:
    """What `parent` changes of the back that the token has. Without the key, that back."""
    node = parent.entries.get("back")
    if node is None or is_blank(node):
        return token.back
    if isinstance(node, Scalar) and node.text.lower() == "none":
        return None
    if token.shape == "stand":
        reader.refuse(parent, ["back"], "unknown-key_pawn-back")
    elif isinstance(node, Map):
        back = reader.section(parent, "back", keys.TOKEN_BACK)
        return {**(token.back or {}), **reader.look_and_data(back, (*path, "back"))}
    else:
        hint = message("hint_write-like", key="back", like='{name: "5"}')
        reader.wrong_value(parent, "back", message("kind_back"), hint)
    return None
