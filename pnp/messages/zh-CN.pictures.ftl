## Finished pictures

help_size = 表格卡牌或成品图的尺寸。默认：根据图片判断。
help_picture-bleed = 成品图自带的出血。默认：根据图片大小判断。
noun_some-files = { QUOTED($files) }{ $more ->
        [0] {""}
       *[other] 及另外 { $more } 个文件
    }
noun_picture-and-more = “{ $path }”{ $more ->
        [0] {""}
       *[other] 及另外 { $more } 张
    }
noun_picture-copies = “{ $path }”打印 { $count } 张
noun_picture-back = “{ $back }”是“{ $path }”的牌背
picture-deck = 已将 { $count } 张图片作为卡牌{ $back ->
        [none] 。没有名为“back”的图片，因此没有通用牌背。
       *[other] ，并将“{ $back }”作为通用牌背。
    }
picture-names = 根据文件名：{ $readings }{ $more ->
        [0] 。
       *[other] ，另有 { $more } 项以此类推。
    }
    .hint = 如果不是这个意思，请重命名文件。“pnp list”可列出每张卡牌。
picture-names_not-back = 以下图片将作为卡牌打印，而不是牌背：{ noun_some-files }。
    .hint = 通用牌背请命名为 back.png。Fox.png 专用的牌背是同一文件夹中的“Fox back.png”。
picture-names_twins = 以下图片名称相同，将各打印成一张卡牌：{ noun_some-files }。
picture-backs = 根据文件名，{ QUOTED($files) }是同一个牌背。
    .hint = 请只保留一张，或连同各自的卡牌分别放入子文件夹。
picture-skipped = 以下文件未被识别为图片，不会打印：{ noun_some-files }。
picture-skipped_format = pnp 无法读取以下文件的格式，因此不会打印：{ noun_some-files }。
    .hint = 请分别导出为 PNG 或 JPEG 文件。
empty-deck_pictures = 此文件夹中只有牌背，没有卡牌图片。
    .hint = 请在旁边为每张卡牌放一张图片。
picture-size = { $basis ->
        [pixels] 根据图片的像素数
        [shape] 根据图片的比例
        [dpi] 根据图片标注的分辨率
       *[nothing] 将图片等比缩放到扑克牌大小以内
    }，卡牌尺寸定为 { $size } mm{ $preset ->
        [none] {""}
       *[other] （{ $preset }）
    }。
    .hint = 如需其他尺寸，请指定 --size，或在 game.yaml 中填写牌组的“size”。
picture-bleed_deck = 以下图片按四周各含 { $bleed } mm 出血处理，出血部分位于裁切线之外：{ noun_picture-and-more }。
    .hint = 要打印整张图，请指定 --picture-bleed none，或在牌组中写上“picture_bleed: none”。
picture-no-bleed = 以下图片按不含出血处理，需要时会镜像边缘来补足：{ noun_picture-and-more }。
    .hint = 如果有出血需要裁掉，请像 --picture-bleed 3 这样指定，或在牌组中写上“picture_bleed: 3mm”。
picture-turned = 以下图片已旋转 90 度以适应卡牌：{ noun_some-files }。
picture-shape = 以下图片与 { $size } mm 卡牌的比例不同，将完整打印并在两侧留白：{ noun_some-files }。
    .hint = 请裁剪图片、改用其他 --size 或 --picture-bleed，或让它们单独成为一个牌组，如放入子文件夹。
finished-picture = “{ $path }”看起来是一整张卡牌，但会缩小后印在图框里。
    .hint = 要打印成品图，请在牌组中写上 `template: picture`，或添加“template”列，每行都填“picture”。
missing-key_picture = “{ $card }”有一面使用了 `template: picture`，但没有“art”。
    .hint = 请指定图片，或改用其他模板。
bad-picture-bleed = “{ $text }”不是有效的出血宽度。
    .hint = 请填写 20 mm 以内的长度，如 3mm 或 0.125in，或填写 none。
unused-option_picture-bleed = 指定了图片的出血，但此牌组没有成品图。
    .hint = 它仅对使用自带 `template: picture` 的卡牌和牌背有效。
unused-option_size = 没有牌组使用 `template: picture`，因此 --size 和 --picture-bleed 不起作用。
    .hint = 请在 game.yaml 中填写牌组的“size”。
unused-option_loaded = “size”和“picture_bleed”无法改变已加载的游戏。
    .hint = 请把它们传给 pnp.load()。
no-folder_pictures = 图片文件夹中没有可翻译的文本。
    .hint = 请先用它新建游戏：pnp new FOLDER --from { $folder }
