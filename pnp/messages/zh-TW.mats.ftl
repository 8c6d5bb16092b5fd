## Mats, score pads and dice

design_mat = 玩家圖板「{ $id }」
design_pad = 計分表「{ $id }」
design_die = 骰子「{ $id }」
noun_area = 區域「{ $id }」
noun_item-of = 「{ $key }」的項目
kind_entries = 清單、數字或範圍
unknown-piece_aid = 「{ $section }」底下沒有「{ $name }」。
unknown-piece_held = 找不到要放在這個區域的牌庫或指示物「{ $name }」。
missing-key_rows = 計分表「{ $id }」沒有任何一列。
    .hint = 請加上「rows: [金幣, 土地, 總分]」，或用「rows: 10」產生十個編號的列。
unknown-key_track-area = 有「track」的區域不能同時有「{ $key }」。
    .hint = 請分成兩個區域。
unknown-key_holding-area = 有「holds」的區域，「{ $key }」由所放的配件決定。
    .hint = 請刪除其中一個。
bad-length = 「{ $key }」有 { NUMBER($found) } 個項目，但只能有 1 到 { $most } 個。
    .hint = 至少要有一個；太多的話，請分到兩個配件上。
bad-size_die = 骰子的尺寸只有一個長度，也就是邊長。
    .hint = 請寫成「size: 20mm」這樣。
bad-size_contents = { $design }的尺寸太小，放不下上面的內容。
    .hint = 可以試試「size: { $size }」，或不寫「size」。
oversize_die = 骰子「{ $name }」的展開圖
    .hint = 縮小骰子的 `size`
bad-faces = 可列印的骰子有 4、6、8、12 或 20 面，不能是 { $found } 面。
    .hint = { $fits ->
        [0] 請增減骰面，「""」代表空白面。玩家自備的骰子請寫在「supplies」底下。
       *[other] 把每一面寫 { $times } 次，就是 { $fits } 面骰。玩家自備的骰子請寫在「supplies」底下。
    }
listing_mats = 玩家圖板
listing_pads = 計分表
listing_dice = 骰子
