## Icons

missing-file_icon = 找不到名為「{ $name }」的圖示或檔案。
    .hint = 請用這個指令搜尋圖示：pnp icons 關鍵字
missing-file_bare-icon = 找不到檔案「{ $name }」。
    .hint = 若要用內建圖示，請寫成 icon:{ $name }。
no-icons = 沒有符合「{ $words }」的圖示。
    .hint = 請改用常見事物的名稱，例如劍、金幣、樹；用英文能找到更多。
hint_icons = 是不是要用 { OR($names) }？「pnp icons 關鍵字」可以找到更多。
result_icons = 找到 { NUMBER($count) } 個圖示。用法：art: icon:{ $name }，或在文字裡寫 { "{" }icon:{ $name }{ "}" }。
help_icons = 用中文或英文關鍵字搜尋內建圖示。
