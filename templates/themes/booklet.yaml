format: 1

let:
  wash: paper(mix(pale_color, tone(accent, 0.88), 0.3))
  is_round: not emblem or not is_photo(emblem) and abs(aspect(emblem) - 1) < 0.1

parts:
  cover:
    - {part: backdrop}
    - {part: edging, let: {line: trim_color}, inset: 9}
    - column:
        - {part: cover_title}
        - {part: cover_art, grow: 1, height: 20}
        - {part: facts, height: 15}
        - {text: "{game.about.credits}", if: game.about.credits, style: small, align: center, color: "{on_border}"}
      inset: [22, 16, 16, 16]
      gap: 7
  cover_title:
    - {part: cartouche, let: {line: trim_color}}
    - column:
        - {text: "{title}", font: title, size: 36, min_size: 14, max_lines: 3, align: center, color: "{deep}"}
        - {part: flourish, let: {line: deep}, if: variant_title or game.about.tagline, width: 40, height: 2.6}
        - {text: "{variant_title}", if: variant_title, font: title, size: 16, align: center, color: "{deep}"}
        - {text: "{game.about.tagline}", if: game.about.tagline, size: 11.5, align: center, color: "{dark}"}
      padding: [8, 6]
      gap: 3
      align: center
  cover_art:
    - {picture: "{emblem}", if: not is_round, tint: "{on_border}"}
    - group:
        - {part: roundel, let: {line: trim_color}}
        - {picture: "{emblem}", tint: "{deep}", inset: 22%}
        - {part: crest, if: not emblem, let: {line: deep}, inset: 18%}
      if: is_round
      center_x: 50%
      center_y: 50%
      width: min(width, height, 68)
      height: min(width, height, 68)
  back:
    - {part: backdrop}
    - {rect: white, stroke: "{trim_color}", stroke_width: 0.5, inset: 8.5, radius: corner_radius, if: not empty or ink != 'full'}
    - column:
        - {part: cover_art, height: 34}
        - {text: "{game.name}", font: title, size: 18, min_size: 9, align: center, color: "{on_border}"}
      if: empty
      inset: 20
      valign: middle
      gap: 4
  section:
    - column:
        - {text: "{title}", style: heading, size: 17, min_size: 17}
        - {part: flourish, let: {line: deep}, height: 2.2}
      gap: 0.3
