"""pnp translate"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli.terminal import echo, echo_table, show
from pnp.diagnostics import has_errors

if TYPE_CHECKING:
    from pnp.translate.steps import Outcome

_MOST_LISTED = 12
_LONGEST_SOURCE = 48


@click.command("translate")
@click.argument("game", required=False)
@click.option(
    "-l",
    "--lang",
    "languages",
    metavar="TAG|all",
    multiple=True,
    help="The language to start or update.",
)
@click.option(
    "--export",
    "export_to",
    metavar="FILE",
    type=Path,
    help="Write a .xlsx or .po file for a translator.",
)
@click.option("--import", "import_from", metavar="FILE", type=Path, help="Take such a file back.")
@click.option("--draft", is_flag=True, help="Convert what is missing from the other Chinese.")
@click.option(
    "--accept", metavar="KEY|all", multiple=True, help="Keep a stale or draft text as it is."
)
@click.option("--proof", metavar="FILE", type=Path, help="Write a PDF of the cards side by side.")
def command(
    game: str | None,
    languages: tuple[str, ...],
    export_to: Path | None,
    import_from: Path | None,
    draft: bool,
    accept: tuple[str, ...],
    proof: Path | None,
) -> None:
    """Start or update a language, and show what is done, missing and stale.

    \b
    pnp translate                          show each language's progress
    pnp translate -l de                    start or update German, to edit as text
    pnp translate -l de --export de.xlsx   or translate it in a spreadsheet,
    pnp translate --import de.xlsx         and take that back
    """
    from pnp.model.read.finding import default_games, find_game
    from pnp.translate import steps as translating

    actions = {"--export": export_to, "--import": import_from, "--proof": proof}
    actions_given = [name for name, file in actions.items() if file]
    actions_given += ["--draft"] * draft + ["--accept"] * bool(accept)
    if len(actions_given) > 1:
        raise click.UsageError(f"Give {' and '.join(actions_given)} one at a time.")
    if (export_to or draft or accept) and not languages:
        raise click.UsageError(f"{actions_given[0]} needs a language, such as -l de.")
    if (export_to or import_from) and (len(languages) > 1 or "all" in languages):
        raise click.UsageError("A file holds one language.")

    if not actions_given and not languages:
        for path in default_games() if game is None else [find_game(game)]:
            _report(translating.survey(path))
        return
    if proof or export_to:
        path = translating.game_to_change(None) if game is None else find_game(game)
    else:
        path = translating.game_to_change(game)
    if proof:
        from pnp.documents.proof import write_proof

        show(write_proof(path, languages, proof), most_of_a_kind=5)
        echo(proof)
    elif export_to:
        _report(translating.export_file(path, languages[0], export_to), is_brief=True)
    elif import_from:
        _report(translating.import_file(path, import_from, *languages), "Imported")
    else:
        outcome = translating.update(path, languages, drafting=draft, accept=accept)
        _report(outcome, "Drafted" if draft else "Accepted" if accept else "")


def _report(outcome: "Outcome", verb: str = "", *, is_brief: bool = False) -> None:
    show(outcome.diagnostics, most_of_a_kind=_MOST_LISTED)
    if verb:
        noun = "entry" if outcome.changed == 1 else "entries"
        echo(f"{verb} {outcome.changed:,} {noun}.", err=True)
    for path in outcome.written:
        echo(f"Wrote {path}", err=True)
    if not outcome.catalogs:
        echo("There is no translation yet. Start one with: pnp translate -l TAG")
        return
    tallies = {catalog.language: catalog.tally() for catalog in outcome.catalogs}
    game = outcome.catalogs[0].game
    rows = [[f"{game.id}, from {game.language}", *tallies[outcome.catalogs[0].language]]]
    echo_table(rows + [[f"  {tag}", *map(str, tally.values())] for tag, tally in tallies.items()])
    for catalog in () if is_brief else outcome.catalogs:
        tag = catalog.language
        for state in ("stale", "draft", "missing"):
            entries = [entry for entry in catalog.own_entries if entry.state == state]
            if entries:
                echo(f"\n{tag}, {state}:")
                echo_table([[e.id, _shortened(e.source)] for e in entries[:_MOST_LISTED]], "  ")
            if len(entries) > _MOST_LISTED:
                echo(f"  ... and {len(entries) - _MOST_LISTED:,} more")
        if catalog.unrecorded or catalog.orphans():
            advice = f"Run 'pnp translate -l {tag}', so that they can go stale."
            echo(f"{tag} has changes that are not recorded. {advice}", err=True)
    if has_errors(outcome.diagnostics):
        raise SystemExit(1)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SOURCE else text[: _LONGEST_SOURCE - 3] + "..."
