## A variant's changes to a board

unknown-route = 沒有「{ $name }」這條路線。
    .hint = 路線的 id 由兩端地點的 id 組成，例如「mill-pans」。新增的路線要寫「between」。
