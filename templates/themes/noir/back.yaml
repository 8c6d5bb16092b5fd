format: 1

let:
  border: "darken(border, 0.45) if color and contrast(border, 'black') < 8.5 else border"
  motif_color: "motif_color if contrast(border, 'black') > 1.5 else mix(border, accent, 0.42)"

styles:
  title: {size: "max(10, (15 if is_chinese else 21) * unit)", tracking: 0.08, line_height: 1.1 if is_chinese else 0.95, color: "{dark}"}

parts:
  medallion:
    - {part: sunburst, let: {sign: art}, inset: -3%}
  content:
    - {part: content, let: {across: "min(across * 1.42, height - 11 - words)"}}
