## Translating: fallbacks, editors and records

unknown-language_fallback = The game has no language '{ $text }' to fall back to.
    .hint = Write { OR($known) }, or start that language first with 'pnp translate -l TAG'.
fallback-cycle = These languages fall back in a circle: { $chain }.
    .hint = Remove 'fallback' from one of their files. The source language always comes last.
untranslated-labels_fallback = The kit's fixed labels are not all in { $language }; the { $printed } ones print.
    .hint = 'pnp translate' adds them to locales/{ $language }.yaml for translation.
stale-translation_deleted = This text quotes { $typed }, which the game no longer has, so it does not print.
    .hint = Correct it, or remove it if its source is gone. 'pnp translate -l { $language }' shows what has changed.
hint_origin-of-file = Give that game; or, if this is a copy of it, add 'origin: { $found }' to game.yaml.
hint_origin = Give a kit of the same game; or, if this is a copy of it, add 'origin: { $earlier }' to game.yaml.
hint_record = Run this, so that they go stale with their source: { $command }
edit-conflict = '{ $key }' has changed in the game since the export, or is gone, so this edit is left out.
    .hint = Export again and repeat the edit, or make it in the game's own file.
cannot-update_source = '{ $key }' cannot be changed by itself at { $place }, so nothing was written.
    .hint = Other texts may share it, a formula may make it, or the file's encoding may lack a character. Change it there by hand, then import again.
bad-edit = This edit would break the game, so nothing was written: { $reason }
    .hint = Correct the cell, or empty it, and import again.
workbench_read-only = A bundled game is never changed.
    .hint = Work on a copy: pnp new FOLDER --from { $name }
help_check_language = Check only this language. Default: all.
hint_edit-source = Name the one to translate into. For an editor, run: pnp translate -l { $language } --export FILE.xlsx
hint_edited-number = A placeholder follows the game's numbers; a typed number does not.
comment_fallback = To print another language where a text is missing, add a line such as: fallback: en
