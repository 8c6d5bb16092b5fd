format: 1
labels:
  cell_cover:
    en: Cover for {cell}
    zh-TW: "{cell}格蓋片"
    zh-CN: "{cell}格盖片"
