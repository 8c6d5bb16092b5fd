## A variant's changes to a board

unknown-route = 没有“{ $name }”这条路线。
    .hint = 路线的 id 由两端地点的 id 组成，例如“mill-pans”。新增的路线需要写“between”。
