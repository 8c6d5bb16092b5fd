## Icons

missing-file_icon = 没有名为“{ $name }”的图标或文件。
    .hint = 请用这条命令查找图标：pnp icons 关键词
missing-file_bare-icon = 文件“{ $name }”不存在。
    .hint = 如果要用内置图标，请写成 icon:{ $name }。
no-icons = 没有与“{ $words }”相符的图标。
    .hint = 请换成常见事物的名称，比如剑、金币、树；用英文能找到更多。
hint_icons = 是不是想用 { OR($names) }？“pnp icons 关键词”可以找到更多。
result_icons = 找到 { NUMBER($count) } 个图标。用法：art: icon:{ $name }，或在文本里写 { "{" }icon:{ $name }{ "}" }。
help_icons = 用中文或英文关键词查找内置图标。
