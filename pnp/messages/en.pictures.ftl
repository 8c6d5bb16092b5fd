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
