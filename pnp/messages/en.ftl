### pnp's messages in English. docs/architecture.md says how they are written.

## Lists and suggestions

list_separator = {", "}
list_quoted = '{ $text }'
list_and = { $others } and { $last }
list_or = { $others } or { $last }
suggest_closest = Did you mean '{ $name }'?
suggest_nothing = There is none to choose from; define it first.
suggest_choices = Choose from: { $names }{ $more ->
        [true] , ...
       *[false] .
    }

## Limits

too-large = { CAPITAL($what) } is over the limit of { $unit ->
        [bytes] { $amount } MB
        [cells] { NUMBER($amount) } cells
        [characters] { NUMBER($amount) } characters
        [columns] { NUMBER($amount) } columns
        [delimiters] { NUMBER($amount) } delimiters
        [fields] { NUMBER($amount) } fields
        [levels] { NUMBER($amount) } levels
        [lines] { NUMBER($amount) } lines
        [parts] { NUMBER($amount) } parts
        [rows] { NUMBER($amount) } rows
        [settings] { NUMBER($amount) } settings
        [tags] { NUMBER($amount) } XML tags
        [variants] { NUMBER($amount) } variants
       *[values] { NUMBER($amount) } values
    }.

## YAML

yaml-syntax_control = There is an invisible control character here (U+{ $point }).
    .hint = Delete it, or retype the line.
yaml-syntax_key = A key is a word, but this is a list or a map.
    .hint = If it is text that starts with a bracket, put all of it in quotes.
yaml-syntax_escape = Between double quotes a backslash starts a code, and this is not one.
    .hint = Use single quotes round this text, or type the backslash twice.
yaml-syntax_open-quote = This quote is never closed.
    .hint = End the text with the same straight quote that starts it.
yaml-syntax_open-brace = This '{"{"}' is never closed, or something between the braces is out of place.
    .hint = Write {"{key: value, key: value}"}, with quotes round any text that has , : # {"{"} or [ in it.
yaml-syntax_open-bracket = A bracket here is never closed, or something between the brackets is out of place.
    .hint = Write [one, two], with quotes round any text that has , : # {"{"} or [ in it.
yaml-syntax_no-colon = This line is neither 'key: value' nor an item of a list.
    .hint = Put a colon and a space after the key. If the line continues a text, indent it further.
yaml-syntax_line-up = This line does not line up with those above it.
    .hint = Keys of one card or section start in the same column, and so do the dashes of a list.
yaml-syntax_colon = This line is read as more of the text above it, and so cannot have a colon.
    .hint = { yaml-syntax_line-up.hint } If it is text, put all of that text in quotes.
yaml-syntax_tab = This line is indented with a tab.
    .hint = Indent with spaces.
yaml-syntax_sign = This text starts with a sign that means something to YAML.
    .hint = Put the whole text in quotes.
yaml-syntax_more = There is more on this line after its value has ended.
    .hint = Put the whole text in quotes. Check also that every quote above it is closed.
