format: 1

let:
  color_index: $seat.index if $seat else position(keys($tokens), id)

parts:
  side:
    - {part: motif, let: {line: motif_color}, clip: true, flood: true}
    - {part: side}
