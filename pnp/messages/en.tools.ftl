## Paper and printers

bad-paper = Unknown paper '{ $text }'.
    .hint = { $closest ->
        [none] {""}
       *[other] Did you mean '{ $closest }'?{" "}
    }Use { $papers }, or a size with its unit, such as 200x300mm or 11x17in.
bad-paper_range = Paper of { $width } x { $height } mm is out of range.
    .hint = Each side must be from { $least } to { $most } mm; check the unit.
bad-layout = Unknown layout '{ $value }'.
bad-flip = Unknown flip '{ $value }'.
bad-ink = Unknown ink '{ $value }'.
bad-bleed = The bleed must be from 0 to { $most } mm, not { $value }.
    .hint = 2 or 3 mm is usual.
bad-margin = The margin must be from 0 to { $most } mm, not { $value }.
    .hint = Home printers need 4 to 6.5 mm.
bad-offset = Cannot read the offset '{ $text }'.
    .hint = Write X,Y in mm or X,Y,DEG, such as 1.5,-0.5. `pnp calibrate` measures them.
bad-offset_range = The offset { $right },{ $down },{ $degrees } is out of range.
hint_offset-range = It can be up to { $shift } mm each way and { $rotation } degrees. If the backs are further out, check the paper size and the flip edge.
unknown-printer = No printer is saved as '{ $name }'.
    .hint = Save one with 'pnp calibrate --save NAME'.
printer-flip = The offset of printer '{ $name }' was measured with --flip { $saved }.
    .hint = Run 'pnp calibrate --flip { $flip }' to measure it again, or add --offset 0,0.
bad-printer-name = { $name } cannot name a printer.
    .hint = Give it a short name, such as 'office'.
cannot-write_printer = Cannot save the printer: { $reason }.
    .hint = Set PNP_CONFIG_DIR to a folder that you can write to.
bad-printers-file_profile = Cannot use printer '{ $name }'. { $reason }
    .hint = Correct it, or save it again with 'pnp calibrate --save { $name }'.
printer_incomplete = It needs paper, flip, margin, and an offset of three numbers.
bad-printers-file_unreadable = Cannot read the saved printers: { $reason }.
    .hint = Check the file's permissions.
bad-printers-file_json = Cannot read the saved printers: it is not valid JSON.
    .hint = Repair the file, or delete it and save the printers again.
bad-printers-file_newer = Cannot read the saved printers: they are in format { $format }.
    .hint = Upgrade pnp.
bad-printers-file_keys = Cannot read the saved printers: 'format: 1' or 'printers' is missing.
    .hint = { bad-printers-file_json.hint }

## Pieces that fit no sheet

piece-too-large = { $what } needs { $width } x { $height } mm, but { $paper } paper with a { $margin } mm margin has { $page_width } x { $page_height } mm.
    .hint = Use --paper { $larger }, or { $fix }.
oversize_card = { $named ->
        [true] A card of deck '{ $deck }'
       *[false] A card
    }{ $folded ->
        [true] {" "}with its back folded over
       *[false] {""}
    }
    .hint = make the card smaller{ $bleeds ->
        [true] , or use less --bleed
       *[false] {""}
    }{ $folded ->
        [true] , or use --layout duplex
       *[false] {""}
    }
oversize_token = { $named ->
        [true] Token '{ $name }'
       *[false] A token
    }
    .hint = make its `size` smaller
oversize_board = The largest unbroken part of { $named ->
        [true] board '{ $name }'
       *[false] a board
    }
    .hint = make the board's `cell` smaller

## Starting a game

folder-exists = Something is here already.
    .hint = Name a new or empty folder.
copied-game = game.yaml holds the numbers and the { $language } text.
    .hint = The text in other languages is in locales/, and the booklets are in rules/.
no-game_to-copy = '{ $path }' is neither a spreadsheet nor a bundled game.
    .hint = To copy a game of your own, copy its folder.
cards-inlined = The cards are written into game.yaml, and the spreadsheet is not used any more.
    .hint = A game folder is stricter about braces and missing pictures than a lone spreadsheet.

## The workbench

port-busy = Port { $port } is in use by another program, perhaps another 'pnp serve'.
    .hint = Choose another with --port, or leave --port out to take a free one.
