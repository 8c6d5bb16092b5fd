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
