format: 1

let:
  color_index: deck.index + sign_index
  accent: accent if color or $seat.color or has(sign_index) else deck.back.color or accent
  wash: paper(mix(cream, tone(accent, 0.85), 0.4))
  pattern: motif_art
  pattern_color: mix(wash, tone(accent, 0.82), 0.55)

styles:
  banner: {radius: "min(corner_radius, 1.2 * unit)"}

parts:
  studs:
    - {part: beading, if: not has(sign_index), let: {line: trim_color}, inset: ["rim * 0.7 * (1.1547 if form == 'hex' else 1)", rim * 0.7]}
    # A sign on each side shows whichever way the tile lies.
    - group: {part: group_sign, let: {line: on_border}, center_x: rim * 0.52, center_y: 50%, width: rim * 0.66, height: rim * 0.66}
      repeat: "[] if not has(sign_index) else range(0, 6) if form != 'square' else range(0, 4) if width == height else [0, 2]"
      rotate: item * (90 if form == 'square' else 60)
  halo:
    - {part: roundel, let: {line: keyline}, flood: true}
  ornament:
    - {part: flourish, let: {line: deep}}
