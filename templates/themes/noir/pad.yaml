format: 1

let:
  accent: color or $seat.color or '#857c68'
  deep: readable('white', accent) if color or $seat.color else dark

styles:
  title: {size: 16 if is_chinese else 21, tracking: 0.05, line_height: 1, color: "{readable('white', color or $seat.color or accent_color)}"}
  heading: {size: 9 if is_chinese else 11, tracking: 0.03, line_height: 1}
  subtitle: {font: "{typed_font}"}
