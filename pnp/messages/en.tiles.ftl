## Tiles and two-sided tokens

bad-size_hex = { $size } mm is not the size of a regular hex with a corner at the top.
    .hint = Give its width from side to side, 'size: { $width }mm', which makes it { $height } mm tall.
bad-size_round = A round tile cannot be { $size } mm.
    .hint = Give its diameter: 'size: { $width }mm'.
unknown-key_pawn-back = A pawn stands with its front on both sides, so it has no '{ $key }'.
    .hint = Remove it, or give the token a flat shape: round, square or hex.
design_tile = tile '{ $id }'
design_tile-back = the back of tile '{ $id }'
design_token-back = the back of token '{ $id }'
oversize_tile = A tile of deck '{ $deck }'{ $folded ->
        [true] {" "}with its back folded over
       *[false] {""}
    }
    .hint = make the tile smaller{ $bleeds ->
        [true] , or use less --bleed
       *[false] {""}
    }{ $folded ->
        [true] , or use --layout duplex
       *[false] {""}
    }
oversize_folded-token = Token '{ $name }' with its back folded over
    .hint = make the token smaller, or use --layout duplex
backs-left-out = { $file } has fronts only, so the backs of its two-sided pieces are not printed.
    .hint = To get both sides from a printer that prints only one, use --layout fold.
