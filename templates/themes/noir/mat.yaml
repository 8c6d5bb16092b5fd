format: 1

styles:
  title: {size: 20 if is_chinese else 26, tracking: 0.04, line_height: 1}
  heading: {size: 11 if is_chinese else 13, tracking: 0.04, line_height: 1}

parts:
  area:
    - {part: area, let: {hue: "area.color or '#857c68'", wash: "wash if area.color else paper(mix(cream, dark, 0.07))"}}