cannot-listen = Cannot listen on port { $port }: { $reason }.
    .hint = { port-busy.hint }
cannot-watch = Cannot watch the game's files for changes: { $reason }.
    .hint = Move the game to a folder on this computer's own disk.
bad-request = Cannot read the request.
    .hint = Reload the page.
bad-request_choice = Cannot read the choice of '{ $name }'.
unknown-file_download = This kit has no file '{ $file }'.
internal-error_workbench = pnp failed on this game: { $kind }: { $reason }
    .hint = This is a fault in pnp. Please report it, with the details in the terminal.
workbench_unanswered = The workbench could not answer a request.
workbench_foreign = Only the page at http://127.0.0.1:{ $port }/ may use this workbench.

## Translating: the command

no-folder = A lone spreadsheet has nowhere to keep translations.
    .hint = Make it a game first: pnp new FOLDER --from { $file }
no-game_to-translate = There is no game in this folder.
    .hint = Give the game's folder, or run this inside it.
bundled-game = '{ $name }' is part of pnp itself.
    .hint = Translate a copy: pnp new FOLDER --from { $name }
unknown-language_none-started = { $game } has no translation yet.
    .hint = Start one by its tag, such as: pnp translate -l de
bad-language_pseudo = The pseudo-language needs no files.
    .hint = Run 'pnp build -l pseudo'.
bad-language_country = '{ $tag }' is a country, not a language.
    .hint = Use { $language }.
bad-language_source = { $language } is the language that the game is written in.
    .hint = Name the one to translate into.
unknown-text_to-accept = There is no text '{ $key }'.
no-draft = There is nothing to draft { $language } from.
    .hint = --draft converts zh-CN to zh-TW, or back; the game needs the other one.
unsupported-script_language = '{ $language }' is written in { script_name } script, from { $script ->
        [Mong] top to bottom
       *[other] right to left
    }, which pnp cannot set correctly.
    .hint = Only scripts that run from left to right can be printed.
font-needed = '{ $language }' is written in { script_name } script, which no font here has.
    .hint = Put one (.ttf, .otf or .ttc) in the game's fonts/ folder before you build.
script_name = { $script ->
        [Arab] Arabic
        [Aran] Arabic
        [Hebr] Hebrew
        [Thaa] Thaana
        [Syrc] Syriac
        [Nkoo] N'Ko
        [Adlm] Adlam
        [Rohg] Hanifi Rohingya
        [Mong] Mongolian
        [Jpan] Japanese
        [Kore] Korean
        [Thai] Thai
        [Deva] Devanagari
        [Beng] Bengali
        [Guru] Gurmukhi
        [Gujr] Gujarati
        [Taml] Tamil
        [Telu] Telugu
        [Knda] Kannada
        [Mlym] Malayalam
        [Sinh] Sinhala
        [Khmr] Khmer
        [Laoo] Lao
        [Mymr] Myanmar
        [Tibt] Tibetan
        [Armn] Armenian
        [Geor] Georgian
       *[Ethi] Ethiopic
    }

## Translating: the game's files

cannot-update = This file cannot be updated without changing other texts, so nothing was written.
    .hint = Write out its &anchors and *aliases as plain 'key: text' lines.
ids-pinned = The cards of '{ $deck }' now have ids, which their translations hang on.
ids-not-pinned = Ids cannot be written for the cards of '{ $deck }' without harming the file.
    .hint = Give each card an 'id'. Until then, run 'pnp translate -l all' after a rename.
parked = '{ $key }' has no source text, so it is kept here.
    .hint = It comes back when its source does.
added-block = No block of the source goes with this one, so it stays as the translator's own.
bad-status = This status file is damaged, so stale translations cannot be told.
    .hint = Restore it, or delete it: every translation then counts as up to date.
bad-glossary = This is not how a glossary is written.
    .hint = Write 'format: 1', then 'words:' with a line such as 'marker: Marke' for each word.
newer-format_translation = This file has format { $found }; this pnp reads up to format { $known }.
    .hint = Upgrade pnp to open it.

## Translating: export and import

bad-export = Cannot export to '{ $file }'.
    .hint = Name it { $stem }.xlsx for a spreadsheet, or { $stem }.po for Poedit.
