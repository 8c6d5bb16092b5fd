## Themes

unknown-theme = 主题“{ $name }”不存在。
    .hint = 请选择 { OR($names) }。
bad-color_theme = 主题的“{ $key }”不是颜色。
    .hint = 请写成 "#2a7fb8"（带引号），或 navy 之类的颜色名。
missing-key_theme = 主题缺少“name”。
hint_write-theme = 请写成“theme: modern”或“theme: {"{"}name: modern, colors: {"{"}main: navy{"}}"}”。
template-syntax_fonts = “fonts”只能包含“title”和“body”，各填一个字体名或字体名列表。
help_theme = 外观主题：fantasy、sci-fi、brush、noir、modern 或 none。默认：游戏自身的主题。
result_try-theme = 想换一种外观，可以加上 --theme 并指定 { OR($names) }。
