"""What the Edit tab asks of the server."""

from pnp.art import Gallery
from pnp.diagnostics import PnpError, UsageError, error
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.web.editing import art
from pnp.web.editing.cards import Cards
from pnp.web.editing.saving import History
from pnp.web.preview.data import Json
from pnp.web.preview.live import Preview
from pnp.web.preview.pictures import Held, Pictures


def table(preview: Preview, asked: Json) -> Json:
    try:
        folder = EditedFolder(preview.folder)
        return Cards(preview.path, preview.reading, folder, asked.get("deck")).table()
    except PnpError:
        # The page shows the game's mistakes anyway.
        return {"decks": []}


def change(preview: Preview, history: History, asked: Json) -> Json:
    """A `picture` is saved in the same step, and its path becomes the text of the last cell."""
    seen: dict[str, str] = {}

    def write(folder: EditedFolder) -> None:
        cards = Cards(preview.path, preview.reading, folder, asked.get("deck"))
        if "picture" in asked:
            match asked.get("cells"):
                case [*_, [_, _, _] as cell]:
                    cell[2] = art.add_picture(folder, asked["picture"])
                case _:
                    raise UsageError(error("bad-request"))
        cards.change(asked)
        seen.update(cards.seen)

    return {"step": history.save(preview.folder, asked.get("seen"), write), "seen": seen}


def found_art(preview: Preview, pictures: Pictures, album: list[Held], asked: Json) -> Json:
    """`album` keeps the latest thumbnails within reach."""
    gallery = Gallery(folder := Folder(preview.folder))
    del album[:-500]
    return {
        "art": [
            {"key": value, "name": name, "picture": pictures.describe(face, album)["name"]}
            for value, name in dict(art.offered(folder, str(asked.get("words", ""))[:80])).items()
            if (face := art.thumbnail(gallery, value))
        ]
    }
