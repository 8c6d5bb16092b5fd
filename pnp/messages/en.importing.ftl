## Importing a rule document

no-game_in-document = No game was found in this file: it has no table or list of cards, no components, and no rules with a number of players.
    .hint = Put the cards in a table or a list with their counts, under a heading such as "Event cards".
no-game_document = This is a rule document, not a game or a spreadsheet.
    .hint = Make a game of it first: pnp new my-game --from "{ $path }"
bad-document = This file cannot be read as a rule document.
    .hint = Save it as Word (.docx) with no password, as Markdown or as plain text.
hint_fewer-levels = Use fewer levels of lists and quotations.
import-took = Took { $what }.
import-took_part = { $section ->
        [decks] the deck '{ $name }', with { $kinds ->
            [one] 1 kind of card
           *[other] { $kinds } kinds of card
        }
        [tokens] the token '{ $name }'
        [dice] the die '{ $name }'
        [boards] the board '{ $name }'
       *[supplies] '{ $name }', for players to bring
    }
import-took_title = Took the title '{ $name }', in the language { $language }.
import-took_fact = Took { $key ->
        [players] the number of players
        [minutes] the minutes of play
        [age] the age
       *[credits] the designer
    }: { $value }.
import-took_print-table = Took the counts of '{ $name }' for each number of players.
import-assumed_title = Assumed that the game is called '{ $name }'; the document has no title.
import-assumed_no-players = Assumed one kit for any number of players; the document gives none.
import-assumed_players = Assumed { $players } players, since those are the numbers that the rules provide for.
import-assumed_one-back = Assumed one back for every deck, since all cards are shuffled together.
import-assumed_most-players = Assumed { $players } players; the document sets no upper limit.
import-assumed_short-title = Assumed that '{ $name }' will do for a title; the whole does not fit the booklet's pages.
import-assumed_theme = Assumed that the theme '{ $theme }' suits the game.
import-assumed_alike = Assumed that all { $count } of '{ $name }' are alike; the document says no more of them.
import-assumed_shared = Assumed that { $total } cards of '{ $name }' are shared evenly among the { $kinds } that have no count.
import-assumed_single = Assumed one copy of each card of '{ $name }' that has no count ({ $kinds }).
import-assumed_scaled = Assumed that every card of '{ $name }' is cut back in step for fewer players.
import-assumed_gap = Assumed the nearest larger game's counts for { AND($counts) } players, which the table lacks.
import-assumed_per-seat = Assumed that each player has one '{ $name }', in a colour of their own.
import-assumed_symbols = Assumed that { AND(QUOTED($symbols)) } on the map can go by that name; the legend has none.
import-assumed_glyph = Assumed that '{ $stand_in }' can stand in for { AND(QUOTED($signs)) }, which no font has.
import-assumed_size = Assumed the size { $size } for '{ $name }', so that its words fit.
import-assumed_flattened = Assumed that this can be plain paragraphs; it does not fit the booklet otherwise.
import-assumed_erratum = Assumed that the total is the mistake, and noted an erratum. { $contradiction }
import-left_table = Left as prose: the table headed { QUOTED($header) }.
import-left_drawing = Left as prose: a drawing that is no grid with a legend.
import-left_figures = Left as prose: the figures for { QUOTED($names) }, which do not work as counts to print.
import-left_undescribed = Left for you to make: '{ $name }'. The document does not say what to print.
import-left_picture = Left out: a picture. Put it in art/ and add it to the booklet.
import-left_part = Left as prose: '{ $name }', which could not be printed. { $fault }
import-left_key = Left out: '{ $key }', which could not be printed. { $fault }
import-left_prose = Left as prose: all other text, which is the booklet { $file }.
import-unmended = This could not be mended, and 'pnp check' shows where it is. { $fault }

## What an imported game's files say

comment_imported =
    Made from { $file }, whose lines the comments cite. The booklet is in rules/.
    Change anything, then run `pnp build` in this folder. `pnp check` finds mistakes.
comment_line = line { $line }
comment_seat = Player { $number }
comment_errata = Errata
comment_erratum = { $name }: the original rules say { $stated }, but { $kind ->
        [boards] their map has
       *[decks] their cards add up to
    } { $found }.
