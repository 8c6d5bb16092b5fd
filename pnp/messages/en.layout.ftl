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
left-off_past-edge = On { $design }, '{ $words }' lies past the edge and is cut off.
    .hint = Keep its element within { $size } mm.

## Characters and markup

unsupported-script = { $script ->
        [none] This
       *[other] { $script }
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
