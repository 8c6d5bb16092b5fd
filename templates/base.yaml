# What every template starts from.
format: 1

let:
  # How far the mark lies from the corner of a card.
  mark_right: 3
  mark_bottom: 3

parts:
  # The small print on copies that only some games use. On a token it is centred near the foot,
  # as low as a round or six-sided outline is still wide enough for it.
  mark:
    - column:
        - text: "{mark}"
          size: 6
          min_size: 4
          bold: true
          align: center
          line_height: 1.15
          max_lines: 2
          color: "#1c1c22"
          fill: white
          stroke: "#1c1c22"
          stroke_width: 0.15
          radius: 1.4
          padding: [0.2, 1]
          width: auto
      let:
        is_token: has($shape) and not $deck or $deck and (has($deck.shape) or mark_in_outline)
        # A card with a cut of its own may be any shape, so its mark keeps clear of a pointed foot.
        cut_as: $deck.shape or ('hex' if $deck else $shape)
        reach: min(width * 0.8, ems(mark) * 2.3 + 2.4)
        curve: height / 2 * (1 - sqrt(1 - reach * reach / width / width))
        rise: 1 + (curve if cut_as == 'round' else reach * height / width / 4 if cut_as == 'hex' else 0.3)
      x: 10% if is_token else 3
      right: 10% if is_token else mark_right
      bottom: rise if is_token else mark_bottom
      align: "{'center' if is_token else 'right'}"
      valign: bottom

draw: []
