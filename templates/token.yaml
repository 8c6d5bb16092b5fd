# A round, square or six-sided token. Beside art, the text and then the name appear as far as there is room.
format: 1

let:
  accent: color or palette(id)
  cream: "paper(mix('#fffcf5', tone(accent, 0.9), 0.5))"
  deep: readable(cream, darken(accent, 0.25))
  side: min(width, height)
  rim: clamp(side * 0.085, 1.2, 3)
  # The box inside the rim that words can use.
  share: "0.9 if $shape == 'square' else 0.78 if $shape == 'round' else 0.74"
  room_x: (width - 2 * rim) * share * (0.86 if $shape == 'hex' else 1)
  top: (height - (height - 2 * rim) * share * (1 if $shape == 'square' or not art else 0.92 if $shape == 'round' else 0.86)) / 2
  # A marked copy leaves its foot to the mark.
  foot: "max(top, (4.3 if $shape == 'square' else 4.6 if $shape == 'round' else 5.3) + (ems(mark) > 3) * side * 0.1) if mark else top"
  room_y: height - top - foot
  # Without colour, only its name tells one player's token from another's.
  name: $seat.name if $seat and ink == 'mono' and not $seat.art else name
  name_lines: ceil(ems(name) * 2.3 / room_x)
  text_lines: ceil(ems(text) * 2.5 / room_x)
  # A picture shrinks further for a text than for a name.
  lines: (room_y - ((3.5 if has_text else max(4.5, room_y * 0.45)) if art else 0)) / 2.8
  has_text: text and (not art or text_lines <= (height - 2 * top - 3.5) / 2.6)
  has_name: "name and (not art and not text or name != id and name_lines + (text_lines if has_text else 0) <= lines)"
  is_figure: ems(text) < 2.2

parts:
  outline:
    - {ellipse: "{paint}", if: $shape == 'round', style: outline}
    - {polygon: "{paint}", if: $shape == 'hex', style: outline, width: "min(width, height * 0.866) if square else width", center_x: 50%}
    - {rect: "{paint}", if: $shape != 'round' and $shape != 'hex', style: outline, radius: 0 if is_cut else rim * 0.7}

styles:
  outline: {stroke: "{line}", stroke_width: "0.25 if ink == 'full' else 0.6", cut: is_cut}

draw:
  - {rect: "{accent}", bleed: true, flood: true}
  - {part: outline, let: {paint: none, line: none, is_cut: true, square: width == height}}
  - {part: outline, let: {paint: cream, line: deep, is_cut: false, square: width == height}, inset: rim}
  - column:
      - {picture: "{art}", icon_tint: "{deep}", if: art, grow: 1, height: "clamp(room_y - 2.4 * text_lines, 0, 3) if has_text else 0"}
      - {text: "{name}", if: has_name, font: title, size: "clamp(side * 0.33, 6, 11) if art or has_text else side * (1.3 if ems(name) < 1.7 else 0.55)", min_size: 5, color: "{deep}", align: center, optional: true}
      - {text: "{text}", if: has_text and is_figure, font: title, size: "max(6, side * (0.45 if art else 0.95 if has_name else 1.2))", min_size: 5, line_height: 1, color: "#1d1b20", align: center, optional: true}
      - {text: "{text}", if: has_text and not is_figure, size: "clamp(side * 0.28, 6, 9) if has_name or art else max(6, side * 0.45)", min_size: 5, line_height: 1.15, color: "#1d1b20", align: center, optional: true}
    center_x: 50%
    y: top
    width: room_x
    height: room_y
    gap: 0.2
    valign: middle
