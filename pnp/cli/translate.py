"""pnp translate"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli.terminal import echo, echo_table, say, show
from pnp.diagnostics import has_errors
from pnp.messages import Message, message

if TYPE_CHECKING:
    from pnp.translate.steps import Outcome

_MOST_LISTED = 12
_LONGEST_SOURCE = 48


@click.command("translate", help="help_translate")
@click.argument("game", required=False)
@click.option(
    "-l", "--lang", "languages", metavar="TAG|all", multiple=True, help="help_translate_lang"
)
@click.option("--export", "export_to", metavar="FILE", type=Path, help="help_translate_export")
@click.option("--import", "import_from", metavar="FILE", type=Path, help="help_translate_import")
@click.option("--draft", is_flag=True, help="help_translate_draft")
@click.option("--accept", metavar="KEY|all", multiple=True, help="help_translate_accept")
@click.option("--proof", metavar="FILE", type=Path, help="help_translate_proof")
def command(
    game: str | None,
    languages: tuple[str, ...],
    export_to: Path | None,
    import_from: Path | None,
    draft: bool,
    accept: tuple[str, ...],
    proof: Path | None,
) -> None:
    from pnp.model.read.finding import default_games, find_game
    from pnp.translate import steps as translating

    actions = {"--export": export_to, "--import": import_from, "--proof": proof}
    actions_given = [name for name, file in actions.items() if file]
    actions_given += ["--draft"] * draft + ["--accept"] * bool(accept)
    if len(actions_given) > 1:
        raise _misuse(message("usage_one-action", flags=actions_given))
    if (export_to or draft or accept) and not languages:
        raise _misuse(message("usage_needs-language", flag=actions_given[0]))
    if (export_to or import_from) and (len(languages) > 1 or "all" in languages):
        raise _misuse(message("usage_one-language"))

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
        _report(translating.import_file(path, import_from, *languages), "import")
    else:
        outcome = translating.update(path, languages, drafting=draft, accept=accept)
        _report(outcome, "draft" if draft else "accept" if accept else "")


def _misuse(said: Message) -> click.UsageError:
    return click.UsageError(say(said, err=True))


def _report(outcome: "Outcome", action: str = "", *, is_brief: bool = False) -> None:
    show(outcome.diagnostics, most_of_a_kind=_MOST_LISTED)
    if action:
        echo(message("translated_changed", action=action, count=outcome.changed), err=True)
    for path in outcome.written:
        echo(message("result_wrote", path=path), err=True)
    if not outcome.catalogs:
        # An editor's workbook needs no translation.
        if not (action or outcome.written):
            echo(message("translated_nothing"))
        return
    tallies = {catalog.language: catalog.tally() for catalog in outcome.catalogs}
    game = outcome.catalogs[0].game
    heads = [message("translated_from", game=game.id, language=game.language)]
    heads += [message("translated_state", state=each) for each in next(iter(tallies.values()))]
    echo_table([heads, *([f"  {tag}", *map(str, row.values())] for tag, row in tallies.items())])
    for catalog in () if is_brief else outcome.catalogs:
        tag = catalog.language
        for state in ("stale", "draft", "missing"):
            entries = [entry for entry in catalog.own_entries if entry.state == state]
            if entries:
                echo()
                echo(message("translated_entries", language=tag, state=state))
                echo_table([[e.id, _shortened(e.source)] for e in entries[:_MOST_LISTED]], "  ")
            if len(entries) > _MOST_LISTED:
                echo(message("translated_more", count=len(entries) - _MOST_LISTED), indent="  ")
        if catalog.unrecorded or catalog.orphans():
            echo(message("translated_unrecorded", language=tag), err=True)
    if has_errors(outcome.diagnostics):
        raise SystemExit(1)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SOURCE else text[: _LONGEST_SOURCE - 3] + "..."