too-large_translation = '{ $key }' is longer than a cell can be: { NUMBER($limit) } characters.
    .hint = Split it, or export a .po file.
kept-file_export = This file may hold work that is not imported; it is kept as { $name }.
missing-file_import = There is no file '{ $file }'.
    .hint = Give the .xlsx or .po file that came back from the translator.
wrong-game_import = This file is for the game '{ $found }', not '{ $game }'.
    .hint = Give that game; or, if this is it under another name, set 'id: { $found }'.
wrong-language_import = This file holds { $found }, not { $language }.
    .hint = Leave out -l, or export again.
bad-import_no-language = This file does not name its language.
    .hint = Give it with -l, such as -l de.
bad-import_gettext = This is not valid gettext.
    .hint = Each text stands between straight quotes, and a quote inside it is written \".
bad-import = This file cannot be imported: { $reason }.
    .hint = Start from a file that 'pnp translate --export' wrote, and keep its layout.
import_kind = it is neither .xlsx nor .po
import_tag = '{ $text }' is not a language tag
import_no-entries = it holds no gettext entries
import_no-format = its header has no X-Pnp-Format
import_no-headings = no sheet starts with the headings Key and Translation
import_no-about = its About sheet is missing or changed
import_formula = cell { $cell } holds a formula with no result
import_no-key = row { $row } has a translation but no key
duplicate-key_import = '{ $key }' is translated twice, here and at { $first }.
    .hint = Delete one of the two.
parked_import = The game has no text at '{ $key }' any more.
    .hint = The translation is kept in the status file, and comes back if its source does.
replaced-translation = '{ $key }' has changed since the export; this replaces "{ $text }".
stale-translation_import = The source of '{ $key }' has changed since the export, so it is stale.
    .hint = It is now: { $source }

## Translating: checks

stale-translation = The source of '{ $key }' has changed: "{ $old }" is now "{ $new }".
    .hint = Correct the translation, or keep it with 'pnp translate -l { $language } --accept { $key }'.
different-number_source = A number in the source of '{ $key }' has changed: "{ $old }" is now "{ $new }".
    .hint = { stale-translation.hint }
stale-translation_block = The source now has { $source } here.
    .hint = Run 'pnp translate -l { $language }'.
draft-translation = Drafts that nobody has accepted: { $count }, from here on.
    .hint = Correct what is wrong, then run 'pnp translate -l { $language } --accept all'.
draft-translation_guess = Only its place says that this translates "{ $source }".
    .hint = If it does, run 'pnp translate -l { $language } --accept { $key }'. If not, the booklet lacks that text: add its translation above this.
unrecorded-translation = Translations typed since the last update: { $count }, from here on.
    .hint = Run 'pnp translate -l { $language }', so that they go stale with their source.
untranslated-booklet = Blocks of the booklet that are not translated: { $count }, from here on.
    .hint = 'pnp translate -l { $language }' lists them.
missing-section = The { $language } booklet lacks { $kind ->
        [heading] the section "{ $text }"
       *[other] this { block_kind }
    }.
    .hint = 'pnp translate -l { $language }' copies it in, to translate; '--accept { $key }' leaves it out.
missing-section_source = The { $source } booklet lacks this { block_kind }.
    .hint = { $gone ->
        [true] 'pnp translate -l { $language }' puts it aside.
       *[false] Add it there.
    }
different-structure = This is { $found }, but its source is { $wanted }.
    .hint = Match { $place }.
block_kind = { $kind ->
        [heading] heading
        [insert] insert
        [table] table
        [list] list
        [call-out] call-out
        [picture] picture
       *[paragraph] paragraph
    }
block_any = { $kind ->
        [insert] an
       *[other] a
    } { block_kind }
block_heading = a heading of level { $level }
block_list = a list of { $items }
block_table = a table of { $rows } rows and { $columns } columns
typed-number = { $typed } is typed where the source has { $lost }.
    .hint = Write the placeholder, so that the number follows the game.
different-number = This has { $typed } where the source has { $lost }.
    .hint = Correct the number.
different-placeholders = The placeholders differ from the source's: { $difference }.
    .hint = Placeholders keep their names in every language.
