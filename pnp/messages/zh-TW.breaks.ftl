## 換行

unknown-line-breaks = 「line_breaks」只能是「words」或「plain」，不能是「{ $name }」。
hyphenated = { $reason }已依「{ $language }」的規則加上連字號斷字。
    .hint = 如果語言沒錯，在 game.yaml 加上「line_breaks: words」即可接受這樣斷字；也可以把這個字改短。
