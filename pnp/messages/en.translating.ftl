## Translating: fallbacks, editors and records

unknown-language_fallback = The game has no language '{ $text }' to fall back to.
    .hint = Write { OR($known) }, or start that language first with 'pnp translate -l TAG'.
fallback-cycle = These languages fall back in a circle: { $chain }.
    .hint = Remove 'fallback' from one of their files. The source language always comes last.
untranslated-labels_fallback = The kit's fixed labels are not all in { $language }; the { $printed } ones print.
    .hint = 'pnp translate' adds them to locales/{ $language }.yaml for translation.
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
context_label = Fixed label of the kit: { $name }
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