different-icons = The icons differ from the source's: { $difference }.
    .hint = Use the same icons.
difference_lacks = it lacks { $lost }
difference_adds = it adds { $added }
difference_both = it lacks { $lost } and adds { $added }
plural-forms = { $typed } has { $given } plural forms, but { $language } has { $forms }.
    .hint = { $forms ->
        [1] Write the word itself.
       *[other] Give each, in CLDR order: zero, one, two, few, many, other.
    }
glossary-term = "{ $source }" is "{ $translation }" { $key ->
        [none] in the glossary
       *[other] at '{ $key }'
    }, but not here.
    .hint = Translate it one way.
wrong-script = { $script ->
        [Hant] Simplified
       *[Hans] Traditional
    } characters in { $language } text: { $wrong }.
    .hint = Write { $right }.
hint_or-accept = { $advice } If it is meant: 'pnp translate -l { $language } --accept { $key }'.

## Playtesting: what a referee needs

unknown-referee = There is no referee '{ $name }'.
    .hint = { $suggestion } Without 'referee', a playtest gives the draw odds.
referee-needs_seats = The referee needs a seat for every player.
    .hint = Give the game 'players' and enough 'seats'.
referee-needs_players = The referee needs at least two players.
    .hint = Change 'players'.
referee-needs_value = The referee needs the value '{ $name }'.
    .hint = Add '{ $name }' to 'values'.
referee-needs_number = The referee needs '{ $name }' to be a whole number from { $least } to { $most }, not { $value }.
    .hint = Change the value.
referee-needs_token = The referee needs the token '{ $name }'.
    .hint = Keep that id; its name is yours to change.
referee-needs_deck = The referee needs the deck '{ $name }'.
    .hint = { referee-needs_token.hint }
referee-needs_board = The referee needs a board with '{ $key }'.
    .hint = Add one to 'boards'.
referee-needs_duck = The referee needs a duck for '{ $seat }'.
    .hint = Give 'ducks' at least two cards with 'owner: { $seat }'; one shows the colour.
referee-needs_start = The referee needs a starting cell.
    .hint = Give a terrain 'data: {"{start: true}"}'.
referee-needs_seal = The referee needs at least one seal.
    .hint = Raise the count.
referee_card = Card '{ $deck }/{ $card }'
referee_terrain = Terrain '{ $name }'
unknown-effect = { $what } has the effect '{ $effect }', unknown to the referee.
unknown-effect_missing = { $what } has no 'effect', so the referee cannot play it.
unknown-effect_draws = { $what } draws from '{ $deck }', unknown to the referee.
    .hint = It draws from: { $decks }.
hint_effects = { $suggestion } See docs/playtest.md.
hint_effect-decks = The referee plays the effects of these decks: { $decks }.
hint_terrain-effect = A terrain acts by 'draws', 'forges', 'cleanses' and 'bonus'.
referee-field_number = { $what } needs '{ $key }' to be a whole number from { $least } to { $most }.
    .hint = Write it like this: '{ $key }: { $example }'.
referee-field_missing = { $what } needs '{ $key }'.
referee-field_value = { $what } cannot have '{ $key }: { $value }'.
    .hint = Write true or false.

## Playtesting: worked examples

example_start = The start of example '{ $example }'
example_step = Step '{ $step }' of example '{ $example }'
illegal-example = { $where } is illegal: { $reason }.
    .hint = Change the example to follow the rules, or remove it.
illegal-example_unplayable = { $where } cannot be checked: the referee cannot play '{ $card }'.
    .hint = Mend that card as its warning says, or use another card in the example.
example-state = { $where } is wrong: { $reason }.
    .hint = { illegal-example.hint }

## Playtesting: why a move is refused. Each is the $reason of a sentence above.

move_state = '{ $key }' would be { $actual }, not { $stated }
    .hint = Write { $actual } here, or change the move.
move_unknown-key = the referee knows no '{ $key }' here
move_unknown-word = '{ $key }' cannot be '{ $word }'
move_missing = '{ $key }' is missing
    .hint = Add '{ $key }'.
