## Help

help_without-game = Without GAME: the game in this folder, or else the bundled games.
help_pnp =
    Turn a board game, written once, into print-and-play kits.

    GAME is a folder, a game.yaml, a spreadsheet or the id of a bundled game.
help_build =
    Write a game's kits: cards, tokens, boards, booklet and guide.

    { help_without-game }
help_check = Find a game's mistakes, in every language, count and variant.
help_list = Show a game's pieces for one player count, or name the bundled games.
help_new = Start a commented, working game in FOLDER.
help_serve =
    Preview and download kits in your browser; saving a file updates the page.

    { help_without-game }
help_translate =
    Start or update a language, and show what is done, missing and stale.

    {"\u0008"}
    pnp translate                          show each language's progress
    pnp translate -l de                    start or update German, to edit as text
    pnp translate -l de --export de.xlsx   or translate it in a spreadsheet,
    pnp translate --import de.xlsx         and take that back
help_calibrate =
    Line up the backs: write a test sheet, or save what it measures.

    Print the sheet and read it against the light. Then repeat the same command with --readings and --save.
help_export =
    Write card pictures for a print shop, or a Tabletop Simulator object.

    { help_without-game }
help_playtest = Play seeded games by the rules, or give a game's exact draw odds.
help_paper = a4 (default), letter, a3, legal, or 200x300mm.
help_layout = Default: duplex.
help_flip = The duplex edge. Default: long.
help_bleed = Print past each cut. Default: 0.
help_margin = What the printer cannot reach. Default: 5.
help_offset = Move the backs right and down, in mm.
help_printer = Use the settings saved by 'pnp calibrate'.
help_ink = Default: full.
help_only = Just this deck, card, token or board, or 'rules'.
help_since = Just what is new since a player count, a kit or an edition code.
help_box = Add box.pdf, a tuck box.
help_sleeved = Size the box for sleeved cards.
help_stock = The thickness of one card, for the box.
help_small-board = Add board-small.pdf: the map on one sheet.
help_combined = Add kit.pdf: everything in one file.
help_players = Default: the highest count.
help_output = Default: output.
help_source-lang = A spreadsheet's language. Default: judged from its text.
help_encoding = A CSV file's encoding, such as gbk or big5.
help_sheet = A workbook's sheet. Default: the first visible.
help_build_lang = Default: all. zh-TW+en puts two languages on each card.
help_build_variant = Build this variant's own kit.
help_calibrate_offset = Start from this offset.
help_calibrate_printer = Start from this saved printer.
help_calibrate_readings = What the test sheet shows; prints the offset.
help_calibrate_save = Save the settings for 'pnp build --printer NAME'.
help_calibrate_lang = The sheet's language: en (default), zh-TW or zh-CN.
help_check_json = Print the findings as JSON.
help_check_strict = Fail on warnings too.
help_export_to = The Game Crafter, MakePlayingCards or Tabletop Simulator.
help_export_lang = Default: the game's own language.
help_export_variant = Export this variant's pieces.
help_export_url = For tts: where you will host the pictures. Default: this computer.
help_list_lang = Default: the source language.
help_list_variant = List this variant's own pieces.
help_list_json = Print the list as JSON.
help_new_from = A spreadsheet, a folder of pictures, or a bundled game to copy.
help_playtest_players = Default: every count.
help_playtest_variant = Default: with -p, none; else each in turn.
help_playtest_games = Games for each count, variant and strategy. Default: 1000.
help_playtest_seed = Fixes all chance. Default: 1.
help_playtest_json = Print the results as JSON.
help_playtest_pdf = Also write a page of charts.
help_playtest_lang = The charts' language.
help_playtest_jobs = Default: one for each core.
help_serve_port = Default: 8300, or a free one if that is taken.
help_serve_no-open = Print the address, but open no browser.
help_translate_lang = The language to start or update.
help_translate_export = Write a .xlsx or .po file for a translator.
help_translate_import = Take such a file back.
help_translate_draft = Convert what is missing from the other Chinese.
help_translate_accept = Keep a stale or draft text as it is.
help_translate_proof = Write a PDF of the cards side by side.

## Click's own words. The English is click's, letter for letter, and finds the entry

