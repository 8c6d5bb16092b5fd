format: 1

let:
  color_index: $seat.index if $seat else position(keys($tokens), id)

draw:
  - {part: draw}
  - {part: beading, if: not mark, let: {line: trim_color, form: $shape}, center_x: 50%, center_y: 50%, height: height - rim * 1.4, width: "(min(width, height * 0.866) if $shape == 'hex' and width == height else width) - rim * (1.2 if $shape == 'hex' else 1.4)"}
