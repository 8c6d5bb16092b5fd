## Themes

unknown-theme = There is no theme '{ $name }'.
    .hint = Choose { OR($names) }.
bad-color_theme = The theme's '{ $key }' is not a colour.
    .hint = Write "#2a7fb8", in quotes, or a name such as navy.
missing-key_theme = The theme has no 'name'.
hint_write-theme = Write 'theme: modern', or 'theme: {"{"}name: modern, colors: {"{"}main: navy{"}}"}'.
template-syntax_fonts = 'fonts' takes 'title' and 'body', each a font's name or a list of them.
help_theme = The look: fantasy, sci-fi, brush, noir, modern or none. Default: the game's.
result_try-theme = For another look, add --theme with { OR($names) }.