click_usage = Usage:
click_options = Options
click_commands = Commands
click_required = required
click_help = Show this message and exit.
click_version = Show the version and exit.
click_aborted = Aborted!
click_error = Error: { $message }
click_try = Try '{ $command } { $option }' for help.
click_invalid = Invalid value for { $param_hint }: { $message }
click_no-argument = Missing argument
click_no-option = Missing option
click_no-command = Missing command.
click_unknown-option = No such option { $name }.
click_unknown-command = No such command { $name }.
click_closest = Did you mean { $possibility }?
click_closest-several = (Did you mean one of: { $possibilities }?)
click_extra = Got unexpected extra argument ({ $args })
click_extras = Got unexpected extra arguments ({ $args })
click_takes-none = Option { $name } does not take a value.
click_takes-one = Option { $name } requires an argument.
click_choose = Choose from:{"\u000A\u0009"}{ $choices }
click_not-a-choice = { $value } is not one of { $choices }.
click_not-a-number = { $value } is not a valid { $number_type }.
click_out-of-range = { $value } is not in the range { $range }.

## The terminal

terminal_heading = { $heading }:
terminal_severity = { $severity ->
        [warning] warning:
        [note] note:
       *[error] error:
    }
terminal_hint = hint:
terminal_variant = variant { $variant }
terminal_more = ... and { $count } more [{ $code }]; 'pnp check' lists them all.
terminal_seconds = { $seconds } s
usage_players = '{ $text }' is not a number of players, or 'all'.
usage_length = '{ $text }' is not a length in mm, such as 3 or 1.5.
usage_one-action = Give { AND($flags) } one at a time.
usage_needs-language = { $flag } needs a language, such as -l de.
usage_one-language = A file holds one language.
result_wrote = Wrote { $path }
result_started = Edit it, then run: pnp build "{ $folder }"
result_serving = The workbench is running. Press Ctrl-C to stop it.
result_no-referee = { $game } has no referee, so no games were played.
result_edge = { $flip ->
        [short] short edge
       *[long] long edge
    }
result_test-sheet = Print it two-sided at actual size, flipping on the { result_edge }. The sheet says how to read it.
result_printer-saved = Saved '{ $name }' ({ $paper }, { result_edge }, { $margin } mm margin) in { $file }.
result_offset = Give this to 'pnp build', or add --save NAME to keep it.
listing_players = { $least }-{ $most } players
listing_variants = variants: { $variants }
listing_deck = { $name } ({ $id }): { $cards }
listing_tokens = Tokens
listing_boards = Boards
listing_cells = { $columns } x { $rows } cells
listing_for-variants = For variants
translated_changed = { $action ->
        [import] Imported
        [draft] Drafted
       *[accept] Accepted
    } { NUMBER($count) } { $count ->
        [one] entry
       *[other] entries
    }.
translated_nothing = There is no translation yet. Start one with: pnp translate -l TAG
translated_from = { $game }, from { $language }
translated_state = { $state ->
        [done] done
        [stale] stale
        [draft] draft
        [missing] missing
       *[other] { $state }
    }
translated_entries = { $language }, { translated_state }:
translated_more = ... and { NUMBER($count) } more
translated_unrecorded = { $language } has changes that are not recorded. Run 'pnp translate -l { $language }', so that they can go stale.

## New games, and comments in the files that pnp writes

help_new_lang = The game's language, or that of --from. Default: pnp's own.
english-starter = There is no example in { $language }, so its text is English.
    .hint = Replace it with your own, in game.yaml and rules/{ $language }.md. For Chinese, start again with -l zh-TW or -l zh-CN.

## Why the system refused. $text is its own wording

system_reason = { $code ->
       *[other] { $text }
    }

## A new locale file

comment_locale =
    The { $language } text. Type between the quotes, and keep every {"{"}placeholder{"}"}.
    Lines that start with { $sign }show the source; 'pnp translate' renews them.

## run.py, which reads these before Fluent is installed: one plain line each

setup_started = Setting up .venv; this happens once.
setup_failed = Set-up failed. It needs the network once and, on Debian, python3-venv.
setup_old-python = pnp needs Python 3.11 or later.

## Playtesting: the ids of --json, in a table

playtest_by = { $id }
playtest_ending = { $id }
