## One-sided printers, cutting machines and print shops

help_one-sided = 給只能印單面的印表機：整套配件與規則書都印單面。
help_guides = 裁切線的樣式。預設：marks（角線）。
help_cut-files = 加上切割機用的 SVG 輪廓與定位標記。
help_calibrate_one-sided = 搭配 --save：這台印表機只能印單面。
bad-guides = 沒有「{ $value }」這種裁切線樣式。
conflicting-options_one-sided = --layout { $layout } 會印雙面，不能和 --one-sided 一起使用。
    .hint = 請去掉其中一個；卡牌需要兩面時，可改用 --layout fold。
conflicting-options_cut-files = --layout { $layout } 沒有地方放定位標記，不能和 --cut-files 一起使用。
    .hint = 請去掉其中一個。印表機只能印單面時，可用 --one-sided。
conflicting-options_combined = --layout single 的卡牌頁面和紙張大小不同，不能和 --combined 一起使用。
    .hint = 請去掉 --combined，把各個檔案分別交給印刷店。
conflicting-options_marks-margin = --cut-files 的定位標記會落在 { $margin } mm 的邊界裡。
    .hint = 請把 --margin 設為 { $most } 以下。
conflicting-options_marks-paper = { $paper } 紙太小，放不下 --cut-files 的定位標記。
    .hint = 請使用長寬都至少 { $least } mm 的紙。
conflicting-options_calibrate = 測試頁是雙面的，--one-sided 只能在儲存印表機時使用。
    .hint = 請加上 --save NAME，或去掉 --one-sided。
cut-by-hand = { $file } 沒有切割檔，因為有配件放不進 { $paper } 紙的定位標記之間。
    .hint = 請手工裁切，或改用較大的紙。
backs-left-out_deck = 牌庫「{ $deck }」的卡牌共用同一個牌背，--one-sided 不會印出牌背和上面的文字。
    .hint = 玩家需要看這些文字時，請加上 --layout fold。