move_no-number = '{ $key }' must be a whole number, not '{ $value }'
move_no-keys = '{ $key }' must be a set of keys, not '{ $value }'
move_none-left = '{ $deck }' has no '{ $card }' left
    .hint = Change the example, or give the deck more copies.
move_unnamed-draw = a card is drawn from '{ $deck }', but '{ $key }' does not say which
    .hint = It could be: { $cards }.
move_not-on-top = '{ $card }' cannot be on top of '{ $deck }'
    .hint = { move_unnamed-draw.hint }
move_game-over = the game is already over
move_turn = it is the turn of '{ $seat }'
ducks_hidden = a space holds only one hidden duck
ducks_dive = a duck or a player has only one dive at a time
ducks_pond = the pond has { $spaces } spaces to fill
ducks_markers = the board or the box does not allow these markers
ducks_both = a turn plays a card or discards one, not both
ducks_hand = 'hand' must show { $count } cards, with '{ $card }'
ducks_no-gap = no gap is left for '{ $card }'
ducks_playable = '{ $card }' can be played, so none is discarded
ducks_unplayable = '{ $card }' cannot be played now
ducks_order = 'order' must list every space once
ducks_no-order = '{ $card }' does not rearrange the line
ducks_space = '{ $card }' cannot be played on space { $space }
    .hint = { $spaces ->
        [none] Leave 'space' out.
       *[other] Choose from: { $spaces }.
    }
ducks_target = '{ $card }' cannot reach space { $space }
ducks_no-duck = there is no duck on space { $space }
clash_seals = the game ends when { $seals } are spent
clash_energy = the deck does not hold that much energy
clash_off-map = { $cell } is not on the map
clash_skipped = this turn is skipped, so there is no roll
clash_roll = { $dice } dice cannot roll { $total }
clash_dice = these are not { $dice } dice that add up to { $total }
clash_steps = the move is exactly { $steps } steps, not { $taken }
clash_apart = { $cell } is not next to { $last }
clash_twice = the pawn is on { $cell } twice
clash_answer = '{ $key }: { $answer }' is not allowed here
    .hint = The rules allow: { $options }.
clash_unanswered = '{ $key }' is missing
    .hint = Add '{ $key }' with one of: { $options }.
clash_unasked = '{ $key }: { $answer }' is not allowed: { $key ->
        [dash] the player has no such tool
        [path] the pawn does not move this turn
        [draw] no such card is drawn there
        [jump] the pawn did not stop on a portal
        [forge] nothing can be forged there, or not with that energy
        [respond] there is no entity to face
        [lose] nothing takes a card from the hand
        [land] nothing sends the pawn away
        [use] the player has no such tool, or it would do nothing
        [keep] no treasures are looked at
        [purify] nothing lets a status be cleared
        [borrow] no team-mate has that energy
       *[give] there is no such energy or team-mate
    }

## Playtesting: the tables

playtest_played = { $game }: { NUMBER($games) } { $games ->
        [one] game
       *[other] games
    } a row, seed { $seed }; 95% confidence intervals in brackets
playtest_players = Players
playtest_variant = Variant
playtest_strategy = Strategy
playtest_length = Length in { $unit ->
        [rounds] rounds
       *[turns] turns
    }
playtest_mean = Mean
playtest_shortest = Shortest
playtest_longest = Longest
playtest_wins = Wins in order of play, % of games
playtest_seat = Seat { $number }
playtest_shares = { $what }, % of games
playtest_never = { $what }: never
playtest_endings = How games end
playtest_emptied = A deck or supply is emptied
playtest_short = A player finds none left to take
playtest_unused = Cards never used
playtest_all-used = Cards never used: none
playtest_cards = Cards
odds_title = { $game }: the chance of at least one copy, in a shuffled deck
odds_deck = { $deck }, { NUMBER($size) } { $size ->
        [one] card
       *[other] cards
    }{ $setups ->
        [none] {""}
       *[other] {" "}({ $setups })
    }
odds_setups = { $others }; { $last }
odds_base = base game
odds_variant = { $variant }{ $players ->
        [none] {""}
       *[other] : { $players }
    }
odds_players = { $counts } { $counts ->
        [1] player
       *[other] players
    }
odds_card = Card
odds_copies = Copies
odds_top = In the top { $draws }
