## Pictures

unknown-emoji = There is no picture for the emoji { $emoji } ({ $codes }).
    .hint = A picture is one emoji, and national flags are not included. Choose another, or use an SVG or PNG file of your own.
too-large_picture = The picture '{ $path }' is over the limit of { $unit ->
        [bytes] { $amount } MB
        [pixels] { NUMBER($amount) } pixels
        [levels] { NUMBER($amount) } levels of nesting
        [pictures] { NUMBER($amount) } pictures inside one another
       *[elements] { NUMBER($amount) } elements
    }.
    .hint = Simplify it, or save it as a PNG at 300 dpi for its printed size.
bad-picture = The picture '{ $path }' cannot be read: { $cause ->
        [empty] it is empty
        [format] it is not an SVG, PNG, JPEG, WebP, AVIF, HEIC, TIFF, GIF or BMP file
        [variety] it is damaged, or a rare variety of its format
        [pixels] it is damaged ({ $detail })
        [compression] its compression is damaged
        [encoding] it is not { $detail } text
        [xml] { $detail }, line { $line }
        [root] it starts with <{ $detail }>, not an SVG's <svg>
        [circular] its element '{ $detail }' contains itself
        [embedded] a picture embedded in it is damaged
       *[renderer] { $detail }
    }.
    .hint = Open it in a graphics program and save it again as SVG, PNG or JPEG.
low-dpi = The picture '{ $path }' prints at { $dpi } dpi; under { $least } it looks blurred or blocky.
    .hint = It has { $width } x { $height } pixels, and needs { $across } x { $down } for { $good } dpi. Use a larger original or an SVG. Enlarge pixel art without smoothing.
untagged-cmyk = The picture '{ $path }' is CMYK without a colour profile, so usual press inks are assumed.
    .hint = Export it as a JPEG or PNG in sRGB.
hdr-picture = The picture '{ $path }' is stored in HDR, and will print dull.
    .hint = { untagged-cmyk.hint }

## SVG pictures

bad-picture_size = The picture '{ $path }' does not say how large it is.
    .hint = Give its <svg> element a size, such as viewBox="0 0 100 100".
missing-glyph_picture = The picture '{ $path }' has text with '{ $letter }' ({ $point }), which no font has.
    .hint = Convert the text to paths in your graphics program.
svg-link = The picture '{ $path }' links to '{ $link }', which pnp does not load.
    .hint = Embed it in the SVG. An <image> may also name a picture in the game's folder, by its path from the SVG.
svg-entity = The picture '{ $path }' defines the entity '{ $name }', which loads a file or can grow without limit.
    .hint = Save it as plain SVG, without entities in its DOCTYPE.
svg-feature = The picture '{ $path }' uses { $kind ->
        [nested-rules] nested CSS rules
        [nested-text] <text> in a picture inside it
        [selector] the selector '{ $selector }'
       *[other] { $feature }
    }, which may not print as it looks on screen.
    .hint = { $fix ->
        [text] Convert the text to paths in your graphics program
        [animation] Remove the animation and keep the frame that you want
        [stroke] Convert the stroke to a path in your graphics program
       *[other] Draw that part with plain shapes, colours and gradients
    }, or save the picture as a PNG at 300 dpi for its printed size.
template-value_path = '{ $data }' is not SVG path data
    .hint = It starts with M, and each command has all its numbers: M0 0 L10 0 L5 8 Z.
