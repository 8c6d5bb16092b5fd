## JSON files

bad-json =
    { $wanted ->
        [comma] JSON 格式错误：这里缺少逗号或右括号。
        [key] JSON 格式错误：这里应该是带双引号的键。
        [colon] JSON 格式错误：这里缺少冒号。
        [escape] JSON 格式错误：这段文本里的反斜杠构不成字符。
       *[value] JSON 格式错误：这里应该有一个值。
    }
    .hint = 键和文本都要加英文双引号；其中的引号和反斜杠，前面要再加一个反斜杠。
bad-json_twice = 同一个对象里，“{ $key }”出现了两次。
    .hint = 请只保留一个。
bad-json_no-list = 这个 JSON 文件里没有卡牌列表。
    .hint = 请写成列表，每张牌一个对象：[{ "{" }"名称": "冲刺", "数量": 2{ "}" }]。
bad-json_mixed = 这一项与列表里其他项的类型不同。
    .hint = 请全部写成对象，或者全部写成单元格的列表。
bad-json_nested = 这个值嵌套太深，无法印在牌上。
    .hint = 请改成文本、数字，或者由它们组成的列表。
cannot-edit_kind = pnp 可以读取 { $path }，但不能修改这类文件，因此没有写入任何内容。
    .hint = 请用原来的软件编辑，或者另存为 .xlsx 或 .csv 再使用。
