## A variant's changes to a board

unknown-route = 沒有「{ $name }」這條路線。
    .hint = 路線的 id 由兩端地點的 id 組成，例如「mill-pans」。新增的路線要寫「between」。

## Dice

small-words = 骰子「{ $id }」上的文字會印得非常小。
    .hint = 請縮短文字、改用圖案，或替骰子設定「size: { $size }mm」。

## Exporting mats and pads

export-size_aid = pnp 不知道印刷廠對「{ $id }」的尺寸要求，因此加上與撲克牌相同的出血。
    .hint = 請把「size」設成印刷廠提供的圖板或計分表尺寸，再拿檔案比對印刷廠的範本。
