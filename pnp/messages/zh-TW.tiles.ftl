## 板塊與雙面指示物

bad-size_hex = { $size } mm 不是尖角朝上的正六角形尺寸。
    .hint = 請填左右兩邊之間的寬度「size: { $width }mm」，高度就會是 { $height } mm。
bad-size_round = 圓形板塊的尺寸不能是 { $size } mm。
    .hint = 請填直徑：「size: { $width }mm」。
unknown-key_pawn-back = 立式棋子的兩面都是正面，所以沒有「{ $key }」。
    .hint = 請刪除它，或把指示物改成平放的形狀：round、square 或 hex。
design_tile = 板塊「{ $id }」
design_tile-back = 板塊「{ $id }」的背面
design_token-back = 指示物「{ $id }」的背面
oversize_tile = 牌庫「{ $deck }」的板塊{ $folded ->
        [true] 連同對摺的背面
       *[false] {""}
    }
    .hint = 把板塊縮小{ $bleeds ->
        [true] ，或減少 --bleed
       *[false] {""}
    }{ $folded ->
        [true] ，或改用 --layout duplex
       *[false] {""}
    }
oversize_folded-token = 指示物「{ $name }」連同對摺的背面
    .hint = 把指示物縮小，或改用 --layout duplex
backs-left-out = { $file } 只有正面，雙面配件的背面不會印出來。
    .hint = 印表機只能印單面時，用 --layout fold 就能做出兩面。
