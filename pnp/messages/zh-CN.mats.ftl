## Mats, score pads and dice

design_mat = 玩家面板“{ $id }”
design_pad = 计分表“{ $id }”
design_die = 骰子“{ $id }”
noun_area = 区域“{ $id }”
noun_item-of = “{ $key }”的条目
kind_entries = 列表、数字或范围
unknown-piece_aid = “{ $section }”下没有“{ $name }”。
unknown-piece_held = 找不到要放在这个区域的牌组或标记物“{ $name }”。
missing-key_rows = 计分表“{ $id }”没有任何一行。
    .hint = 请加上“rows: [金币, 土地, 总分]”，或用“rows: 10”生成十个带编号的行。
unknown-key_track-area = 有“track”的区域不能同时有“{ $key }”。
    .hint = 请分成两个区域。
unknown-key_holding-area = 有“holds”的区域，“{ $key }”由所放的配件决定。
    .hint = 请删除其中一个。
bad-length = “{ $key }”有 { NUMBER($found) } 个条目，但只能有 1 到 { $most } 个。
    .hint = 至少要有一个；太多的话，请分到两个配件上。
bad-size_die = 骰子的尺寸只有一个长度，即棱长。
    .hint = 请写成“size: 20mm”这样。
bad-size_contents = { $design }的尺寸太小，放不下上面的内容。
    .hint = 可以试试“size: { $size }”，或不写“size”。
oversize_die = 骰子“{ $name }”的展开图
    .hint = 缩小骰子的 `size`
bad-faces = 可打印的骰子有 4、6、8、12 或 20 面，不能是 { $found } 面。
    .hint = { $fits ->
        [0] 请增减骰面，“""”表示空白面。玩家自备的骰子请写在“supplies”下。
       *[other] 把每一面写 { $times } 次，就是 { $fits } 面骰。玩家自备的骰子请写在“supplies”下。
    }
listing_mats = 玩家面板
listing_pads = 计分表
listing_dice = 骰子
