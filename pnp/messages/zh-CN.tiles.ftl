## 板块与双面标记物

bad-size_hex = { $size } mm 不是尖角朝上的正六边形尺寸。
    .hint = 请填写左右两边之间的宽度“size: { $width }mm”，高度即为 { $height } mm。
bad-size_round = 圆形板块的尺寸不能是 { $size } mm。
    .hint = 请填写直径：“size: { $width }mm”。
unknown-key_pawn-back = 立式棋子的两面都是正面，所以没有“{ $key }”。
    .hint = 请删除它，或把标记物改成平放的形状：round、square 或 hex。
design_tile = 板块“{ $id }”
design_tile-back = 板块“{ $id }”的背面
design_token-back = 标记物“{ $id }”的背面
oversize_tile = 牌堆“{ $deck }”的板块{ $folded ->
        [true] 连同对折的背面
       *[false] {""}
    }
    .hint = 把板块缩小{ $bleeds ->
        [true] ，或减少 --bleed
       *[false] {""}
    }{ $folded ->
        [true] ，或改用 --layout duplex
       *[false] {""}
    }
oversize_folded-token = 标记物“{ $name }”连同对折的背面
    .hint = 把标记物缩小，或改用 --layout duplex
backs-left-out = { $file } 只有正面，双面配件的背面不会打印。
    .hint = 打印机只能打单面时，用 --layout fold 即可做出两面。
