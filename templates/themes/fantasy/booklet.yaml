# The cover is a tooled binding with a window in it.
format: 1

let:
  wash: paper(pale_color)
  hairline: mix(pale_color, darken(accent_color, 0.3), 0.7)

parts:
  cover:
    - {part: backdrop}
    - {rect: "{gilt_fill}", stroke: "{engraving_color}", inset: 9, flood: outline}
    - {part: night, inset: 10.4, clip: true}
    - {part: arch, inset: 10.4, height: width * 0.26}
    - {rect: none, stroke: "{engraving_color}", inset: 10.4}
    - column:
        - {part: cover_art, let: {trim_color: gilt_color, on_border: gilt_color}, grow: 1, height: 20}
        - {part: cover_title}
        - {part: facts, height: 17}
        - {text: "{game.about.credits}", if: game.about.credits, style: small, align: center, color: "{dark}", fill: "{cream}", radius: 1, padding: [1, 2]}
      inset: [23, 18, 24, 18]
      gap: 5

  cover_art:
    - {picture: "{emblem}", if: not is_round, tint: "{on_border}", inset: [height * 0.14, 0, 0, 0]}
    - group:
        - {part: brooch}
        - {picture: "{emblem}", tint: "{deep}", inset: 32%}
        - {part: crest, if: not emblem, let: {line: deep}, inset: 30%}
      if: is_round
      center_x: 50%
      center_y: 50%
      width: min(width, height, 92)
      height: min(width, height, 92)

  facts:
    - row:
        - group:
            - {part: cartouche, let: {line: trim_color}}
            - column:
                - {text: "{item[0]}", style: figure, size: 15, line_height: 1.1, max_lines: 1, align: center, color: "{deep}"}
                - {text: "{item[1]}", style: small, min_size: 6, max_lines: 1, align: center}
              inset: 1.6
              valign: middle
          repeat: "[f for f in [[game.player_range, labels.booklet_players], [game.about.age and '' + game.about.age + '+', labels.booklet_age], [game.about.minutes, labels.booklet_minutes]] if f[0]]"
          width: min(24, width / 3.4)
      align: center
      gap: 3

  back:
    - {part: back}
    - {part: corners, if: empty, let: {line: trim_color, reach: 30}, inset: 11}

  page:
    - {picture: themes/fantasy/corner.svg, repeat: 2, tint: "{hairline}", x: width - 15 if index else 5.5, y: 5.5, width: 9.5, height: 9.5, flip: "{'horizontal' if index else ''}"}
    - {part: page}

  section:
    - column:
        - {text: "{title}", style: heading, size: 17, min_size: 17, align: center}
        - {part: flourish, let: {line: "darken(accent_color, 0.25)"}, height: 2.2}
      gap: 0.3
