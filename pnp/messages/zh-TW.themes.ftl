## Themes

unknown-theme = 找不到主題「{ $name }」。
    .hint = 請選擇 { OR($names) }。
bad-color_theme = 主題的「{ $key }」不是顏色。
    .hint = 請寫成 "#2a7fb8"（要加引號），或 navy 之類的顏色名稱。
missing-key_theme = 主題缺少「name」。
hint_write-theme = 請寫成「theme: modern」或「theme: {"{"}name: modern, colors: {"{"}main: navy{"}}"}」。
template-syntax_fonts = 「fonts」只能有「title」和「body」，各填一個字型名稱或名稱清單。
help_theme = 外觀主題：fantasy、sci-fi、brush、noir、modern 或 none。預設：遊戲本身的主題。
result_try-theme = 想換個外觀，可以加上 --theme 並指定 { OR($names) }。
