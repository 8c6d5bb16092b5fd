## Mats, score pads and dice

design_mat = mat '{ $id }'
design_pad = score pad '{ $id }'
design_die = die '{ $id }'
noun_area = area '{ $id }'
noun_item-of = an item of '{ $key }'
kind_entries = a list, a number or a range
unknown-piece_aid = There is no '{ $name }' under '{ $section }'.
unknown-piece_held = There is no deck or token '{ $name }' for this area to hold.
missing-key_rows = Score pad '{ $id }' has no rows.
    .hint = Add 'rows: [Gold, Land, Total]', or 'rows: 10' for ten numbered ones.
unknown-key_track-area = An area with a 'track' cannot have '{ $key }' too.
    .hint = Make two areas of it.
unknown-key_holding-area = An area with 'holds' takes its '{ $key }' from the piece that it holds.
    .hint = Remove one of the two keys.
bad-length = '{ $key }' has { NUMBER($found) } entries, but takes from 1 to { $most }.
    .hint = Give it at least one, or share a long list between two pieces.
bad-size_die = A die's size is one length: that of an edge.
    .hint = Write it like 'size: 20mm'.
bad-size_contents = The size of { $design } is too small for what is on it.
    .hint = Try 'size: { $size }', or leave 'size' out.
oversize_die = The pattern of die '{ $name }'
    .hint = make the die's `size` smaller
bad-faces = A printed die has 4, 6, 8, 12 or 20 faces, not { $found }.
    .hint = { $fits ->
        [0] Add or remove faces; '""' is a blank one. A die that players own goes under 'supplies'.
       *[other] Write each face { $times } times, for a die of { $fits }. A die that players own goes under 'supplies'.
    }
listing_mats = Player mats
listing_pads = Score pads
listing_dice = Dice
