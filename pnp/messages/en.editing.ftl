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
