## 换行

unknown-line-breaks = “line_breaks”只能是“words”或“plain”，不能是“{ $name }”。
hyphenated = { $reason }已按“{ $language }”的规则加连字符断词。
    .hint = 如果语言没错，在 game.yaml 中加上“line_breaks: words”即可接受这种断词；也可以换一个短些的词。
