# A finished card or back: its art is the whole face.
format: 1

draw:
  # A back is turned the other way, so that both sides of a landscape card have one top edge.
  - picture: "{art}"
    fit: finished
    trim: $deck.picture_bleed
    align: "{'left' if has($id) else 'right'}"
  # A token's outline.
  - {ellipse: none, cut: true, if: $shape == 'round'}
  - {polygon: none, cut: true, if: $shape == 'hex', width: "min(width, height * 0.866) if width == height else width", center_x: 50%}