yaml-syntax_markdown = This line is Markdown, not YAML.
    .hint = Delete the lines that start with ```.
yaml-syntax_flow = YAML cannot read what is between these brackets as it is typed.
    .hint = Write { $like }
yaml-documents = '---' starts a second YAML document here, but a file holds only one.
    .hint = Delete the line, or turn it into a comment: # ---
yaml-unused-anchor = YAML takes '&{ $name }' for a label, so it is left out of the text.
    .hint = Put the text in quotes, or delete the label: nothing uses it.
yaml-tag = YAML takes a word that starts with '!' for a tag, and pnp has no tags.
    .hint = Put the text in quotes, or delete the tag.
yaml-alias = YAML takes '*{ $name }' for a copy of '&{ $name }', but there is none above.
    .hint = { $advice ->
        [none] If this is text, put it in quotes.
       *[other] { $advice } If this is text, put it in quotes.
    }
yaml-merge = '<<' copies the keys of a map, but this is not a map.
    .hint = Label the map with &name, then write <<: *name
duplicate-key_yaml = '{ $key }' is given twice: on line { $first }, and again on line { $second }.
    .hint = Keep one. If the second starts a new card, put '- ' before it.
yaml-colon = '{ $key }' has { $wide ->
        [true] a full-width colon
       *[false] no plain space after its colon
    }; it was read as '{ $key }: '.
    .hint = Write { $like }
yaml-colon_flow = '{ $words }' needs a plain colon and a space after its key.
    .hint = Write it like { $like }
yaml-comment_color = YAML takes '#' for the start of a comment; { $color } was read as a colour.
    .hint = Put it in quotes: { $like }
yaml-comment_no-value = YAML takes '#' for the start of a comment, so '{ $key }' has no value.
    .hint = Put it in quotes: { $key }: { $like }
yaml-comment_cut = YAML takes '#' for the start of a comment, so this text ends after '{ $text }'.
    .hint = To print all of it, put it in quotes: { $like }. For a comment, type two spaces before the # and one after.
yaml-quotes = { $cause ->
        [unpaired] This text has quotes that YAML cannot pair
        [backslash] This text has a backslash, which starts a code between double quotes
        [unclosed] This text starts with a quote that is never closed
        [sign] This text starts with { $sign }, which means something to YAML
        [keys] This text has a colon, which YAML takes for the end of a key (each key needs a line of its own)
       *[colon] This text has a colon, which YAML takes for the end of a key
    }{ $is_read ->
        [true] ; it was read as typed.
       *[false] .
    }
    .hint = Put it in quotes: { $like }
yaml-indent = This line is indented with { $blank ->
        [u00a0] a no-break space
        [u3000] a full-width space
       *[u0009] a tab
    }{ $more ->
        [0] {""}
       *[other] , and { $more } more like it (the next is line { $line })
    }{ $mixed ->
        [true] . Among plain spaces, it is unclear how far in that is.
       *[false] ; it was read as spaces.
    }
    .hint = Indent with plain spaces, two for each level.
yaml-backslash = Between double quotes a backslash starts a code, which breaks this path.
    .hint = Write / between folders.
yaml-comma_alone = '{ $words }' stands between braces without a value.
    .hint = Write key: value. If the braces are part of a text, put all of it in quotes.
yaml-comma_cut = Between braces a comma ends the text, so '{ $words }' is cut off from '{ $key }'.
    .hint = Put it in quotes: { $key }: { $like }
yaml-curly-quotes = Curly quotes are not quotes to YAML, so these will be printed.
    .hint = To drop them, write { $bare }; to keep them, { $kept }
yaml-curly-quotes_read = Curly quotes are not quotes to YAML; they were read as straight ones.
    .hint = Write { $like }
noun_this-file = this file
noun_file-with-aliases = with its aliases written out, this file
noun_nesting = the nesting here
hint_split-file = Split the file.
hint_fewer-aliases = Use fewer aliases of aliases.
hint_open-brackets = Look for brackets that are never closed.

## Finding a game

no-game_at = There is no game at '{ $name }'.
    .hint = Give a folder, a spreadsheet, or one of: { $games }.
no-game_in-folder = This folder has no game.yaml.
hint_rename-game = If '{ $path }' is the game, rename it game.yaml.
hint_name-spreadsheet = To print a spreadsheet, name the file itself: { $path }
hint_give-folder = Give the folder that holds game.yaml, or start a game with 'pnp new'.
unused-option_sheet = --sheet, --encoding and --source-lang apply only to a lone spreadsheet.
    .hint = In game.yaml, write a deck's 'sheet' or 'encoding', or the 'language'.
stray-file = This file is not read, so nothing of it is printed.
    .hint = Move it into { $home }/ and name it after its language, such as en{ $suffix }.
unknown-variant_of-game = { $game } has no variant '{ $name }'.
    .hint = It has no variants.
unsupported-players_any = { $subject } has no player counts.
    .hint = Leave the player count out.{ hint_variant-takes }
unsupported-players_count = { $subject } is for { $counts } { $most ->
        [one] player
       *[other] players
    }, not { $players }.
    .hint = { $several ->
        [true] Choose a count in { $counts }.
       *[false] Choose { $counts }.
    }{ hint_variant-takes }
hint_variant-takes = { $other ->
        [none] {""}
       *[other] {" "}The variant '{ $other }' takes { $players }.
    }
noun_variant-of = The variant '{ $id }' of { $game }

## Keys and values

wrong-type_game = This file does not hold a game.
    .hint = A game starts with 'format: 1', then 'name:' and 'decks:'. Try 'pnp new'.
missing-format_game = The file does not say its format; it is read as format { $format }.
    .hint = Add 'format: { $format }' as its first line.
newer-format_game = This file has format { $text }; this pnp reads up to format { $format }.
    .hint = Upgrade pnp to open it.
bad-format_game = '{ $text }' is not a format.
    .hint = Write 'format: { $format }'.
wrong-type_value = { CAPITAL($what) } must be { $expected }, but is { $found ->
        [Scalar] left empty
        [Seq] a list
        [Map] a set of keys
       *[text] '{ $text }'
    }.
kind_keys = a set of keys
kind_ids = a set of ids
kind_list = a list
kind_single = a single value
kind_truth = true or false
kind_whole = a whole number from { $least } to { $most }
kind_range = a number or range between { $least } and { $most }
kind_positive = a number above 0
kind_back = a set of keys, or none
hint_indent-keys = Put its keys on indented lines below it, such as '{ $key }: ...'.
hint_give-ids = Give each entry an id in place of its '- ', such as 'first: {"{name: ...}"}'.
hint_dash-items = Start each item with '- '.
hint_quote-brackets = If it is text that starts with {"{"} or [, put it in quotes: "...".
hint_write-true = Write '{ $key }: true', or leave it out.
hint_try-value = Try '{ $key }: { $like }'.
hint_write-like = Write it like '{ $key }: { $like }'.
noun_whole-game = the game
noun_any-card = a card
noun_any-locale = a locale file
noun_this-card = this card
noun_entry-of = { $section ->
        [boards] board
        [checks] check
        [decks] deck
        [dice] die
        [mats] mat
        [pads] score pad
        [errata] erratum
        [examples] example
        [groups] group
        [seats] seat
        [steps] step
        [supplies] supply
        [terrain] terrain
        [tokens] token
       *[variants] variant
    } '{ $id }'
noun_change-to = the change to { $section ->
        [boards] board
        [decks] deck
        [dice] die
        [mats] mat
        [pads] score pad
        [tokens] token
       *[cards] card
    } '{ $id }'
unknown-key_of = { CAPITAL($what) } has no key '{ $key }'.
hint_key-in-about = Write it as '{ $key }' under 'about'.
hint_key-in-deck = It belongs in a deck: 'decks:', under it an id such as 'main:', then '{ $key }:'.
hint_key-in-defaults = To give it to every card, write 'defaults: {"{"}{ $key }: ...{"}"}'.
hint_choose-key = { $has_data ->
        [true] Choose from: { $keys }. Fields of your own go under 'data'.
       *[false] Choose from: { $keys }.
    }
bad-id_signs = '{ $text }' cannot be an id.
    .hint = Use up to { $most } letters, digits, - and _: '{ $like }'.
bad-color_game = '{ $text }' is not a colour.
    .hint = Write a colour as "#2a7fb8", in quotes, or by its CSS name, such as teal.
bad-size_unread = '{ $text }' is not a size.
    .hint = Write it with a unit, like 63x88mm or 20mm, or use: { $presets }.
bad-size_extreme = '{ $text }' is too small or too large.
    .hint = Check the unit: each side must be from { $least } to { $most } mm.
reserved-key_data = '{ $key }' has a meaning of its own, so it cannot stand under 'data'.
    .hint = Give it another name.
reserved-key_players = The value 'players' is built in.
    .hint = Remove it: {"{players}"} always prints the player count.
unknown-board_named = There is no board '{ $name }'.
unknown-card_named = There is no card '{ $name }'.
unknown-card_referred = There is no card in deck '{ $deck }' called '{ $name }'.
unknown-deck_named = There is no deck '{ $name }'.
unknown-field_kind = There is no field kind or deck '{ $name }'.
unknown-group_named = There is no group '{ $name }'.
unknown-shape_named = There is no shape '{ $name }'.
unknown-term_named = There is no term '{ $name }'.
unknown-terrain_named = There is no terrain '{ $name }'.
unknown-terrain_symbol = There is no terrain with the symbol '{ $name }'.
unknown-token_named = There is no token '{ $name }'.
unknown-value_named = There is no value '{ $name }'.
unknown-variant_named = There is no variant '{ $name }'.
empty-game = The game has nothing to print.
    .hint = Add 'decks:', 'tokens:' or 'boards:'.
too-few-seats = { $most ->
        [0] '{ $id }' is printed per seat, but there are { $seats } seats and no player counts.
       *[other] '{ $id }' is printed per seat, but there are { $seats } seats for up to { $most } players.
    }
    .hint = { $most ->
        [0] Give the game 'players', and one entry per player under 'seats'.
       *[other] Add { $more } under 'seats', one per player.
    }
missing-key_erratum = Erratum '{ $id }' needs all of: { $keys }.
    .hint = Copy the first three from the finding that 'pnp check' reports.
bad-players_variant = Variant '{ $id }' has player counts, but the game has none.
    .hint = Add 'players:' at the top of game.yaml.
unknown-key_variant = A variant cannot change a card's '{ $key }'.
    .hint = It can set the card's fields, 'count' and 'extra'.
hint_split-game = Split it into several games.

## Decks and cards

empty-deck_game = Deck '{ $deck }' has no cards.
    .hint = Add 'cards:' with a list of cards, or the path of a spreadsheet.
reserved-key_field = '{ $key }' is a standard card key, so its kind is fixed.
    .hint = Remove it from 'fields'.
reserved-key_pnp = The key 'pnp' is kept for later versions of the format.
    .hint = Upgrade pnp, or give your field another name.
unknown-key_sheet = '{ $key }' only applies when 'cards' names a spreadsheet.
    .hint = Remove it.
unknown-key_shared-id = Cards cannot share an id.
    .hint = Give each its own.
unknown-key_back = A back has no key '{ $key }'.
    .hint = Move it out to the card.
duplicate-id_card = Deck '{ $deck }' has two cards with the id '{ $id }'.
    .hint = Rename one (the other is at { $other }), or raise its 'count'.
count-and-share = A card has both count and share.
    .hint = Keep 'count' for a fixed number, or 'share' for a part of the deck's total.
share-without-total = Card '{ $card }' has a share, but deck '{ $deck }' has no total.
    .hint = Add 'total:' to the deck, or give the card a 'count'.
empty-key = '{ $key }' has no value, so it is ignored.
    .hint = Give it one or remove it. Put text that holds a # or a comma in quotes.
near-miss-key_field = '{ $key }' is taken as a field of your own, but looks like '{ $meant }'.
    .hint = Did you mean '{ $meant }'? If not, declare it: 'fields: {"{"}{ $key }: text{"}"}'.
own-print-table = '{ $key }' is a field of your own, so it does not vary with the player count.
    .hint = Put the table under 'values' and quote it, or add 'fields: {"{"}{ $key }: text{"}"}'.
hint_list-cards = Start each card with '- id: ...'. Only locale files key cards by id.
hint_write-card = Write each like '- name: Dash', with a space after the colon.
hint_write-back = Write it like 'back: {"{"}art: art/back.png, color: "#2a7fb8"{"}"}'.
hint_share = A share is a weight: a card with 2 gets about twice the copies of one with 1.
hint_fewer-fields = Give it fewer.

## Counts and print tables

bad-table_list = '{ $key }' cannot be a list.
    .hint = Give each player count its figure: {"{2: 20, 3: 28}"}.
bad-table_no-players = '{ $key }' is a print table, but the game has no player counts.
    .hint = Add 'players: 2-4' at the top of game.yaml, or give one number.
bad-table_column = '{ $key }' is not a player count.
    .hint = Columns look like 2, 2-3 or 4+. To name a value, use quotes: "{"{name}"}".
bad-count_whole = '{ $key }' must be a whole number, 0 or more: not '{ $text }'.
    .hint = { $is_value ->
        [true] To use that value, write "{"{"}{ $text }{"}"}".
       *[false] Write a number such as 3, or a print table such as {"{2: 4, 3+: 6}"}.
    }
bad-count_value = The value '{ $name }' counts pieces, so it cannot be { $figure }.
    .hint = Make it a whole number, 0 or more; it is used at { $place }.
bad-number_value = The value '{ $key }' must be a number, not '{ $text }'.
    .hint = Values are numbers or print tables; words belong under 'terms'.
too-many-copies_count = '{ $key }' is { NUMBER($number) }; the limit is { NUMBER($most) }.
    .hint = Use a smaller number, and print the kit more than once.
too-many-copies_game = With '{ $id }', the game has more than { NUMBER($most) } pieces.
    .hint = Lower the counts, and print the kit more than once.
table-overlap = The print table for '{ $key }' gives { $players } players two figures.
    .hint = Narrow the column '{ $column }', so that each count stands in one column.
table-unused-column = The game is never played by { $column }, so this column is never used.
    .hint = Remove it, or widen 'players' from { $players }.
table-gap = The print table for '{ $key }' has no figure for { $players } players.
    .hint = Add a column such as '{ $like }'.

## Boards

bad-board_kind = Board '{ $id }' needs exactly one of 'grid', 'path', 'places', 'picture', 'track' and 'spaces'.
    .hint = Use 'grid' for a map, 'path' for spaces in a line, 'places' with routes, 'picture' for your own art, 'track' for numbers and 'spaces' for cards.
bad-board_track = Track '{ $id }' has only one space.
    .hint = Give its first and last number, such as 'track: 0-{ $last }'.
bad-board_empty = Board '{ $id }' has no cells.
    .hint = Fill in its '{ $key }'.
unknown-cell_named = Board '{ $board }' has no cell '{ $name }'.
    .hint = { $last ->
        [none] Only a board with a 'grid' has named cells.
       *[other] Cells are named by column letter and row number, from A1 to { $last }.
    }
duplicate-symbol = Terrains '{ $other }' and '{ $id }' have the same symbol, { $symbol }.
    .hint = Give each its own.
board-shape_folded = YAML joins the lines of this map into one row.
    .hint = Write 'grid: |', and start the rows on the next line.
board-shape_row = Row { $row } of the map has { $cells } cells, but others have { $width }.
    .hint = Give every row the same length; write . for a hole.
too-large_map = The map has more than { NUMBER($most) } cells.
    .hint = Split it into several boards.
bad-link_cells = A link joins exactly two different cells.
    .hint = Write each pair in its own brackets: 'links: [[B2, F6], [E3, B6]]'.

## Languages and locale files

bad-language_tag = '{ $text }' is not a language tag.
    .hint = Use a tag such as en, de, zh-TW or zh-CN.
hint_name-after-language = Name it after its language, such as en{ $suffix } or zh-TW{ $suffix }.
bad-language_three = A card has room for two languages at most.
    .hint = Try { $first }+{ $second }.
unknown-language_of-game = { $game } has no language '{ $text }'.
    .hint = { $advice } 'pnp translate' starts a new language.
missing-language_game = The text looks like { $language }, but without 'language' it counts as English.
    .hint = Add 'language: { $language }', for the right characters, labels and guide.
missing-language_kana = The text has '{ $kana }', but was taken for Chinese, and its characters print in Chinese forms.
    .hint = If it is Japanese, give --source-lang ja and put a Japanese font in fonts/ beside the sheet.
duplicate-language_source = game.yaml already holds the { $language } text.
    .hint = Remove this file, or correct 'language' in game.yaml.
duplicate-language_files = { AND($files) } are both { $language }.
    .hint = Merge them into one file.
locale-number = '{ $key }' is a number, which a locale file cannot change.
    .hint = Remove it. Numbers are written once, in game.yaml.
wrong-type_texts = '{ $key }' holds several texts, not one.
    .hint = Put them below it, such as '{ $like }: ...'.
unknown-text_locale = The game has no text at '{ $key }'.
    .hint = { $advice } If its source is gone or renamed, run 'pnp translate -l all'.
hint_remove-text = Remove it.

## Encodings

not-text = This is not a text file.
    .hint = It may be a workbook, document or picture under another name. Save it as plain text.
lost-character_replaced = A character was lost when this file was saved; � stands in its place.
    .hint = Retype it.
lost-character_garbled = '{ $text }' looks like UTF-8 that was opened in another encoding and saved.
    .hint = Retype it, or export it again.
encoding-doubtful_asked = This file looks like UTF-8, but is read as { $encoding }, as you asked.
    .hint = If its text comes out garbled, leave the encoding out.
encoding-doubtful_chance = This is read as UTF-8, '{ $text }', but in GBK it would be '{ $other }'.
    .hint = If it should be Chinese: { unclear-encoding.hint }
encoding-judged = This file is not UTF-8; judging by its text, it was read as { $encoding }: '{ $text }'.
    .hint = Save the file as UTF-8 ("CSV UTF-8" in Excel) to be sure.
unknown-encoding = '{ $encoding }' is not an encoding that pnp knows.
    .hint = Choose from: utf-8, utf-16, gbk, big5, windows-1252, shift-jis.
bad-encoding = This file is read as { $encoding }, but the character here is not that.
    .hint = Retype it. { unclear-encoding.hint }
unclear-encoding = This file is not UTF-8, and its text does not show which encoding it has.{ $readings ->
        [none] {""}
       *[other] {" "}This line has { $readings }.
    }
    .hint = Save the file as UTF-8 ("CSV UTF-8" in Excel), or name a spreadsheet's encoding with --encoding or `encoding:`.
noun_reading = { $is_first ->
        [true] '{ $text }' in { $encoding }
       *[false] or '{ $text }' in { $encoding }
    }

## Spreadsheet files

csv-quote = This cell opens a quote that is not closed where the cell ends.
    .hint = Put quotes round the whole cell, and double each one inside: "Say ""hi"", go".
bad-workbook = This is not an XLSX, ODS or XLS workbook, or it is damaged.
bad-workbook_old = This workbook has a password, or it is damaged.
    .hint = Save it as .xlsx or .csv, with no password.
unknown-sheet_text-file = There is no sheet '{ $sheet }': only workbooks and JSON files have sheets.
    .hint = Leave the sheet out.
unknown-sheet_named = This workbook has no sheet '{ $sheet }'.
sheet-chosen = Read the sheet '{ $sheet }', and not { QUOTED($others) }.
    .hint = Name another with --sheet, or `sheet:` in game.yaml.
empty-sheet_cards = This sheet is empty.
    .hint = Type name, text and count in the first row, and one card in each row below.
empty-deck_sheet = There are no cards below the header.
    .hint = Add a row for each card.
noun_this-sheet = this sheet
noun_this-row = this row
noun_this-workbook = this workbook
noun_unpacked-workbook = unpacked, this workbook
noun_damaged-workbook = the workbook is damaged
hint_split-it = Split it.
hint_delete-blank-columns = Delete the blank columns before and within the table, or split it.
hint_delete-far-columns = Delete the far ones.
hint_save-workbook = Open it in a spreadsheet program and save it as .xlsx or .csv, with no password.
hint_save-as-csv = Save the sheet as CSV.

## A spreadsheet's columns

no-card-columns = This sheet has neither a name nor a text column; row { $row } has { QUOTED($cells) }.
    .hint = Head one column 'name' or 'text' (名称, 效果), in a row above the cards. A game.yaml can say which is which: `columns: {"{name: HEADER}"}`.
bad-columns_header = In 'columns', '{ $key }' needs the header of one column.
    .hint = Write name: Monster
bad-columns_twice = The column '{ $column }' is taken for two keys.
    .hint = Keep one of them.
unknown-column_named = { $sheet } has no column '{ $column }' in row { $row }.
sheet-columns = Took { $uses }.{ $has_count ->
        [true] {""}
       *[false] {" "}No column gives a count.
    }{ $own ->
        [none] {""}
       *[other] {" "}Your own fields: { QUOTED($own) }.
    }{ $hidden ->
        [none] {""}
       *[other] {" "}Not printed: { QUOTED($hidden) }.
    }
hint_head-count = To print copies, head the column that gives them 'count'.
noun_count-column = '{ $column }' for the count with { $players } players
noun_key-column = { $part ->
        [none] '{ $column }' for the { $key }
       *[other] '{ $column }' for the { $key }'s { $part }
    }
duplicate-column_counts = Both '{ $first }' and '{ $second }' give counts, and they differ.
    .hint = Rename the one that is not the number of copies.
duplicate-column_title = Columns { AND($letters) } are both headed '{ $title }'; both are printed.
    .hint = Rename or delete one.
near-miss-key_column = '{ $column }' is printed as a field of your own.
    .hint = If it is the { $meant }, head it '{ $meant }'.
near-miss-key_copies = '{ $column }' is printed as a field of your own, and each card once.
    .hint = If it gives the copies, head it 'count', or give the deck `columns: {"{"}count: { $like }{"}"}`. If not, add a 'count' column of 1s.
table-coverage = { $columns ->
        [none] No column gives the count for { $players } players.
       *[other] { AND(QUOTED($columns)) } all give the count for { $players } players.
    }
    .hint = Cover each player count once, with headers such as 2p, 3-4p and 5+p.
column-as-field_art = '{ $column }' is printed as a field of your own: '{ $text }' is neither an emoji nor a picture.
    .hint = Art is one emoji, or an SVG, PNG or JPEG file beside the sheet or in art/.
column-as-field_no-pictures = '{ $column }' is not printed: none of its pictures is in the sheet's folder.
    .hint = { column-as-field_art.hint }
column-as-field_color = '{ $column }' is printed as a field of your own: '{ $text }' is not a colour.
    .hint = { bad-color_game.hint }
column-as-field_template = '{ $column }' is printed as a field of your own: there is no template '{ $text }'.
    .hint = A template is a file in templates/, named without its .yaml.
column-as-field_no-total = '{ $column }' is printed as a field of your own: a spreadsheet alone has no total to share.
    .hint = To split a total by shares, name this sheet in a game.yaml.
column-as-field_share = '{ $column }' is printed as a field of your own: '{ $text }' is not a number.
    .hint = A share is a weight.
column-as-field_count = '{ $column }' is printed as a field of your own: '{ $text }' is not a number of copies.
    .hint = To give a number of copies, type a whole number.
unnamed-column = Column { $column } has no header, so it is left out.
    .hint = Give it a header. If a comma split a text, put that text in double quotes.

## A spreadsheet's rows and cells

noun_rows = { $count ->
        [one] row { $lines }
       *[other] rows { $lines }
    }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
rows-skipped = Left out { $rows }: { $reason ->
        [above] above the header
        [header] the header again
        [line] a dividing line
        [heading] a heading
        [total] a total
        [units] units
       *[idle] nothing to print
    }.
hidden-rows = Hidden rows are cards like the others: { $rows }.
    .hint = To leave a card out, give it a count of 0.
doubtful-row_lone = Taken for a card, though it has only one cell: { $rows }.
    .hint = If it is a heading or a remark, start it with '# ' or give it a count of 0.
doubtful-row_nameless = Taken for a card, though it has no name and no text: { $rows }.
    .hint = { doubtful-row_lone.hint }
split-text = A comma ends the cell here, so '{ $text }' is the next.
    .hint = Put double quotes round text that holds the delimiter: "Aim, then shoot".
ragged-row = This row has more cells than the header, so some are in the wrong column.
    .hint = { split-text.hint }
struck-text = Left out '{ $text }', which is struck out.{ $more ->
        [0] {""}
       *[other] {" "}So is text in { $more } more cells.
    }
    .hint = To print it, take the line off it.
struck-text_rows = Left out { $rows }: struck out.
    .hint = { struck-text.hint }
struck-text_column = Left out column { $column }: its header is struck out.
    .hint = { struck-text.hint }
struck-text_by-rule = Text that only conditional formatting strikes out is printed.
    .hint = To leave a card out, give it a count of 0.
struck-text_key = { $key ->
        [count] This card's count is struck out, but the card is still printed.
       *[name] This card's name is struck out, but the card is still printed.
    }
    .hint = { $key ->
        [count] Type its new count.
       *[name] Type its new name.
    } To leave it out, strike the row or give a count of 0.
uncalculated-formula = '{ $column }' has formulas that were saved without their results.
    .hint = Open the workbook in Excel or LibreOffice, let it calculate, and save it.
formula-error = '{ $column }' shows the error { $text } in this row.
    .hint = Fix the formula, or clear it.
not-art = '{ $text }' is neither an emoji nor a picture, so this card has no art.
    .hint = Type one emoji, or the name of an SVG, PNG or JPEG file.
unknown-number-format = pnp cannot follow the format { $format }, so this prints as '{ $text }'.
    .hint = Choose a simpler format, or type the cell as text.
html-in-text = '{ $text }' is HTML, which prints as typed.
    .hint = Write **bold** and *italic*, and break a line inside the cell.
blank-field_cell = This text quotes '{ $column }', which is blank in this row.
    .hint = Fill in that cell.
bad-count_cell = '{ $text }' in '{ $column }' is not a number of copies.
    .hint = Type a whole number with no separators: 0 leaves the card out, and blank means 1.{ $is_text ->
        [true] {" "}If a comma split a text, put that text in double quotes.
       *[false] {""}
    }
blank-count = '{ $column }' has blank cells, and a blank count means 1.
    .hint = Type 0 where a card is not used with so many players.
id-mended = { $is_taken ->
        [true] The id '{ $text }' is also another card's, so it became '{ $id }'; later ones likewise.
       *[false] The id '{ $text }' has signs that ids cannot have, so it became '{ $id }'; later ones likewise.
    }
    .hint = Give each card an id of its own, of letters, digits, - and _.
unused-picture_header = This header is a picture, so it prints as (?).
    .hint = Type a word instead.
unused-picture_column = Column { $column } is not the art, so this picture is left out.
    .hint = Move it to the column 'art'. In a text, write {"{icon:art/coin.svg}"}.
unused-picture_old = The pictures in an XLS file are left out.
    .hint = To print them, save the workbook as XLSX or ODS.
unused-picture_floating = The picture that floats over this cell is left out.
    .hint = To print it, put it alone over a card's empty cell in a column headed 'art'.
unused-picture_kind = { $part ->
        [none] The workbook only links to this picture, and pnp uses no network.
       *[other] pnp cannot print a picture of this kind: { $part }.
    }
    .hint = Place a PNG or JPEG picture in the cell, or type the name of its file.
altered-picture = The sheet crops, turns or flips this picture, but it prints as its file.
    .hint = Change the picture in a drawing program, and insert it again.

## Writing files

disk-full = Cannot write here: the disk is full. What was here before is unchanged.
    .hint = Free some space{ hint_write-elsewhere }
file-in-use = Cannot write here: '{ $name }' is open in another program, or is read-only. What was here before is unchanged.
    .hint = Close it there and try again{ hint_write-elsewhere }
cannot-write_disk = Cannot write here: { $cause } ('{ $name }'). What was here before is unchanged.
    .hint = Check that you may write there{ hint_write-elsewhere }
hint_write-elsewhere = { $otherwise ->
        [output] , or choose another -o.
        [file] , or name another file.
        [folder] , or name another folder.
       *[none] .
    }
cannot-write_taken = { $is_folder ->
        [true] Cannot write here: a folder has this name.
       *[false] Cannot write here: a device has this name.
    }
    .hint = Move or rename it.

## Pictures

unknown-emoji = There is no picture for the emoji { $emoji } ({ $codes }).
    .hint = A picture is one emoji, and national flags are not included. Choose another, or use an SVG or PNG file of your own.
too-large_picture = The picture '{ $path }' is over the limit of { $unit ->
        [bytes] { $amount } MB
        [pixels] { NUMBER($amount) } pixels
        [levels] { NUMBER($amount) } levels of nesting
        [pictures] { NUMBER($amount) } pictures inside one another
       *[elements] { NUMBER($amount) } elements
    }.
    .hint = Simplify it, or save it as a PNG at 300 dpi for its printed size.
bad-picture = The picture '{ $path }' cannot be read: { $cause ->
        [empty] it is empty
        [format] it is not an SVG, PNG, JPEG, WebP, AVIF, HEIC, TIFF, GIF or BMP file
        [variety] it is damaged, or a rare variety of its format
        [pixels] it is damaged ({ $detail })
        [compression] its compression is damaged
        [encoding] it is not { $detail } text
        [xml] { $detail }, line { $line }
        [root] it starts with <{ $detail }>, not an SVG's <svg>
        [circular] its element '{ $detail }' contains itself
        [embedded] a picture embedded in it is damaged
       *[renderer] { $detail }
    }.
    .hint = Open it in a graphics program and save it again as SVG, PNG or JPEG.
low-dpi = The picture '{ $path }' prints at { $dpi } dpi; under { $least } it looks blurred or blocky.
    .hint = It has { $width } x { $height } pixels, and needs { $across } x { $down } for { $good } dpi. Use a larger original or an SVG. Enlarge pixel art without smoothing.
untagged-cmyk = The picture '{ $path }' is CMYK without a colour profile, so usual press inks are assumed.
    .hint = Export it as a JPEG or PNG in sRGB.
hdr-picture = The picture '{ $path }' is stored in HDR, and will print dull.
    .hint = { untagged-cmyk.hint }

## SVG pictures

bad-picture_size = The picture '{ $path }' does not say how large it is.
    .hint = Give its <svg> element a size, such as viewBox="0 0 100 100".
missing-glyph_picture = The picture '{ $path }' has text with '{ $letter }' ({ $point }), which no font has.
    .hint = Convert the text to paths in your graphics program.
svg-link = The picture '{ $path }' links to '{ $link }', which pnp does not load.
    .hint = Embed it in the SVG. An <image> may also name a picture in the game's folder, by its path from the SVG.
svg-entity = The picture '{ $path }' defines the entity '{ $name }', which loads a file or can grow without limit.
    .hint = Save it as plain SVG, without entities in its DOCTYPE.
svg-feature = The picture '{ $path }' uses { $kind ->
        [nested-rules] nested CSS rules
        [nested-text] <text> in a picture inside it
        [selector] the selector '{ $selector }'
       *[other] { $feature }
    }, which may not print as it looks on screen.
    .hint = { $fix ->
        [text] Convert the text to paths in your graphics program
        [animation] Remove the animation and keep the frame that you want
        [stroke] Convert the stroke to a path in your graphics program
       *[other] Draw that part with plain shapes, colours and gradients
    }, or save the picture as a PNG at 300 dpi for its printed size.
template-value_path = '{ $data }' is not SVG path data
    .hint = It starts with M, and each command has all its numbers: M0 0 L10 0 L5 8 Z.

## Fonts

font_kinds = {".ttf"}, .otf, .ttc, .woff or .woff2
unknown-font = There is no font '{ $family }'.
    .hint = { $suggestion } Your own ({ font_kinds }) go in the game's fonts/ folder.
bad-font = The font '{ $path }' cannot be used: { $reason }.
    .hint = Replace it with a whole { font_kinds } file, or take it out of fonts/.
font_damaged = it is damaged
font_incomplete = it is damaged or incomplete
font_no-characters = it maps no Unicode characters
font_only-bitmaps = it has no outlines, only bitmaps
font_too-large = it is too large when unpacked
font_unknown-kind = it is not a TrueType or OpenType font
unused-font = '{ $path }' is not used: no text of this kit asks for it.
    .hint = Rename it body{ $suffix } or title{ $suffix }, or write `font: { $stem }` in a template.
unused-font_folder = '{ $path }' is not used: it is a folder.
    .hint = Move the fonts that you want into fonts/ itself.
unused-font_kind = '{ $path }' is not used: it is not a { font_kinds } file.
    .hint = Unpack or convert it, or take it out.
unused-font_twin = '{ $path }' is not used: '{ $rival }' gives the same style.
    .hint = Take one of them out.

## Pictures while they are printed

bad-picture_changed = The picture '{ $path }' was changed while pnp was working.
    .hint = Build again.

## What is drawn, as a message names it

design_card = card '{ $id }'
design_back = the back of card '{ $id }'
design_token = token '{ $id }'
design_board = board '{ $id }'
design_cell = cell { $cell } of board '{ $id }'

## Expressions in templates

template-limit_text = a text grew past { NUMBER($most) } characters
    .hint = { template-limit_steps.hint }
template-limit_list = a list grew past { NUMBER($most) } entries
    .hint = { template-limit_steps.hint }
template-limit_range = a range has more than { NUMBER($most) } entries
    .hint = { template-limit_steps.hint }
template-limit_steps = the template draws or computes too much for one face
    .hint = Look for a repeat or a list that is larger than meant.
template-limit_expression = this expression is too long
    .hint = Name its parts under `let`.
template-value_wrong = { $kind ->
        [color] a colour
        [gradient] a gradient
        [empty] an empty value
        [list] a list
        [map] a map
       *[text] '{ $text }'
    } is not { $wanted }
wanted_number = a usable number
wanted_printable = something that can be printed
wanted_color = a colour
hint_test-number = number(x) tells whether a field is one.
hint_template-color = Write a colour as "#2a7fb8" or a CSS name; `color or 'teal'` covers a missing one.
template-value_zero = division by zero
    .hint = Divide by max(1, x) instead.
template-syntax_brace = '{ $brace }' has no partner in '{ $source }'
    .hint = Write {"\\{"} or {"\\}"} for the character itself, and icon(path) for a computed icon.
template-syntax_unexpected = { $ended ->
        [true] expected { $wanted } but found nothing more in '{ $source }'
       *[false] expected { $wanted } but found '{ $found }' in '{ $source }'
    }
    .hint = { $sign ->
        [equals] Compare with ==.
        [percent] A percentage follows its number directly; mod(a, b) gives a remainder.
        [and] Write 'and'.
        [or] Write 'or'. Plural forms belong in the game's texts.
        [not] Write 'not'.
        [choice] Write a choice as: a if condition else b.
       *[none] This is an expression: words go in 'quotes', and each bracket needs its partner.
    }
expected_end = the end
expected_name = a name
expected_value = a value
expected_and = 'and' between two comparisons
template-syntax_arity = { $takes ->
        [more] { $name }() takes { $least } or more values, not { $given }
        [between] { $name }() takes { $least }-{ $most } values, not { $given }
       *[exactly] { $name }() takes { $least } values, not { $given }
    }
    .hint = Write { $name }({ $names }).
unknown-function = there is no function '{ $name }'
unknown-name_member = There is no '{ $path }'.
unknown-name_template = Nothing in this game has a '{ $name }'.
    .hint = A word goes in 'quotes'. For a field that may be absent, write piece.{ $name }.
unknown-name_misspelled = { unknown-name_template }
    .hint = Did you mean '{ $meant }'? For a field that may be absent, write piece.{ $name }.

## Placeholders

untranslated_text = '{ $key }' has no { $language } text, so the { $source } one prints.
    .hint = Translate it in locales/{ $language }.yaml; 'pnp translate' lists all that is missing.
untranslated-labels = The kit's fixed labels are not all in { $language }; English prints.
    .hint = 'pnp translate -l { $language } --export FILE.xlsx' lists them all, with the optional ones of some print options.
unknown-name_first = { $typed } is neither a field here nor one of 'values'.
hint_or-braces = { $suggestion } To print braces, write {"\\{"} and {"\\}"}.
unknown-name_step = { $typed } has no '{ $step }' at that place.
unknown-name_cycle = { $typed } leads back to the text that holds it.
    .hint = Write the words out.
unknown-name_players = { $typed } names no player count of this game.
    .hint = Write counts that the game or a variant is for, like 2, 3-4 or 4+.
unknown-name_insert = { $typed } is not an insert that can stand here.
    .hint = A text takes icon:, each:, players:, if:, unless:, else: and end:; a booklet's inserts need a line of their own. To print braces, write {"\\{"} and {"\\}"}.
unknown-name_plural = { $typed } picks a plural form, but is no number.
    .hint = Name a number before the |.
unknown-name_unprintable = { $typed } is not something that can be printed.
    .hint = { $has_parts ->
        [true] Name one part of it, such as '{ $part }'.
       *[false] Name one part of it.
    }
ambiguous-name = {"{"}{ $path }{"}"} could mean {"{"}{ $taken }{"}"}, which prints, or {"{"}{ $other }{"}"}.
    .hint = Write the one that you mean. A name after $ is pnp's own.
too-large_quote-depth = With { $typed }, texts quote one another past the limit of { $most } levels.
    .hint = Write some of the words out.
too-large_filled = Placeholders add over { NUMBER($most) } characters to this text.
    .hint = Quote fewer other texts.
bad-passage_argument = { $typed } takes nothing after its colon.
    .hint = Write {"{"}{ $mark }:{"}"}.
bad-passage_outside = { $typed } is in no passage.
    .hint = Start one with {"{if:VARIANT}"} or {"{unless:VARIANT}"}.
bad-passage_second = { $typed } is the second of its passage.
    .hint = Is an {"{end:}"} missing before it?
bad-passage_open = { $typed } starts a passage that never ends.
    .hint = Write {"{end:}"} after its last word.
bad-passage_variant = { $typed } names '{ $name }', which is no variant.
figure_for-counts = { $figure } for { $counts }
figure_by-count = { $is_base ->
        [true] {"{"}{ $inside }{"}"} is { $figures } players
       *[false] {"{"}{ $inside }{"}"} is { $figures } players in '{ $variant }'
    }
figure-by-count = { $figures }, so each prints with its counts.
varies-by-count = { $figures }, but only one of these prints.
hint_each-count = Write {"{each:"}{ $inside }{"}"} for each with its counts, or start the sentence with {"{players:"}{ $counts }{"}"} if it is only for those.
hint_player-range = Write {"{game.player_range}"}, or words such as 'one for each player'.

## The booklet's text

untranslated-booklet_whole = There is no { $language } booklet, so the { $printed } one prints.
    .hint = Translate it as rules/{ $language }.md.
left-off_cells = This row has more cells than the heading, so '{ $words }' is left off.
    .hint = Add a column to the first two rows, or write \| for a bar within a cell.
left-off_nesting = Lists or quotations nest too deeply here, so words are left off.
    .hint = Use fewer levels.
inline-picture = A picture within a line prints as typed.
    .hint = Give it a line of its own, or write {"{icon:PATH}"} for a small one.
bad-insert = { $what ->
       *[insert] There is no insert '{ $name }'.
        [list] There is no list '{ $name }'.
        [variant] There is no variant '{ $name }'.
        [deck] There is no deck '{ $name }'.
        [group] There is no group '{ $name }'.
        [card] There is no card in deck '{ $deck }' called '{ $name }'.
        [field] There is no card field '{ $name }'.
        [token] There is no token '{ $name }'.
        [value] There is no value '{ $name }'.
        [board] There is no board '{ $name }'.
        [mat] There is no mat '{ $name }'.
        [pad] There is no score pad '{ $name }'.
        [die] There is no die '{ $name }'.
        [example] There is no example '{ $name }'.
        [page] There is no kind of page '{ $name }'.
    }

## Checks

place_line = line { $line }
list_some = { $more ->
        [0] { $parts }
       *[other] { $parts } and { $more } more
    }
finding_acknowledged = { $finding } Erratum '{ $erratum }' acknowledges this.
finding_placed = { $where ->
        [counts] For { $counts } players: { $finding }
        [variants] In variant { $variants }: { $finding }
       *[both] For { $counts } players in variant { $variants }: { $finding }
    }
hint_erratum = { $advice } To keep it, add an erratum with finding: { $subject }, stated: { $stated }, found: { $found }
stale-erratum = Erratum '{ $id }' matches no finding.
hint_remove-erratum = That figure ({ $place }) is right now, so remove the erratum.
stale-erratum_figures = Erratum '{ $id }' is about { $stated } against { $found }, but the check now finds { $now_stated } against { $now_found }.
    .hint = Bring its figures and text up to date.
missing-key_check = Check '{ $id }' needs '{ $key }'.
    .hint = Add '{ $key }:' to it.
unknown-rule = There is no rule '{ $name }'.
unknown-piece_check = There is no piece '{ $name }'.
unknown-board_map = There is no board with a map called '{ $name }'.
unknown-terrain_or-cell = There is no terrain or cell '{ $name }'.
unknown-field_score = There is no field with numbers in deck '{ $deck }' called '{ $name }'.
ambiguous-name_check = '{ $path }' could mean '{ $taken }', which is checked, or '{ $other }'.
    .hint = Write the one that you mean.
kind_two-numbers = two numbers
hint_map-size = Write columns, then rows: 'size: 7x7'.
kind_steps = a number or a range
hint_steps = Write it like 6, 8-10 or 8+.
board-shape = Board '{ $id }' should be { $stated }, but its map is { $found }.
    .hint = Correct the map ({ $place }), or write { $found } here.
unreachable-cell = No path leads from '{ $start }' to { $cells }.
    .hint = Open a way through the walls and holes round it, or add a link.
unreachable-cell_no-start = The map has no '{ $start }' cell to start from.
    .hint = Put one on the map (lines { $lines }).
link-mismatch = This link ends on { $cell }, which is not a '{ $terrain }' cell.
    .hint = Link two '{ $terrain }' cells, or correct the map ({ $place }).
unpaired-cell = The '{ $terrain }' at { $cell } is in { NUMBER($links) } links, not in one.
hint_pair-cells = { $places ->
        [none] Pair each '{ $terrain }' cell with one other, under 'links'.
       *[other] Pair each '{ $terrain }' cell with one other, under 'links' ({ $places }).
    }
distance-mismatch = { $cell ->
        [none] The nearest '{ $goal }' is stated to be { $stated } steps from '{ $start }', but no path leads there.
       *[other] The nearest '{ $goal }' is stated to be { $stated } steps from '{ $start }', but { $cell } is { $steps } away.
    }
    .hint = Correct this figure, or the map (lines { $lines }).
board-parity = Parity: all special cells of board '{ $id }' lie on one checkerboard colour, so an odd number of steps from one of them always ends on a plain cell.
    .hint = If that is not meant, move some of them by one cell.
deal-too-large = { $needed ->
        [one] The opening deal takes 1 card, but deck '{ $deck }' has { $held }.
       *[other] The opening deal takes { NUMBER($needed) } cards, but deck '{ $deck }' has { $held }.
    }
    .hint = Add { $missing } to the deck, or deal fewer than { $each } each ({ $each_places }) and { $table } to the table ({ $table_places }).
too-few-pieces = The players need { $needed } of '{ $piece }' between them, but there are { $held }.
    .hint = { $places ->
        [none] Raise its count (its total); "{"{players}"}" gives one each.
       *[other] Raise its count ({ $places }); "{"{players}"}" gives one each.
    }
target-out-of-reach = The target is { $target }, but all the cards together score { $most }.
    .hint = Lower the target ({ $places }), or add scoring cards.
total-mismatch = Deck '{ $id }' states a total of { $stated }, but its cards add up to { $found }.
total-mismatch_check = Check '{ $id }' states a total of { $stated }, but its pieces add up to { $found }.
total-mismatch_group = Group '{ $id }' states a total of { $stated }, but its cards add up to { $found }.
figure_of-card = { $places ->
        [none] { $id } { $count }
       *[other] { $id } { $count } ({ $places })
    }
hint_correct-total = { $parts ->
        [none] Write { $found } here, or correct a count: it has no cards.
       *[other] Write { $found } here, or correct a count: { $parts }.
    }
hint_shares = Every card with a share gets at least one copy. { $advice }
terrain-count = Terrain '{ $id }' states { $stated ->
        [one] 1 cell
       *[other] { NUMBER($stated) } cells
    }, but the map has { $found ->
        [0] 0
       *[other] { $found }: { $cells }
    }.
    .hint = Write { $found } here, or correct the map (lines { $lines }).
space-too-small = The spaces of board '{ $board }' are { $room } mm, too small for the { $size } mm cards of deck '{ $deck }'.
    .hint = Enlarge its 'cell', or leave 'cell' out to have it fitted.
count-falls = { $kind ->
        [token] Token '{ $id }'
        [mat] Mat '{ $id }'
        [pad] Score pad '{ $id }'
        [die] Die '{ $id }'
       *[card] Card '{ $id }'
    } falls from { $before } copies for { $fewer } players to { $after } for { $more }, so the larger set cannot serve the smaller game.
    .hint = If that is meant, print the set for { $fewer } players on its own.

## A template's fault as a sentence. $what is one of the clauses below, or a picture's or font's sentence

fault_alone = { $capital ->
        [true] { CAPITAL($what) }.
       *[false] { $what }.
    }
fault_of-design = { CAPITAL($design) }{ $language ->
        [none] {""}
       *[other] {" "}({ $language })
    }: { $what }{ $ended ->
        [true] {""}
       *[false] .
    }
fault_relayed = { $what }

## Mistakes in a template

unknown-template = There is no template '{ $name }' (templates/{ $name }.yaml).
template-cycle_extends = Template '{ $name }' extends itself.
    .hint = Extend another template, or remove `extends`.
template-cycle_names = These names are defined by each other: { $names }.
    .hint = Read the piece's own field as piece.NAME.
template-syntax_no-map = A template is a map of keys.
    .hint = Put the elements under `draw:`.
template-cycle_style = style '{ $name }' is built on itself
template-cycle_part = part '{ $name }' draws itself
    .hint = Use `repeat` instead.
template-limit_nesting = the template nests too deeply
    .hint = Use fewer levels.
template-limit_elements = elements nest more than { $most } deep
newer-format_template = this pnp reads templates of format { $format } only
    .hint = Upgrade pnp, or write `format: { $format }`.
template-syntax_word = expected { $what ->
        [format] a format number
        [template] a template's name
        [style] a style's name
        [part] a part's name
       *[name] a name
    } here
template-syntax_section = '{ $key }' holds names
    .hint = Write each as `name: ...`.
template-syntax_let = 'let' holds names
    .hint = Write let: {"{a: 1}"}.
template-syntax_one-value = expected one value here
    .hint = Put it in quotes if it starts with a bracket: "{"{name}"}".
template-syntax_no-value = this key has no value
    .hint = Give one, or `none`. A value with # needs quotes, or it is a comment.
template-syntax_style = a style is a map of keys
template-syntax_path = a path needs `d`
    .hint = Such as d: "M0 0 L10 0 L5 8 Z".
template-syntax_element = expected an element here
template-syntax_own-name = '{ $name }' cannot be a name of your own
    .hint = Use letters, digits and _, and none of: { $reserved }.
unknown-style = there is no style '{ $name }'
unknown-part = there is no part '{ $name }'
unknown-key_template = a template has no key '{ $key }'
unknown-key_frame = a frame has no side '{ $side }'
unknown-key_kind = there is no element '{ $name }'
unknown-key_element = { $kind ->
        [ellipse] an ellipse
       *[other] a { $kind }
    } has no key '{ $key }'
hint_shape-color = A shape's colour is its value: `{ $kind }: teal`.
hint_element-kinds = An element starts with one of: { $kinds }.
template-value_sides = give 1, 2 or 4 numbers, not { $count }
template-value_view = give a width and a height
    .hint = For example: view: [100, 100]
template-value_choice = '{ $word }' is not one of the choices here
wanted_between = between { $low } and { $high }
wanted_picture = an emoji or a file's path
wanted_piece = a card, token or board
hint_piece-path = Name it by its path, such as decks.moves.cards['dash'] or tokens.lap.
picture-bleed = The picture '{ $path }' ({ $pixels } pixels) is taken to include { $bleed } mm of bleed on each side, which lies outside the cut.
    .hint = To print all of it, give it the piece's proportions: { $piece }.

## Text without room

fault_field = { $name ->
        [name] name
        [text] text
       *[other] field '{ $name }'
    }
fault_words = text '{ $words }'
text-overflow_word = The { $field } of { $design } ({ $language }) does not fit: the word '{ $word }' needs { $needs } mm even at { $size } pt, and a line has { $width } mm.
    .hint = Shorten or hyphenate that word, { hint_more-room }.
text-overflow_box = The { $field } of { $design } ({ $language }) does not fit { $lines ->
        [none] { $room } mm
        [one] 1 line of { $room } mm
       *[other] { NUMBER($lines) } lines of { $room } mm
    }, even at { $size } pt{ $both ->
        [true] , together with its second language.
       *[false] .
    }
    .hint = { $percent ->
        [0] Shorten it
       *[other] Shorten it by about { $percent }%
    }{ $both ->
        [true] , print one language
       *[false] {""}
    }, { hint_more-room }.
hint_more-room = { $place ->
        [none] make the piece larger, or give it more room in a template of your own
       *[other] make the piece larger, or give it more room at { $place }
    }
left-off = { $reason } It is left off.
left-off_blank = { $reason } It is left off, so the token prints blank.
left-off_no-room = { $key ->
        [name] There is no room for the name of { $design }, so it is left off.
       *[text] There is no room for the text of { $design }, so it is left off.
    }
    .hint = Shorten it, or give the token a larger 'size'.
left-off_never-read = Template '{ $template }' does not print the text of { $design }.
    .hint = If it should, add an element such as {"{"}text: "{"{text}"}"{"}"} to its 'draw'.
left-off_past-outline = On { $design }, '{ $words }' lies outside the tile's shape and is cut off.
    .hint = Move its element towards the middle, or make it narrower.
left-off_past-edge = On { $design }, '{ $words }' lies past the edge and is cut off.
    .hint = Keep its element within { $size } mm.

## Characters and markup

unsupported-script = { $script ->
        [none] This
       *[other] { script_name }
    } script runs { $leftwards ->
        [true] from right to left
       *[false] from top to bottom
    }, which pnp cannot set correctly ({ $point }).
    .hint = Draw these words as a picture, and use that as art or as {"{icon:PATH}"}.
missing-glyph = { $more ->
        [0] No font has { $characters }.
       *[other] No font has { $characters } and { $more } more.
    }
    .hint = Put a font that has it (.ttf, .otf or .ttc) in the game's fonts/ folder, or replace it.
noun_character = '{ $character }' ({ $code }{ $script ->
        [unnamed] {""}
       *[other] {" "}{ $english }
    })
noun_unprintable = the character { $code }
hint_replace-sign = Replace or delete it, or put a font that has it in the game's fonts/ folder.
hint_han-forms = { $language ->
        [ja] The bundled fonts draw Chinese forms, which are wrong for Japanese. Put a Japanese font (.ttf, .otf or .ttc) in the game's fonts/ folder.
       *[ko] The bundled fonts draw Chinese forms, which are wrong for Korean. Put a Korean font (.ttf, .otf or .ttc) in the game's fonts/ folder.
    }
foreign-markup = '{ $words }' is another program's markup, which pnp does not follow.
    .hint = { $kind ->
        [line] For a new line, break the line itself: Alt+Enter in a cell, a text after | in YAML, or <br> in a booklet.
        [tab] There are no tabs; type a space.
        [code] Type the character itself.
        [braces] To quote a field, write one pair of braces: {"{"}{ $name }{"}"}.
        [field] To quote a field, write {"{"}{ $name }{"}"}.
       *[style] Write **bold** and *italic*.
    }

## A game's folder

outside-folder = '{ $path }' leads outside the game's folder, where pnp reads nothing.
    .hint = Copy the file itself into the folder and give its path from there, such as art/duck.png.
missing-file = There is no file '{ $path }'.
hint_path-start = Paths start from the game's folder; pnp looked for { $path }.
hint_smaller-file = Shrink or split the file.
unreadable-file = '{ $path }' cannot be read: { $cause }.
    .hint = Close it in other programs, and check that you may read it.

## Drawing a template

noun_figure = figure '{ $name }'
noun_template-part = part '{ $name }'
noun_template-style = style '{ $name }'
# $name is box, guide, strip or playtest.
noun_own-design = the { $name }
unknown-style_asked = template '{ $template }' does not have it
unknown-part_asked = template '{ $template }' has no part '{ $name }'
    .hint = Add `{ $name }` under `parts`.
template-cycle_thumbnail = it shows a thumbnail of itself
    .hint = Guard it with `if`.

## A booklet's pages

text-overflow_block = This needs { $needs } mm in one piece, but a page has { $room } mm for it.
    .hint = Split it, or set it as ordinary paragraphs, which can run over pages.
text-overflow_table = This table needs { $needs } mm, but the page has { $room } mm.
    .hint = Use fewer columns or shorter words; the widest is '{ $word }'.
piece-too-large_booklet = A booklet page of { $width } x { $height } mm leaves no room for its text.
    .hint = Use larger paper.
back-cover-full = This is too long for the back cover, so it starts on a page inside.
    .hint = Shorten what follows {"{page:back}"}, or move some of it before that line.
bad-insert_after-back = No page can follow the back cover.
    .hint = Move this above line { $line }, or remove it.

## Documents

back-clipped = The offset pushes { $length } mm of some backs into the margin, unprinted.
    .hint = If your printer reaches that far, lower --margin; or else use --layout fold.
bad-stock = The stock must be from { $least } to { $most } mm, not { $stock }.
    .hint = Give one card's thickness, not its weight: measure 20 cards and divide by 20.
noun_thinnest-box = The thinnest box for these cards
    .hint = leave out --box
no-small-board = No board is made smaller: each fits one sheet already, or must hold real cards.
piece-too-large_small-board = On one sheet, the cells of board '{ $id }' would be under { $least } mm.
    .hint = Use larger paper, or print board.pdf.
unknown-language_test-sheet = The test sheet is not available in '{ $language }'.
    .hint = Use { $known }.
paper-too-small_test-sheet = The test sheet needs { $width } x { $height } mm inside the margins.
    .hint = Use upright paper of at least Letter or A4 size, and a margin under 12 mm.
bad-readings = Cannot use the readings '{ $readings }'.
    .hint = Give the numbers of scales A, B and C, each from -5 to 5, such as 1.5,1,-0.5.
bad-output_charts = '{ $path }' is not the name of a PDF file.
    .hint = Give a file name such as playtest.pdf.
bad-export_proof = Cannot write a proof to '{ $name }'.
    .hint = Name it { $stem }.pdf.

## Building kits

skipped-game = Skipped: { $reason }
duplicate-id_games = Two of the games have the same id, so their kits would replace each other.
    .hint = Give each its own 'id', or its own -o.
kept-file = pnp did not write this file, so it is kept as { $name }.
    .hint = Delete it if you like.
varies-by-count_booklet = The booklet prints differently for { $one } and { $other } players, so one booklet cannot serve both.
    .hint = Its theme, a figure or a pictured piece shows what depends on the player count. Give that in a text, with {"{each:NAME}"}.
# $kind is card, token or board.
varies-by-count_piece = The { $kind } '{ $id }' prints differently for { $one } and { $other } players, so one set cannot serve both.
    .hint = Give each figure with its counts, as {"{each:NAME}"} does in a text.

## Part of a kit

nothing-to-print = Nothing is new or changed, so there is nothing to print.
hint_earlier-editions = If you printed an earlier build, give --since the edition code on its sheets. Earlier editions, newest first: { $editions }.
bad-manifest = This is not a readable kit manifest.
    .hint = Give a kit's folder, its manifest.json, or the edition code printed on its sheets.
bad-manifest_key = This manifest is damaged: '{ $key }' is missing, or holds what it cannot.
    .hint = Use an unedited copy, such as one in the kit's history folder.
newer-format_manifest = This manifest has format { $found }; this pnp reads up to { $known }.
    .hint = Upgrade pnp.
bad-baseline = '{ $since }' is no player count, no kit, and no edition built in '{ $output }'.
    .hint = Give a count, a kit's folder or manifest, or the edition code printed on its sheets.
bad-baseline_game = The earlier kit is of { $earlier }, not of { $game }.
    .hint = Give a kit of the same game; or, if this is a copy of it, add 'origin: { $earlier }' to game.yaml.
bad-baseline_reprint = '{ $since }' is a reprint of a few pieces, not a whole kit.
    .hint = Give the kit that it belongs to.
unknown-piece_only = This kit has no deck, card, token or board '{ $id }'.
    .hint = { $suggestion } 'pnp list' shows what each player count and variant holds.
hint_one-each = Give each its own option: --only { $options }
ambiguous-piece_only = Several pieces are '{ $id }'.
    .hint = Say which: { $meanings }.
bad-count_only = Cannot print '{ $number }' of '{ $id }'.
    .hint = Ask for 1 to { $most }: { $id }:1.

## Exports

bad-url = --url goes with --to tts, and starts with https:// or http://.
    .hint = Give the address of the folder to which you will upload the pictures.
export-size = pnp does not know the shop's size for deck '{ $deck }', and adds a poker bleed.
    .hint = Compare its files with the shop's template for that size before you order.
nothing-to-export = The game has no cards.
    .hint = Card shops take cards only; 'pnp build' prints tokens and boards.

## What the commands say of their results

count_of = { NUMBER($count) } { $kind ->
       *[card] { $count ->
            [one] card
           *[other] cards
        }
        [tile] { $count ->
            [one] tile
           *[other] tiles
        }
        [token] { $count ->
            [one] token
           *[other] tokens
        }
        [board] { $count ->
            [one] board
           *[other] boards
        }
        [mat] { $count ->
            [one] mat
           *[other] mats
        }
        [pad] { $count ->
            [one] score sheet
           *[other] score sheets
        }
        [die] { $count ->
            [one] die
           *[other] dice
        }
        [sheet] { $count ->
            [one] sheet
           *[other] sheets
        }
        [player] { $count ->
            [one] player
           *[other] players
        }
    }
result_built = { $counts }, edition { $edition }. Start with guide.pdf.
result_take-out = Take out:
result_exported = { NUMBER($count) } { $count ->
        [one] file
       *[other] files
    }.
result_checked = { NUMBER($errors) } { $errors ->
        [one] error
       *[other] errors
    }, { NUMBER($warnings) } { $warnings ->
        [one] warning
       *[other] warnings
    }, { NUMBER($notes) } { $notes ->
        [one] note
       *[other] notes
    }
cannot-write_output = { $file ->
        [none] Cannot write the output: { $reason }.
       *[other] Cannot use '{ $file }': { $reason }.
    }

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
    .hint = Name the one to translate into. For an editor, run: pnp translate -l { $language } --export FILE.xlsx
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
    .hint = Give that game; or, if this is a copy of it, add 'origin: { $found }' to game.yaml.
wrong-language_import = This file holds { $found }, not { $language }.
    .hint = Leave out -l, or export again.
bad-import_no-language = This file does not name its language.
    .hint = Give it with -l, such as -l de.
bad-import_gettext = This is not valid gettext.
    .hint = Each text stands between straight quotes, and a quote inside it is written \".
bad-import = This file cannot be imported: { $reason }.
    .hint = Start from a file that 'pnp translate --export' wrote, and keep its layout.
import_kind = it is not an .xlsx, .ods, .xls or .po file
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
    .hint = Run this, so that they go stale with their source: { $command }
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

## Paths, places, hex maps and pictures

staggered-grid = The rows of map '{ $id }' are staggered like hexes, but it prints as squares.
    .hint = Add 'shape: hex' for hexes, or 'shape: square' to keep the squares.
unknown-shape_map = A map's cells cannot have the shape '{ $name }'.
unknown-layout_path = A path has no layout '{ $name }'.
unknown-cell_space = Path '{ $board }' has no space '{ $name }'.
    .hint = Its spaces are numbered from 1 to { $last }.
bad-board_path-hole = A path has no holes.
    .hint = For a plain space, use the symbol of a terrain such as 'road'.
bad-board_path-length = Path '{ $id }' needs { $least } to { NUMBER($most) } spaces, but has { NUMBER($count) }.
    .hint = Write one symbol for each space, with blanks between them.
bad-link_spaces = A shortcut leads from one space to another.
    .hint = Write each pair of numbers in its own brackets: 'links: [[3, 17], [25, 9]]'.
missing-key_board-size = Board '{ $id }' has a picture, but no size to print it at.
    .hint = Add its width and height, such as 'size: 400x300mm'.
unknown-key_picture-board = A board that is a picture has no '{ $key }'.
    .hint = Remove it; 'size' is that of the whole board.
missing-key_place-at = Place '{ $id }' does not say where it lies on the picture.
    .hint = Add 'at: [x, y]', in mm from the top left corner.
too-large_places = A board holds at most { $places } places and { $routes } routes.
    .hint = Split it into several boards.
bad-board_at = 'at' takes two numbers, from [0, 0] to [{ $width }, { $height }].
    .hint = Write the millimetres from the left and from the top, such as 'at: [60, 40]'.
bad-board_too-near = Places '{ $first }' and '{ $second }' would print on top of each other.
    .hint = 'at' is in millimetres. Put them at least { $least } mm apart across or down, or leave 'at' out.
bad-board_crowded = This size has too little room for { $count } places.
    .hint = Make it larger, or leave 'size' out.
noun_route = a route
bad-link_route = A route joins exactly two different places.
    .hint = List each stretch by itself, with the ids of its ends: 'between: [harbour, mill]'.
unknown-place = There is no place '{ $name }'.
unknown-terrain_or-place = There is no place or terrain '{ $name }'.
unreachable-place = No route joins { QUOTED($places) } to the rest of the board.
    .hint = If that is not meant, add a route.
unreachable-cell_place = No route leads from '{ $start }' to { $cells }.
    .hint = Add a route, or look at those that are one-way or among the walls.
kind_square-map = a map of squares
hint_no-parity = Hexes have no checkerboard colours; remove this check.
listing_spaces = { $count } spaces
listing_places = { $places } places, { $routes } routes
picture-shape_board = The picture does not have the proportions of the board, so it leaves a plain band on two sides.
    .hint = It fills 'size: { $width }x{ $height }mm'.
noun_place = place '{ $id }'
bad-board_path-number = A path lists its spaces; it is not their number.
    .hint = Write a terrain's symbol for each space, or use 'track: 1-40' for plain numbers.

## Line breaks

unknown-line-breaks = 'line_breaks' is 'words' or 'plain', not '{ $name }'.
hyphenated = { $reason } It is hyphenated by the rules of '{ $language }'.
    .hint = If that is its language, add 'line_breaks: words' to game.yaml to accept this. Or shorten the word.

## Generated cards

bad-pattern_for = A pattern needs 'for', with at least one name and its values.
    .hint = Write it like '- for: {"{rank: 1-10}"}', with the card's keys below it.
bad-pattern_values = '{ $name }' must be a list, a map or a range, not '{ $text }'.
    .hint = Write a range like 1-10, or a list in brackets: [{ $text }].
bad-pattern_empty = '{ $name }' has no values, so the pattern makes no cards.
    .hint = Give it some, such as [A, 2-10], or remove it.
bad-pattern_blank = A value of '{ $name }' is empty.
    .hint = Fill it in or remove it. A list has square brackets, and a value that starts with # needs quotes.
bad-pattern_nested = A value of '{ $name }' cannot be a list, or have parts without a key.
    .hint = Give each value a key: '{ $name }: {"{fire: {name: Fire, color: red}}"}'.
bad-pattern_backward = The range { $text } runs backwards.
    .hint = Write { $like }. To print it as typed, put it in quotes inside a list.
bad-pattern_twice = '{ $name }' is both a name in 'for' and a key of the pattern.
    .hint = Remove this key: each name in 'for' is a field already.
reserved-key_for = '{ $key }' is a card key, so it cannot be a name in 'for'.
    .hint = Give it another name, such as 'my_{ $key }', and use that in the pattern: "{"{"}my_{ $key }{"}"}".
unknown-name_for = '{ $key }' uses '{ $name }', which this card does not get from 'for'.
bad-id_pattern = A pattern's id cannot hold placeholders.
    .hint = Remove them: each card's id already ends in its values, as in 'spades-a'.
bad-id_generated = These values give the id '{ $id }', which is too long.
    .hint = Give each long value a short key: {"{first: A long value}"}.
duplicate-id_generated = This pattern makes a second card with the id '{ $id }'. The first is at { $other }.
    .hint = Give the pattern an 'id' of its own, or the values different keys. For more copies, use 'count'.
too-many-copies_range = The range { $text } is too large: a kit holds at most { NUMBER($most) } pieces.
    .hint = Use a shorter range, of smaller numbers.
too-many-copies_pattern = With this pattern's { $sizes } cards, the game has more than { NUMBER($most) } pieces.
    .hint = Use fewer values, or split the game.
list-in-name = This is one card, and its name prints the whole list '{ $key }'.
    .hint = For a card for each value, move it under the deck's 'generate', with its lists under 'for'.

## Mats, score pads and dice

design_mat = mat '{ $id }'
design_pad = score pad '{ $id }'
design_die = die '{ $id }'
noun_area = area '{ $id }'
noun_item-of = an item of '{ $key }'
kind_entries = a list, a number or a range
unknown-piece_aid = There is no '{ $name }' under '{ $section }'.
unknown-piece_held = There is no deck or token '{ $name }' for this area to hold.
missing-key_rows = Score pad '{ $id }' has no rows.
    .hint = Add 'rows: [Gold, Land, Total]', or 'rows: 10' for ten numbered ones.
unknown-key_track-area = An area with a 'track' cannot have '{ $key }' too.
    .hint = Make two areas of it.
unknown-key_holding-area = An area with 'holds' takes its '{ $key }' from the piece that it holds.
    .hint = Remove one of the two keys.
bad-length = '{ $key }' has { NUMBER($found) } entries, but takes from 1 to { $most }.
    .hint = Give it at least one, or share a long list between two pieces.
bad-count_spaces = This area would have { $found } spaces, but takes from 1 to { $most }.
    .hint = Change the value that its 'spaces' names, or write a number there.
bad-size_die = A die's size is one length: that of an edge.
    .hint = Write it like 'size: 20mm'.
bad-size_contents = The size of { $design } is too small for what is on it.
    .hint = Try 'size: { $size }', or leave 'size' out.
oversize_die = The pattern of die '{ $name }'
    .hint = make the die's `size` smaller
bad-faces = A printed die has 4, 6, 8, 12 or 20 faces, not { $found }.
    .hint = { $fits ->
        [0] Add or remove faces; '""' is a blank one. A die that players own goes under 'supplies'.
       *[other] Write each face { $times } times, for a die of { $fits }. A die that players own goes under 'supplies'.
    }
listing_mats = Player mats
listing_pads = Score pads
listing_dice = Dice

## Help

help_without-game = Without GAME: the game in this folder, or else Sitting Ducks and DanDaDan Clash.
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
help_calibrate_lang = The sheet's language: en, zh-TW or zh-CN. Default: that of messages.
help_check_json = Print the findings as JSON.
help_check_strict = Fail on warnings too.
help_export_to = The Game Crafter, MakePlayingCards or Tabletop Simulator.
help_export_lang = Default: the game's own language.
help_export_variant = Export this variant's pieces.
help_export_url = For tts: where you will host the pictures. Default: this computer.
help_list_lang = Default: the source language.
help_list_variant = List this variant's own pieces.
help_list_json = Print the list as JSON.
help_new_from = A rule document (.md, .docx, .txt), a spreadsheet, a folder of pictures, or a bundled game to copy.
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

## Tiles and two-sided tokens

bad-size_hex = { $size } mm is not the size of a regular hex with a corner at the top.
    .hint = Give its width from side to side, 'size: { $width }mm', which makes it { $height } mm tall.
bad-size_round = A round tile cannot be { $size } mm.
    .hint = Give its diameter: 'size: { $width }mm'.
unknown-key_pawn-back = A pawn stands with its front on both sides, so it has no '{ $key }'.
    .hint = Remove it, or give the token a flat shape: round, square or hex.
design_tile = tile '{ $id }'
design_tile-back = the back of tile '{ $id }'
design_token-back = the back of token '{ $id }'
oversize_tile = A tile of deck '{ $deck }'{ $folded ->
        [true] {" "}with its back folded over
       *[false] {""}
    }
    .hint = make the tile smaller{ $bleeds ->
        [true] , or use less --bleed
       *[false] {""}
    }{ $folded ->
        [true] , or use --layout duplex
       *[false] {""}
    }
oversize_folded-token = Token '{ $name }' with its back folded over
    .hint = make the token smaller, or use --layout duplex
backs-left-out = { $file } has fronts only, so the backs of its two-sided pieces are not printed.
    .hint = To get both sides from a printer that prints only one, use --layout fold.

## Translating: fallbacks, editors and records

unknown-language_fallback = The game has no language '{ $text }' to fall back to.
    .hint = Write { OR($known) }, or start that language first with 'pnp translate -l TAG'.
fallback-cycle = These languages fall back in a circle: { $chain }.
    .hint = Remove 'fallback' from one of their files. The source language always comes last.
untranslated-labels_fallback = The kit's fixed labels are not all in { $language }; the { $printed } ones print.
    .hint = 'pnp translate -l { $language } --export FILE.xlsx' lists them all, with the optional ones of some print options.
stale-translation_deleted = This text quotes { $typed }, which the game no longer has, so it does not print.
    .hint = Correct it, or remove it if its source is gone. 'pnp translate -l { $language }' shows what has changed.
edit-conflict = '{ $key }' has changed in the game since the export, or is gone, so this edit is left out.
    .hint = Export again and repeat the edit, or make it in the game's own file.
cannot-update_source = '{ $key }' cannot be changed by itself at { $place }, so nothing was written.
    .hint = Other texts may share it, a formula may make it, or the file's encoding may lack a character. Change it there by hand, then import again.
bad-edit = This edit would break the game, so nothing was written: { $reason }
    .hint = Correct the cell, or empty it, and import again.
workbench_read-only = A bundled game is never changed.
    .hint = Work on a copy: pnp new FOLDER --from { $name }
help_check_language = Check only this language. Default: all.
hint_edited-number = A placeholder follows the game's numbers; a typed number does not.
comment_fallback = To print another language where a text is missing, add a line such as: fallback: en

## Translating: what a workbook or PO file explains

context_owner = { $section ->
        [decks] Deck
       *[cards] card
        [groups] group
        [generate] card pattern
        [tokens] Token
        [boards] Board
        [terrain] terrain
        [places] place
        [routes] route
        [seats] Seat
        [supplies] Supply
        [variants] Variant
        [errata] Erratum
        [examples] Example
        [steps] step
        [areas] area
        [mats] Mat
        [pads] Score pad
        [dice] Die
    } "{ $name }"
context_text = { $owners }: { $key }
context_game = The game: { $key }
context_booklet = Booklet: { $shape }
context_section = Booklet, under "{ $section }": { $shape }
context_label = Fixed label of the kit: { $english }
# A step of a text's key, such as name or back.
context_key = { $key }
# A workbook's column. $key is the first word of its title.
context_heading = { $key ->
       *[other] { $title }
    }
context_optional-label = Optional label, printed only with some print options, built-in icons or the web site: { $english }
context_term = Term: used in many places
context_glossary = Glossary: { $words }
context_plurals = Plurals: { $pattern }
context_form = form for { $number }
context_no-plurals = Plurals: write the word itself in place of {"{"}n|one|many{"}"}.
context_stale-english = The English is stale: it was made from an earlier source.
advice_editor = Correct the text in the Translation column, and leave Source as it is.
advice_translator =
    Type in the Translation column. You may sort and filter the rows.
    In {"{"}n|card|cards{"}"}, translate the words after the first bar.
    stale: the source has changed. Correct the translation, or set Status to done.
    draft: nobody has checked it. Correct it, or set Status to done.
advice_both =
    The first sheet holds the game's text, and Labels the kit's fixed words, such as the printing guide.
    Keep each {"{"}placeholder{"}"} and emoji: {"{"}cost{"}"} prints a number or a name, as Context shows.
    Text in **bold** or *italic* keeps its stars, and a list keeps one item on each line.
    An empty cell deletes nothing. Send the file back as .xlsx.

## Finished pictures

help_size = The size of a sheet's cards, or of finished pictures. Default: from the pictures.
help_picture-bleed = The bleed that finished pictures include. Default: from their size.
noun_some-files = { QUOTED($files) }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
noun_picture-and-more = '{ $path }'{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
noun_picture-copies = '{ $path }' as { $count ->
        [1] one copy
       *[other] { $count } copies
    }
noun_picture-back = '{ $back }' as the back of '{ $path }'
picture-deck = Took { $count ->
        [1] one picture as a card
       *[other] { $count } pictures as cards
    }{ $back ->
        [none] . No picture is named 'back', so the deck has no common back.
       *[other] , and '{ $back }' as the deck's back.
    }
picture-names = Took { $readings }{ $more ->
        [0] .
       *[other] , and { $more } more in the same way.
    }
    .hint = If that is not meant, rename the file. 'pnp list' shows every card.
picture-names_not-back = Printed as cards, not as backs: { noun_some-files }.
    .hint = A deck's back is named like back.png. That of Fox.png is 'Fox back.png', in the same folder.
picture-names_twins = These have one name, and each is printed as a card: { noun_some-files }.
picture-backs = { QUOTED($files) } are all named as the same back.
    .hint = Keep one, or give each its own subfolder with its cards.
picture-skipped = Not printed, since pnp does not take them for pictures: { noun_some-files }.
picture-skipped_format = Not printed, since pnp cannot read their format: { noun_some-files }.
    .hint = Export each as a PNG or JPEG file.
empty-deck_pictures = This folder has a back, but no pictures of cards.
    .hint = Put one picture for each card beside it.
picture-size = The cards are taken to be { $size } mm{ $preset ->
        [none] {""}
       *[other] {" "}({ $preset })
    }, { $basis ->
        [pixels] from the pictures' size in pixels
        [shape] from the pictures' proportions
        [dpi] from the resolution that the pictures state
       *[nothing] which is the pictures' shape within a poker card
    }.
    .hint = For another size, give --size, or the deck's 'size' in game.yaml.
picture-bleed_deck = Taken to include { $bleed } mm of bleed on each side, which lies outside the cut: { noun_picture-and-more }.
    .hint = To print all of each picture, give --picture-bleed none, or write 'picture_bleed: none' on the deck.
picture-no-bleed = Taken to have no bleed, so any that is needed is made by mirroring the edges: { noun_picture-and-more }.
    .hint = If there is bleed to cut off, give it as in --picture-bleed 3, or write 'picture_bleed: 3mm' on the deck.
picture-turned = Turned on their side to fit the card: { noun_some-files }.
picture-shape = Not the shape of a { $size } mm card, and so printed whole between blank strips: { noun_some-files }.
    .hint = Crop them, give another --size or --picture-bleed, or make them a deck of their own, such as a subfolder.
finished-picture = '{ $path }' has the shape of a whole card, but is printed small, inside a frame.
    .hint = To print finished cards, write `template: picture` on the deck, or add a column 'template' with 'picture' in each row.
missing-key_picture = '{ $card }' has a side with `template: picture`, but no 'art' for it.
    .hint = Give its picture, or another template.
bad-picture-bleed = '{ $text }' is not an amount of bleed.
    .hint = Give a length of up to 20 mm, like 3mm or 0.125in, or none.
unused-option_picture-bleed = The pictures' bleed is given, but this deck has no finished pictures.
    .hint = It applies to cards and backs with pnp's own `template: picture`.
unused-option_size = --size and --picture-bleed change nothing here: no deck has `template: picture`.
    .hint = In game.yaml, write the deck's 'size'.
unused-option_loaded = 'size' and 'picture_bleed' cannot change a game that is already loaded.
    .hint = Give them to pnp.load().
no-folder_pictures = A folder of pictures has no texts to translate.
    .hint = Make it a game first: pnp new FOLDER --from { $folder }

## One-sided printers, cutting machines and print shops

help_one-sided = For a printer that prints one side: the whole kit, rules too.
help_guides = How cuts are shown. Default: marks.
help_cut-files = Add SVG outlines and registration marks for a cutting machine.
help_calibrate_one-sided = With --save: the printer prints only one side.
bad-guides = Unknown guides '{ $value }'.
conflicting-options_one-sided = --one-sided cannot be used with --layout { $layout }, which prints on both sides.
    .hint = Leave one of them out, or use --layout fold for both sides of each card.
conflicting-options_cut-files = --cut-files cannot be used with --layout { $layout }, which has no place for registration marks.
    .hint = Leave one of them out. --one-sided suits a printer that prints one side.
conflicting-options_combined = --combined cannot be used with --layout single, since the cards' pages are not of the paper's size.
    .hint = Leave out --combined, and give the print shop the separate files.
conflicting-options_marks-margin = The registration marks of --cut-files would lie in the margin of { $margin } mm.
    .hint = Use --margin { $most } or less.
conflicting-options_marks-paper = { $paper } paper is too small for the registration marks of --cut-files.
    .hint = Use paper of at least { $least } mm each way.
conflicting-options_calibrate = The test sheet is two-sided, so --one-sided is only for saving a printer.
    .hint = Add --save NAME, or leave out --one-sided.
cut-by-hand = { $file } has no cut file, since a piece does not fit between the registration marks on { $paper } paper.
    .hint = Cut it by hand, or use larger paper.
backs-left-out_deck = The cards of deck '{ $deck }' share one back, so --one-sided does not print it or its text.
    .hint = If players need that text, add --layout fold.

## Themes

unknown-theme = There is no theme '{ $name }'.
    .hint = Choose { OR($names) }.
bad-color_theme = The theme's '{ $key }' is not a colour.
    .hint = Write "#2a7fb8", in quotes, or a name such as navy.
missing-key_theme = The theme has no 'name'.
hint_write-theme = Write 'theme: modern', or 'theme: {"{"}name: modern, colors: {"{"}main: navy{"}}"}'.
template-syntax_fonts = 'fonts' takes 'title' and 'body', each a font's name or a list of them.
help_theme = The look: fantasy, sci-fi, brush, noir, modern or none. Default: the game's.
result_try-theme = For another look, add --theme with { OR($names) }.

## Publishing

help_publish =
    Write a web site with a game's kits, cards and rules.

    { help_without-game }
help_publish_output = The site's folder. Default: output/site.
result_published = { NUMBER($kits) } { $kits ->
        [one] kit
       *[other] kits
    } in { NUMBER($files) } files, { $size } MB. Open { $index }, or upload the whole folder.
cannot-write_site = This is a file, and a site needs a folder.
    .hint = Name a folder with -o.
paper-left-out = The site leaves out a kit on { $paper } paper. { $reason }
site-too-large = itch.io takes at most { NUMBER($files) } files and { NUMBER($megabytes) } MB, and this site is larger.
    .hint = Use another host, or publish a copy of the game with fewer languages or variants.
untranslated-site = Some of the site's own words have no { $language } translation.
    .hint = Export the language with 'pnp translate -l { $language } --export FILE.xlsx', and translate the site_ rows of the sheet Labels.

## A variant's changes to a board

unknown-route = There is no route '{ $name }'.
    .hint = A route's id is that of its two ends, such as 'mill-pans'. A new route needs 'between'.

## Dice

small-words = The words on die '{ $id }' will print very small.
    .hint = Shorten them, use a picture, or give the die 'size: { $size }mm'.

## Exporting mats and pads

export-size_aid = pnp does not know the shop's size for '{ $id }', and adds a poker bleed.
    .hint = Give it the 'size' of one of the shop's mats or pads, and compare its files with the shop's template.

## Old printers

help_flatten = Remove transparency, for a printer that is slow or runs out of memory.
setup_no-wheel = A library named above has no ready-made build for this Python. Install a 64-bit Python from python.org, one version older if yours is the newest; then delete the .venv folder and run this again with that Python.
setup_no-wheel-arm = A library named above has no ready-made build for Python on Windows on ARM. Install the x64 Python from python.org, which Windows 11 on ARM runs too; then delete the .venv folder and run this again with that Python.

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
import-assumed_count = Assumed that the column '{ $header }' gives the copies, since it adds up to the stated total.
import-assumed_single = Assumed one copy of each card of '{ $name }' that has no count ({ $kinds }).
import-assumed_scaled = Assumed that every card of '{ $name }' is cut back in step for fewer players.
import-assumed_gap = Assumed the nearest larger game's counts for { AND($counts) } players, which the table lacks.
import-assumed_per-seat = Assumed that each player has one '{ $name }', in a colour of their own.
import-assumed_marker = Assumed a marker for the first player; a kit needs a piece, and the document describes none to print.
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
comment_first-player = First player
comment_errata = Errata
comment_erratum = { $name }: the original rules say { $stated }, but { $kind ->
        [boards] their map has
       *[decks] their cards add up to
    } { $found }.

## Icons

missing-file_icon = There is no icon or file called '{ $name }'.
    .hint = Find an icon with: pnp icons WORD
missing-file_bare-icon = There is no file '{ $name }'.
    .hint = For the built-in icon, write icon:{ $name }.
no-icons = No icon fits '{ $words }'.
    .hint = Try one plain English word for a thing, such as sword, coin or tree.
hint_icons = Did you mean { OR($names) }? 'pnp icons WORD' finds more.
result_icons = Icons found: { NUMBER($count) }. Write art: icon:{ $name }, or { "{" }icon:{ $name }{ "}" } in a text.
help_icons = Find built-in icons, by words in English or Chinese.

## JSON files

bad-json =
    { $wanted ->
        [comma] This is not valid JSON: a comma or a closing bracket is missing here.
        [key] This is not valid JSON: a key in double quotes should start here.
        [colon] This is not valid JSON: a colon is missing here.
        [escape] This is not valid JSON: this text has a backslash that gives no character.
       *[value] This is not valid JSON: a value should start here.
    }
    .hint = Put each key and text in double quotes, and a backslash before any quote or backslash inside them.
bad-json_twice = The key '{ $key }' is given twice in one object.
    .hint = Keep one of them.
bad-json_no-list = This JSON file has no list of cards.
    .hint = Write a list with one object for each card: [{ "{" }"name": "Dash", "count": 2{ "}" }].
bad-json_mixed = This item is not of the same kind as the rest of its list.
    .hint = Make every item an object, or every item a list of cells.
bad-json_nested = This value is nested too deeply to print on a card.
    .hint = Give a text, a number or a list of those.
cannot-edit_kind = pnp reads { $path }, but cannot change a file of that kind, so nothing was written.
    .hint = Edit it in its own program, or save it as .xlsx or .csv and use that.

## Editing in the workbench

changed-elsewhere = { $path } was changed elsewhere in the meantime, so nothing was written.
    .hint = The page shows the file as it is. Make your change again if you still want it.
cannot-undo = That change is too old to undo.
too-large_request = The page may send at most { $amount } MB at once.
    .hint = Copy larger files into the game's folder yourself.
bad-name_folder = '{ $name }' cannot be the name of a folder.
    .hint = Give a plain name without slashes, such as my-game.
no-game_served = This workbench does not have the game '{ $name }' open.
    .hint = Reload the page.
cannot-edit_file = { $path } could not be saved with all its other bytes as they are, so nothing was written.
    .hint = Save it as UTF-8 in another program, then try again.
cannot-edit_encoding = { $path } is saved as { $encoding }, which has no '{ $text }', so nothing was written.
    .hint = Save the file as UTF-8, then try again.
cannot-edit_yaml = That would change more of { $path } than you meant, so nothing was written.
    .hint = An anchor (&name) may share these lines with other cards. Make this change in a text editor.
cannot-edit_sheet = { $path } would not read back as just that change, so nothing was written.
    .hint = A row that is empty, or looks like a heading or a total, is no card. Change merged cells and rows with pictures or comments in your spreadsheet program. Save a CSV file that has an old encoding as UTF-8.
cannot-edit_formula = This cell holds a formula, so nothing was written.
    .hint = Change it in your spreadsheet program.
cannot-edit_last-row = A sheet must keep at least one card.
    .hint = Add another card first.
bad-name_field = '{ $name }' cannot be the name of a field.
too-large_cell = A cell holds at most { NUMBER($most) } characters.
bad-picture_dropped = '{ $name }' is not a picture that pnp can read.
    .hint = Use a PNG, JPEG, WebP or SVG file.

## Slips that are not where they show

fault_of-many = { $first } The same goes for { $others } more drawn with this template.
    .hint = So many pieces are seldom all wrong: look at this place in the template first.
piece-too-large_margin = The margin of { $margin } mm is too large. { $what } needs { $width } x { $height } mm, and { $paper } paper is left with { $page_width } x { $page_height } mm.
    .hint = Use a margin of { $most } mm or less. Home printers need 4 to 6.5 mm.

## The kit that a user of the workbench has

bad-baseline_page = No kit with the edition code '{ $code }' was downloaded here or is in an output folder.
    .hint = Check the code at the edge of your sheets, or choose that kit's manifest.json.

## Starting a game on the page

too-large_start = A game can start from at most { NUMBER($most) } files, of { $amount } MB in all.
    .hint = Start with fewer or smaller pictures, and add the rest later.
bad-start_kind = { $count ->
        [0] There is no file here to start a game from.
       *[other] A game cannot start from { QUOTED($names) }.
    }
    .hint = Give a spreadsheet (CSV, XLSX, ODS, XLS, JSON), a rule document (DOCX, Markdown, text) or pictures.
bad-start_several = A game starts from one spreadsheet or document, and there are several: { QUOTED($names) }.
    .hint = Give just one, with its pictures if it has any.
bad-start_twice = Two of the files are called '{ $name }'.
    .hint = Rename one of them.
bad-start_game = This is a game already, since it has a game.yaml.
    .hint = Open it with: pnp serve FOLDER
import-left_files = { $count ->
        [one] This file was not used: { QUOTED($names) }.
       *[other] { NUMBER($count) } files were not used, such as { QUOTED($names) }.
    }
