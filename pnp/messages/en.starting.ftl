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
