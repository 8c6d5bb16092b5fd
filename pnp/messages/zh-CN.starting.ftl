## Starting a game on the page

too-large_start = 创建游戏时最多只能用 { NUMBER($most) } 个文件，合计 { $amount } MB。
    .hint = 请先用较少或较小的图片，其余的以后再加。
bad-start_kind = { $count ->
        [0] 这里没有可以用来创建游戏的文件。
       *[other] 无法用{ QUOTED($names) }创建游戏。
    }
    .hint = 请提供表格（CSV、XLSX、ODS、XLS、JSON）、规则文档（DOCX、Markdown、纯文本）或图片。
bad-start_several = 创建游戏只需要一份表格或文档，这里却有好几份：{ QUOTED($names) }。
    .hint = 请只提供一份；它用到的图片可以一起提供。
bad-start_twice = 有两个文件都叫“{ $name }”。
    .hint = 请给其中一个改名。
bad-start_game = 这里面有 game.yaml，已经是一款游戏了。
    .hint = 请这样打开：pnp serve 文件夹
import-left_files = 有 { NUMBER($count) } 个文件没有用到，包括{ QUOTED($names) }。
