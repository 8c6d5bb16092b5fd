format: 1

let:
  color_index: $seat.index if $seat else position(keys($dice), id)

parts:
  plate:
    - {path: none, d: "{face.plate}", stroke: "{trim_color}", stroke_width: 1.2, flood: true}
    - {part: plate}
