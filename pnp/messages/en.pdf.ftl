## Fonts

font_kinds = {".ttf"}, .otf, .ttc, .woff or .woff2
unknown-font = There is no font '{ $family }'.
    .hint = { $suggestion } Your own ({ font_kinds }) go in the game's fonts/ folder.
bad-font = The font '{ $path }' cannot be used: { $reason }.
    .hint = Replace it with a whole { font_kinds } file, or take it out of fonts/.
font_damaged = it is damaged
font_incomplete = it is damaged or incomplete
font_no-characters = it maps no Unicode characters
font_only-bitmaps = it has no outlines, only bitmaps
font_too-large = it is too large when unpacked
font_unknown-kind = it is not a TrueType or OpenType font
unused-font = '{ $path }' is not used: no text of this kit asks for it.
    .hint = Rename it body{ $suffix } or title{ $suffix }, or write `font: { $stem }` in a template.
unused-font_folder = '{ $path }' is not used: it is a folder.
    .hint = Move the fonts that you want into fonts/ itself.
unused-font_kind = '{ $path }' is not used: it is not a { font_kinds } file.
    .hint = Unpack or convert it, or take it out.
unused-font_twin = '{ $path }' is not used: '{ $rival }' gives the same style.
    .hint = Take one of them out.

## Pictures while they are printed

bad-picture_changed = The picture '{ $path }' was changed while pnp was working.
    .hint = Build again.
