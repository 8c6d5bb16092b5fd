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
    .hint = 'pnp translate' adds them to locales/{ $language }.yaml for translation.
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
       *[card] Card '{ $id }'
    } falls from { $before } copies for { $fewer } players to { $after } for { $more }, so the larger set cannot serve the smaller game.
    .hint = If that is meant, print the set for { $fewer } players on its own.
