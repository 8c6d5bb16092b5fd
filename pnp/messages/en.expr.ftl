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

untranslated-booklet = There is no { $language } booklet, so the { $printed } one prints.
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
