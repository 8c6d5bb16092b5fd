## Line breaks

unknown-line-breaks = 'line_breaks' is 'words' or 'plain', not '{ $name }'.
hyphenated = { $reason } It is hyphenated by the rules of '{ $language }'.
    .hint = If that is its language, add 'line_breaks: words' to game.yaml to accept this. Or shorten the word.
