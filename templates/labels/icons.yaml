# Printed only by a kit that shows one of the built-in icons.
format: 1
labels:
  icons_credit:
    en: "Icons from game-icons.net ({source}), made by {authors} and others.\nUsed under CC BY 3.0 ({licence}), and recoloured."
    zh-TW: "圖示來自 game-icons.net（{source}），作者為 {authors} 等人。\n依 CC BY 3.0 授權使用（{licence}），顏色經過修改。"
    zh-CN: "图标来自 game-icons.net（{source}），作者为 {authors} 等人。\n按 CC BY 3.0 许可使用（{licence}），颜色有改动。"
