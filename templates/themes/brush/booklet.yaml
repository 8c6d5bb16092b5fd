# A thread-bound book: four stitches down the spine, and a title slip pasted on the cover.
format: 1

let:
  scene: "'peaks'"
  wash: paper(pale_color)
  # A short Chinese title is written downwards.
  is_upright: "not variant_title and ems(title) < 9 and not [c for c in letters(title) if ems(c) != 1 or not initial(c)]"

styles:
  on_cover: {color: "{on_border}", align: center}

parts:
  stitches:
    - {line: "{trim_color}", x: 11, width: 0, inset: [-4, 0], stroke_width: 0.55}
    - group:
        - {line: "{trim_color}", y: 50%, height: 0, x: -4, right: 1, stroke_width: 0.55}
        - {ellipse: "{darken(border, 0.6)}", stroke: "{trim_color}", right: 0.1, width: 1.8}
      repeat: "[0.09, 0.37, 0.63, 0.91]"
      center_y: height * item
      width: 12
      height: 1.8

  cover:
    - {part: backdrop}
    - {part: stitches}
    - column:
        - {part: cover_title, if: not is_upright}
        - row:
            - {part: upright_title, if: is_upright, width: 25, height: "min(height, ems(title) * 17 + 28)"}
            - {part: cover_art, grow: 1}
          grow: 1
          height: 20
          gap: 5
        - {text: "{game.about.tagline}", if: is_upright and game.about.tagline, style: on_cover, size: 12}
        - {part: facts, height: 16}
        - {text: "{game.about.credits}", if: game.about.credits, style: [small, on_cover]}
      inset: [18, 12, 16, 22]
      gap: 7

  upright_title:
    - {part: cartouche}
    - {text: "{join(letters(title), '\n')}", font: title, size: 42, line_height: 1, color: "{dark}", align: center, valign: middle, inset: [5, 2, 14, 2]}
    - {picture: themes/brush/seal.svg, tint: "{seal_color}", center_x: 50%, bottom: 5, width: 7.5, height: 7.5}
    - {picture: themes/brush/crest.svg, tint: "{cream}", center_x: 50%, bottom: 5.8, width: 6, height: 6}

  cover_art:
    - {part: cover_art, if: game.about.art}
    - {part: moon_gate, if: not game.about.art, center_x: 50%, center_y: 50%, width: "min(width, height, 104)", height: "min(width, height, 104)"}

  facts:
    - row:
        - group:
            - {part: cartouche}
            - column:
                - {text: "{item[0]}", size: 14, bold: true, line_height: 1.1, max_lines: 1, align: center, color: "{seal_color}"}
                - {text: "{item[1]}", style: small, min_size: 6, max_lines: 1, align: center}
              inset: 2
              valign: middle
          repeat: "[f for f in [[game.player_range, labels.booklet_players], [game.about.age and '' + game.about.age + '+', labels.booklet_age], [game.about.minutes, labels.booklet_minutes]] if f[0]]"
          width: min(27, width / 3.4)
      align: center
      gap: 3

  back:
    - {part: back}
    - {part: stitches, if: empty, flip: horizontal}

  page:
    - {part: washes, let: {strength: 0.45, scene: "'gorge'", cream: "'white'"}, x: margin_side, width: 34, bottom: 5, height: 10.5, if: "mod(page, 2)", flood: true}
    - {part: washes, let: {strength: 0.45, scene: "'temple'", cream: "'white'"}, right: margin_side, width: 34, bottom: 5, height: 10.5, if: "not mod(page, 2)", flood: true}
    - {line: "{deep}", repeat: 2, inset: [0, margin_side], y: 8 + index * 0.8, height: 0, stroke_width: 0.5 - index * 0.38}
    - {part: folio}

  folio:
    - group:
        - {picture: themes/brush/seal.svg, tint: "{seal_color}"}
        - {text: "{page}", size: 9, bold: true, color: white, align: center, valign: middle, max_lines: 1}
      x: width - margin_side - 6 if mod(page, 2) else margin_side
      bottom: 7
      width: 6
      height: 6
    - {text: "{game.name}", style: small, min_size: 6, max_lines: 1, inset: [0, margin_side + 12], bottom: 7.2, height: 5.5, valign: middle, align: center, color: "{deep}"}

  section:
    - column:
        - {text: "{title}", style: heading, size: 17, min_size: 17, color: "{dark}"}
        - {part: flourish, let: {line: seal_color}, height: 2, width: 60%}
