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
