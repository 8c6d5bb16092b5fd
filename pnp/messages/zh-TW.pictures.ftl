## Finished pictures

help_size = 試算表卡牌或成品圖的尺寸。預設：依圖片判斷。
help_picture-bleed = 成品圖本身含有的出血。預設：依圖片大小判斷。
noun_some-files = { QUOTED($files) }{ $more ->
        [0] {""}
       *[other] 和另外 { $more } 個檔案
    }
noun_picture-and-more = 「{ $path }」{ $more ->
        [0] {""}
       *[other] 和另外 { $more } 張
    }
noun_picture-copies = 「{ $path }」印 { $count } 張
noun_picture-back = 「{ $back }」是「{ $path }」的牌背
picture-deck = 已把 { $count } 張圖片當成卡牌{ $back ->
        [none] 。沒有名為「back」的圖片，所以沒有共用的牌背。
       *[other] ，並以「{ $back }」為共用的牌背。
    }
picture-names = 依檔名判斷：{ $readings }{ $more ->
        [0] 。
       *[other] ，另有 { $more } 項依此類推。
    }
    .hint = 如果不是這個意思，請更改檔名。「pnp list」會列出每張卡牌。
picture-names_not-back = 這些圖片會印成卡牌，而不是牌背：{ noun_some-files }。
    .hint = 共用的牌背請命名為 back.png。Fox.png 專用的牌背是同一個資料夾裡的「Fox back.png」。
picture-names_twins = 這些圖片名稱相同，會各印成一張卡牌：{ noun_some-files }。
picture-backs = 依檔名，{ QUOTED($files) }是同一個牌背。
    .hint = 請只留一張，或連同各自的卡牌分別放進子資料夾。
picture-skipped = 這些檔案不被視為圖片，不會印出：{ noun_some-files }。
picture-skipped_format = pnp 無法讀取這些檔案的格式，所以不會印出：{ noun_some-files }。
    .hint = 請分別匯出成 PNG 或 JPEG 檔。
empty-deck_pictures = 這個資料夾裡只有牌背，沒有卡牌的圖片。
    .hint = 請在旁邊為每張卡牌放一張圖片。
picture-size = { $basis ->
        [pixels] 依圖片的像素數
        [shape] 依圖片的長寬比
        [dpi] 依圖片標示的解析度
       *[nothing] 把圖片等比例放進撲克牌的大小
    }，卡牌尺寸定為 { $size } mm{ $preset ->
        [none] {""}
       *[other] （{ $preset }）
    }。
    .hint = 要用其他尺寸，請指定 --size，或在 game.yaml 裡設定牌庫的「size」。
picture-bleed_deck = 這些圖片被視為每邊含有 { $bleed } mm 的出血，這部分會落在裁切線外：{ noun_picture-and-more }。
    .hint = 想完整印出，請指定 --picture-bleed none，或在牌庫寫上「picture_bleed: none」。
picture-no-bleed = 這些圖片被視為沒有出血，需要時會鏡射邊緣來補上：{ noun_picture-and-more }。
    .hint = 如果有出血要裁掉，請像 --picture-bleed 3 這樣指定，或在牌庫寫上「picture_bleed: 3mm」。
picture-turned = 這些圖片已旋轉 90 度以配合卡牌：{ noun_some-files }。
picture-shape = 這些圖片的長寬比和 { $size } mm 的卡牌不同，會完整印出並在兩側留白：{ noun_some-files }。
    .hint = 請裁切圖片、改用其他的 --size 或 --picture-bleed，或讓它們自成一個牌庫，例如放進子資料夾。
finished-picture = 「{ $path }」看起來是一整張卡牌，卻會縮小印在圖框裡。
    .hint = 要印成品圖，請在牌庫寫上 `template: picture`，或新增「template」欄，每一列都填「picture」。
missing-key_picture = 「{ $card }」有一面使用 `template: picture`，卻沒有「art」。
    .hint = 請指定圖片，或改用其他範本。
bad-picture-bleed = 「{ $text }」不是有效的出血寬度。
    .hint = 請填 20 mm 以內的長度，例如 3mm 或 0.125in，或填 none。
unused-option_picture-bleed = 指定了圖片的出血，但這個牌庫沒有成品圖。
    .hint = 它只適用於使用內附 `template: picture` 的卡牌和牌背。
unused-option_size = 沒有任何牌庫使用 `template: picture`，所以 --size 和 --picture-bleed 沒有作用。
    .hint = 請在 game.yaml 裡設定牌庫的「size」。
unused-option_loaded = 「size」和「picture_bleed」無法改變已經載入的遊戲。
    .hint = 請把它們傳給 pnp.load()。
no-folder_pictures = 圖片資料夾裡沒有可以翻譯的文字。
    .hint = 請先把它建立成遊戲：pnp new FOLDER --from { $folder }
