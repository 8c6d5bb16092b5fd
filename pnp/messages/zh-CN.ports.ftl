## A variant's changes to a board

unknown-route = 没有“{ $name }”这条路线。
    .hint = 路线的 id 由两端地点的 id 组成，例如“mill-pans”。新增的路线需要写“between”。

## Dice

small-words = 骰子“{ $id }”上的文字会印得非常小。
    .hint = 请缩短文字、改用图案，或为骰子设置“size: { $size }mm”。

## Exporting mats and pads

export-size_aid = pnp 不知道印厂对“{ $id }”的尺寸要求，因此加上与扑克牌相同的出血。
    .hint = 请把“size”设为印厂提供的面板或计分表尺寸，再用文件对照印厂的模板。
