### Reading a game's files.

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

bad-board_kind = Board '{ $id }' needs exactly one of 'grid', 'track' and 'spaces'.
    .hint = Use 'grid' for a map, 'track' for numbered spaces and 'spaces' for cards.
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
bad-workbook = This is not an XLSX workbook, or it is damaged.
bad-workbook_old = This is an old Excel workbook (.xls), or one with a password.
    .hint = Save it as .xlsx or .csv, with no password.
unknown-sheet_text-file = There is no sheet '{ $sheet }': only XLSX workbooks have sheets.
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
