## Translating: fallbacks, editors and records

unknown-language_fallback = 游戏里没有“{ $text }”这种语言，不能用作后备语言。
    .hint = 请改成 { OR($known) }，或者先用“pnp translate -l TAG”新建该语言。
fallback-cycle = 这些语言的后备语言形成了循环：{ $chain }。
    .hint = 请删掉其中一个文件里的“fallback”。原文总是排在最后，无需指定。
untranslated-labels_fallback = 套件的固定标签还没有全部译成 { $language }，所以打印 { $printed } 的标签。
    .hint = “pnp translate”会把它们添加到 locales/{ $language }.yaml，供你翻译。
stale-translation_deleted = 这段文字引用的 { $typed } 已经不在游戏里，所以不会打印。
    .hint = 请改正它；如果原文已删除，就一并删掉。“pnp translate -l { $language }”会列出有哪些变化。
hint_origin-of-file = 请指定那个游戏；如果这是它的副本，请在 game.yaml 里加上“origin: { $found }”。
hint_origin = 请指定同一个游戏的套件；如果这是它的副本，请在 game.yaml 里加上“origin: { $earlier }”。
hint_record = 请运行这条命令，以后原文一改，这些译文就会标为过时：{ $command }
edit-conflict = 导出之后，游戏里的“{ $key }”已被修改或删除，所以跳过这处修改。
    .hint = 请重新导出后再改一遍，或者直接修改游戏的文件。
cannot-update_source = 无法单独修改 { $place } 处的“{ $key }”，所以没有写入任何文件。
    .hint = 它可能与其他文字共用、由公式生成，或者文件的编码存不了某个字。请在那里手动修改，然后重新导入。
bad-edit = 这处修改会让游戏出错，所以没有写入任何文件：{ $reason }
    .hint = 请改正或清空这个单元格，然后重新导入。
workbench_read-only = 自带的游戏不能修改。
    .hint = 请先创建副本：pnp new FOLDER --from { $name }
help_check_language = 只检查这种语言。默认：全部。
hint_edit-source = 请指定要译成的语言。如果要交给编辑校对原文，请运行：pnp translate -l { $language } --export FILE.xlsx
hint_edited-number = 占位符会随游戏的数值变化，直接输入的数字不会。
comment_fallback = 缺少译文时如果想改用别的语言，请添加一行，例如：fallback: en
