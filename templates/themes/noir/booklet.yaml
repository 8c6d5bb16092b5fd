# The cover is the film's poster.
format: 1

let:
  wash: paper(pale_color)
  hairline: mix(pale_color, dark, 0.35)

styles:
  heading: {tracking: 0.04}
  table_head: {fill: "{paper(dark)}", stroke: "{dark}"}

parts:
  cover:
    - {part: backdrop}
    - {part: edging, let: {line: on_border}, inset: 7.5}
    - column:
        - {part: cover_title}
        - {part: cover_art, grow: 1, height: 20}
        - {part: facts, height: 15}
        - {text: "{game.about.credits}", if: game.about.credits, style: small, align: center, color: "{on_border}"}
      inset: [15, 13, 13, 13]
      gap: 5

  cover_title:
    - column:
        - {text: "{title}", font: title, size: "42 if is_chinese else 68 if ems(title) < 16 else 46", min_size: 14, max_lines: 3, line_height: 1.15 if is_chinese else 0.92, tracking: 0.03, align: center, color: "{on_border}"}
        - {part: flourish, let: {line: trim_color}, width: 70, height: 3}
        - {text: "{variant_title}", if: variant_title, font: title, size: 18, tracking: 0.05, align: center, color: "{on_border}"}
        - {text: "{game.about.tagline}", if: game.about.tagline, font: "{typed_font}", size: 11.5, align: center, color: "{on_border}"}
      gap: 2.5
      align: center

  cover_art:
    - {part: poster}

  facts:
    - row:
        - group:
            - {part: cartouche, let: {line: trim_color}}
            - column:
                - {text: "{item[0]}", font: title, size: 18, line_height: 0.95, max_lines: 1, align: center, color: "{dark}"}
                - {text: "{upper(item[1])}", font: "{typed_font}", size: 7.5, min_size: 5, bold: true, line_height: 1.1, max_lines: 1, align: center, color: "{deep}"}
              inset: 1.6
              valign: middle
          repeat: "[f for f in [[game.player_range, labels.booklet_players], [game.about.age and '' + game.about.age + '+', labels.booklet_age], [game.about.minutes, labels.booklet_minutes]] if f[0]]"
          width: min(27, width / 3.4)
      align: center
      gap: 3

  back:
    - {part: backdrop}
    - {rect: white, stroke: "{trim_color}", stroke_width: 0.5, inset: 8.5, if: not empty}
    - {part: edging, if: empty, let: {line: on_border}, inset: 7.5}
    - column:
        - {part: sunburst, let: {sign: none}, width: 64, height: 64}
        - {text: "{game.name}", font: title, size: 24, min_size: 9, tracking: 0.06, align: center, color: "{on_border}"}
      if: empty
      inset: 20
      align: center
      valign: middle
      gap: 4

  section:
    - column:
        - {text: "{title}", style: heading, size: 16 if is_chinese else 22, min_size: 16, line_height: 1.2 if is_chinese else 1, color: "{dark}"}
        - group:
            - {line: "{dark}", stroke_width: 0.3, y: 0.15, height: 0}
            - {path: "{accent}", d: "M0 0H20l-1.5 1.5H0ZM21.2 0h2l-1.5 1.5h-2ZM24.4 0h1.3l-1.5 1.5h-1.3Z"}
          height: 1.6
      gap: 0.4

  topic:
    - {text: "{title}", style: heading, size: 11.5 if is_chinese else 14, min_size: 11.5}

  # A typed note.
  callout:
    - {text: "{text}", style: body, font: "{typed_font}", fill: "{wash}", stroke: "{hairline}", padding: [2.2, 3, 2.2, 4.4]}
    - {rect: "{accent}", width: 1.2}
