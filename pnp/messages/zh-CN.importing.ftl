## Importing a rule document

no-game_in-document = 这个文件里找不到游戏：没有卡牌表格或列表、没有配件，也没有注明人数的规则。
    .hint = 请把卡牌和张数写成表格或列表，放在“事件卡”这类标题下面。
no-game_document = 这是规则文档，不是游戏或表格。
    .hint = 请先把它转成游戏：pnp new my-game --from "{ $path }"
bad-document = 这个文件无法作为规则文档读取。
    .hint = 请另存为不带密码的 Word（.docx）、Markdown 或纯文本文件。
hint_fewer-levels = 请减少列表和引用的层数。
import-took = 已采用：{ $what }。
import-took_part = { $section ->
        [decks] 牌库“{ $name }”，共 { $kinds } 种卡牌
        [tokens] 指示物“{ $name }”
        [dice] 骰子“{ $name }”
        [boards] 版图“{ $name }”
       *[supplies] “{ $name }”，由玩家自备
    }
import-took_title = 已采用：名称“{ $name }”，语言 { $language }。
import-took_fact = 已采用：{ $key ->
        [players] 人数
        [minutes] 游戏时长（分钟）
        [age] 年龄
       *[credits] 设计者
    } { $value }。
import-took_print-table = 已采用：“{ $name }”在各人数下的数量。
import-assumed_title = 假定：文档没有标题，游戏暂名为“{ $name }”。
import-assumed_no-players = 假定：文档没有写人数，所有人数共用一份套件。
import-assumed_players = 假定：规则提到的人数是 { $players } 人，就以此为游戏人数。
import-assumed_one-back = 假定：所有卡牌要洗在一起，所以各牌库共用一种牌背。
import-assumed_most-players = 假定：文档没有写人数上限，暂定为 { $players } 人。
import-assumed_short-title = 假定：完整名称放不进规则书的页面，简称为“{ $name }”。
import-assumed_theme = 假定：主题“{ $theme }”适合这款游戏。
import-assumed_alike = 假定：文档没有进一步说明，{ $count } 张“{ $name }”全都相同。
import-assumed_shared = 假定：“{ $name }”的 { $total } 张，由没写张数的 { $kinds } 种卡牌平分。
import-assumed_single = 假定：“{ $name }”中没写张数的 { $kinds } 种卡牌各 1 张。
import-assumed_scaled = 假定：人数较少时，“{ $name }”的每种卡牌按比例减少。
import-assumed_gap = 假定：表格没有 { AND($counts) } 人的数量，沿用最接近的较多人数。
import-assumed_per-seat = 假定：每位玩家各有一个自己颜色的“{ $name }”。
import-assumed_symbols = 假定：图例没有地图上的{ AND(QUOTED($symbols)) }，直接以符号为名。
import-assumed_glyph = 假定：所有字体都没有{ AND(QUOTED($signs)) }，改印“{ $stand_in }”。
import-assumed_size = 假定：“{ $name }”的尺寸用 { $size }，文字才放得下。
import-assumed_flattened = 假定：这段内容放不进规则书，改排成普通段落。
import-assumed_erratum = 假定：写错的是总数，已列入勘误。{ $contradiction }
import-left_table = 保留为正文：表头为{ QUOTED($header) }的表格。
import-left_drawing = 保留为正文：一幅示意图，它不是带图例的格子地图。
import-left_figures = 保留为正文：{ QUOTED($names) }的数字，无法用作打印数量。
import-left_undescribed = 请自行制作：“{ $name }”。文档没有写上面要印什么。
import-left_picture = 未收入：一张图片。请把它放进 art/，再加到规则书里。
import-left_part = 保留为正文：“{ $name }”无法打印。{ $fault }
import-left_key = 未收入：“{ $key }”无法打印。{ $fault }
import-left_prose = 保留为正文：其余所有文字，都在规则书 { $file }。
import-unmended = 这个问题无法自动修正，“pnp check”会指出位置。{ $fault }

## What an imported game's files say

comment_imported =
    由 { $file } 转成，注释里的行号指的是该文档。规则书在 rules/。
    随意修改后，在这个文件夹运行 `pnp build`。`pnp check` 会找出错误。
comment_line = 第 { $line } 行
comment_seat = 玩家 { $number }
comment_errata = 勘误
comment_erratum = { $name }：原规则写的是 { $stated }，但{ $kind ->
        [boards] 地图上实际有
       *[decks] 卡牌加起来是
    } { $found }。
