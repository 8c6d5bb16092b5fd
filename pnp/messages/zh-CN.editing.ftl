## 在工作台编辑

changed-elsewhere = { $path } 刚才在别处被修改过，所以没有写入。
    .hint = 页面显示的是文件当前的内容。如果仍要修改，请再改一次。
cannot-undo = 这项修改太久了，无法撤销。
too-large_request = 页面一次最多只能发送 { $amount } MB。
    .hint = 更大的文件请自行复制到游戏文件夹。
bad-name_folder = “{ $name }”不能用作文件夹名称。
    .hint = 请用不含斜杠的简单名称，例如 my-game。
no-game_served = 这个工作台没有打开游戏“{ $name }”。
    .hint = 请刷新页面。
cannot-edit_file = 无法在其余内容原样不动的情况下保存 { $path }，所以没有写入。
    .hint = 请用其他程序把它保存为 UTF-8，再试一次。
cannot-edit_encoding = { $path } 的编码是 { $encoding }，存不下“{ $text }”，所以没有写入。
    .hint = 请把文件保存为 UTF-8，再试一次。
cannot-edit_yaml = 这样会连带改动 { $path } 的其他内容，所以没有写入。
    .hint = 这几行可能通过锚点（&name）与其他卡牌共用。请用文本编辑器修改。
cannot-edit_sheet = 这样修改后，{ $path } 读出来的内容会与预期不同，所以没有写入。
    .hint = 空行，或看起来像标题、合计的行，都不算卡牌。合并的单元格和带有图片或批注的行，请用表格软件修改。旧编码的 CSV 文件请先保存为 UTF-8。
cannot-edit_formula = 这个单元格是公式，所以没有写入。
    .hint = 请用表格软件修改。
cannot-edit_last-row = 工作表至少要保留一张卡牌。
    .hint = 请先添加另一张卡牌。
bad-name_field = “{ $name }”不能用作字段名称。
too-large_cell = 一个单元格最多只能有 { NUMBER($most) } 个字符。
bad-picture_dropped = “{ $name }”不是 pnp 能读取的图片。
    .hint = 请使用 PNG、JPEG、WebP 或 SVG 文件。
