"""A kit's rule booklet as blocks, with every number and table filled from the game."""

from pnp.diagnostics import Span, warning
from pnp.kit.kit import Kit
from pnp.kit.rulebook.blocks import Block
from pnp.kit.rulebook.markdown import MarkdownReader


def rulebook_blocks(kit: Kit) -> list[Block]:
    """Mistakes go to the kit's report. The game must have a booklet in some language."""
    game, rulebooks = kit.game, kit.game.rulebooks
    language = next(
        tag for tag in (*game.chain(kit.language), game.language, *rulebooks) if tag in rulebooks
    )
    if game.is_foreign(language, kit.language):
        span = Span(rulebooks[language].file)
        kit.report.append(
            warning("untranslated-booklet_whole", span, language=kit.language, printed=language)
        )
    return list(MarkdownReader(kit, rulebooks[language], language).blocks())
