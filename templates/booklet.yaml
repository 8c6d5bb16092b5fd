# The look of a rule booklet. docs/booklets.md says what each part is given.
format: 1

let:
  accent: game.about.color or palette(0)
  deep: readable('white', darken(accent, 0.15))
  wash: paper(lighten(accent, 0.91))
  hairline: lighten(deep, 0.65)
  dark: "#22222a"
  chinese: "'zh' in language"
  emblem: game.about.art or [c.art for c in list(decks)[0].cards if c.art][0]
  # A variant's booklet has that variant's figures throughout, so its cover must say so.
  variant_title: "game.variant and labels.booklet_variant + ('：' if chinese else ': ') + variants[game.variant].name"

  margin_side: 13
  margin_top: 14
  margin_bottom: 17
  paragraph_gap: 2
  block_gap: 3
  section_gap: 7
  topic_gap: 4
  indent: 6
  component_columns: 4
  supply_columns: 1
  card_columns: 2
  terrain_columns: 2

styles:
  body:
    size: 9
    min_size: 9
    line_height: 1.55 if chinese else 1.36
    color: "{dark}"
    align: "{'justify' if chinese else 'left'}"
  small: {size: 8, min_size: 8, color: "{dark}"}
  heading: {font: title, color: "{deep}"}
  table_cell: {size: 8.5, color: "{dark}", stroke: "{hairline}"}
  table_stripe: {style: table_cell, fill: "{wash}"}
  table_head: {size: 8.5, bold: true, color: "{readable(paper(deep), 'white' if ink == 'full' else deep)}", fill: "{paper(deep)}", stroke: "{deep}"}

parts:
  # Whole pages.
  cover:
    - {rect: "{gradient(90, accent, darken(accent, 0.35))}", bleed: true, flood: true}
    - {picture: art/rays.svg, tint: white, opacity: 0.1, fit: cover, flood: true}
    - {rect: none, stroke: "{readable(paper(deep), 'white' if ink == 'full' else deep)}", stroke_width: 0.5, inset: 9, radius: 4}
    - column:
        - {text: "{title}", font: title, size: 40, min_size: 14, max_lines: 3, align: center, color: "{light}"}
        - {text: "{variant_title}", if: variant_title, font: title, size: 16, align: center, color: "{light}"}
        - {text: "{game.about.tagline}", if: game.about.tagline, size: 12, align: center, color: "{light}"}
        - {picture: "{emblem}", icon_tint: "{light}", grow: 1, height: 20, inset: "[0, 18 if is_emoji(emblem) or is_icon(emblem) else 0]"}
        - {part: facts, height: 15}
        - {text: "{game.about.credits}", if: game.about.credits, style: small, align: center, color: "{light if contrast(foot, light) >= 3 else readable(foot, 'white')}"}
      let:
        light: readable(paper(accent), 'white' if ink == 'full' else deep)
        # The ground is darker down there.
        foot: paper(darken(accent, 0.3))
      inset: [24, 16, 16, 16]
      gap: 6
  facts:
    - row:
        - column:
            - {text: "{item[0]}", font: title, size: 15, max_lines: 1, align: center, color: "{deep}"}
            - {text: "{item[1]}", style: small, min_size: 6, max_lines: 1, align: center}
          repeat: "[f for f in [[game.player_range, labels.booklet_players], [game.about.age and '' + game.about.age + '+', labels.booklet_age], [game.about.minutes, labels.booklet_minutes]] if f[0]]"
          width: min(28, width / 3.4)
          fill: white
          stroke: "{deep}"
          radius: 2.5
          valign: middle
      align: center
      gap: 3
  page:
    - part: folio
  folio:
    - {line: "{hairline}", x: margin_side, right: margin_side, bottom: 13.5, height: 0}
    - {text: "{page}", style: heading, size: 10, x: margin_side, right: margin_side, bottom: 7.5, height: 5.5, valign: middle, align: "{'right' if mod(page, 2) else 'left'}"}
    - {text: "{game.name}", style: small, min_size: 6, max_lines: 1, x: margin_side + 12, right: margin_side + 12, bottom: 7.5, height: 5.5, valign: middle, align: center, color: "{deep}"}
  scores:
    - part: page
    - column:
        - {part: section, let: {title: labels.booklet_scores}}
        - group:
            - {text: "{labels.booklet_date}", style: small, bold: true, x: 2, width: 22%, height: 7, valign: middle}
            - {text: "{labels.booklet_who_played}", style: small, bold: true, x: 25% + 2, width: 42%, height: 7, valign: middle}
            - {text: "{labels.booklet_winner}", style: small, bold: true, x: 72% + 2, right: 1, height: 7, valign: middle}
            - {line: "{hairline}", repeat: "[0.25, 0.72]", x: width * item, width: 0, height: 7 + floor((height - 7) / 10) * 10}
            - {line: "{hairline if index else deep}", repeat: floor((height - 7) / 10) + 1, y: 7 + index * 10, height: 0}
          grow: 1
      inset: "[margin_top, margin_side, margin_bottom, margin_side]"
      gap: 3
  notes:
    - part: page
    - column:
        - {part: section, let: {title: labels.booklet_notes}}
        - group:
            - {line: "{hairline}", repeat: floor(height / 8), y: 8 + index * 8, height: 0}
          grow: 1
      inset: "[margin_top, margin_side, margin_bottom, margin_side]"
  back:
    - {rect: "{accent}", bleed: true, flood: true}
    - {rect: white, stroke: "{deep}", stroke_width: 0.5, inset: 8.5, radius: 4, if: not empty or ink != 'full'}
    - column:
        - {picture: "{emblem}", icon_tint: "{readable(paper(accent), 'white' if ink == 'full' else deep)}", height: 28, if: emblem}
        - {text: "{game.name}", font: title, size: 18, min_size: 9, align: center, color: "{readable(paper(accent), 'white' if ink == 'full' else deep)}"}
      if: empty
      inset: 20
      valign: middle
      gap: 4

  # Blocks, as tall as their text needs.
  section:
    - column:
        - {text: "{title}", style: heading, size: 17, min_size: 17}
        - {rect: "{accent}", height: 0.8, radius: 0.4}
      gap: 0.8
  topic:
    - {text: "{title}", style: heading, size: 11.5, min_size: 11.5}
  marker:
    - {ellipse: "{accent}", if: not number, x: 1.5, center_y: 50%, width: 1.5, height: 1.5}
    - {ellipse: "{deep}", if: number, center_y: 50%, width: 4.2, height: 4.2}
    - {text: "{number}", if: number, font: title, size: 8, color: white, align: center, valign: middle, max_lines: 1, center_y: 50%, width: 4.2, height: 4.2}
  divider:
    - column:
        - {rect: "{hairline}", height: 0.25}
  callout:
    - {text: "{text}", style: body, fill: "{wash}", stroke: "{hairline}", radius: 2, padding: [2.2, 3]}
  caption:
    - {text: "{text}", style: small, align: center}
  contents:
    - column:
        - {text: "{labels.booklet_contents}", style: heading, size: 11.5}
        - row:
            - column:
                - row:
                    - {text: "{item.page}", style: heading, size: 9, width: 5, align: right}
                    - {text: "{item.title}", style: small, size: 8.5, grow: 1}
                  repeat: "[sections[n] for n in range(side * half, min(len(sections), (side + 1) * half))]"
                  gap: 2.5
                  valign: middle
              repeat: 2
              as: side
              grow: 1
              gap: 0.8
          let: {half: ceil(len(sections) / 2)}
          gap: 4
      fill: "{wash}"
      stroke: "{hairline}"
      radius: 2
      padding: 3
      gap: 1.5
  variant:
    - column:
        - row:
            - {text: "{variant.name}", style: heading, size: 11.5, grow: 1}
            - {text: "{labels.booklet_players}{'：' if chinese else ': '}{variant.players}", if: variant.players, style: small, bold: true, color: "{deep}", width: auto}
          valign: middle
        - {text: "{variant.text}", style: body, if: variant.text}
      fill: "{wash}"
      stroke: "{hairline}"
      radius: 2
      padding: [2, 3]
      gap: 0.8
  step:
    - row:
        - {group: [{part: marker, let: {number: step.number}, height: 4.4}], width: indent - 2, height: 4.4}
        - {text: "{step.text}", style: body, grow: 1}
        - {piece: figure, if: figure, width: figure_width, height: figure_height}
      gap: 2

  # Tiles, set in as many columns as NAME_columns says.
  component:
    - column:
        - group:
            - {piece: back, if: back and kind == 'tokens', inset: [3, 0], x: 51%}
            - {piece: back, if: back and kind != 'tokens', x: 22%, y: 1, bottom: 1, rotate: 7, radius: 1, stroke: "{hairline}"}
            - {piece: front, right: (51% if kind == 'tokens' else 22%) if back else 0, inset: "0 if kind != 'tokens' else [3, 0] if back else 3", radius: 1 if kind == 'decks' else 0, stroke: "{hairline if kind != 'tokens' else 'none'}"}
          height: 22
        - {text: "**{name}** ×{count}", if: width >= 25, style: small, align: center}
        - {text: "**{name}**\n×{count}", if: width < 25, style: small, align: center}
        - {text: "{note}", if: note, style: small, align: center, color: "{deep}"}
      gap: 0.8
  supply:
    - row:
        - {picture: "{supply.art}", icon_tint: "{deep}", if: supply.art, width: 9, height: 9}
        - column:
            - {text: "**{supply.name}**{' ×' + count if count else ''}", style: body}
            - {text: "{supply.text}", if: supply.text, style: small}
          grow: 1
      valign: middle
      gap: 2.5
  card:
    - row:
        - {piece: front, width: 20, height: 20 * deck.height / deck.width, radius: 1, stroke: "{hairline}"}
        - column:
            - {text: "{card.name} ×{count}", style: heading, size: 10, min_size: 10}
            - {text: "{card.text}", if: card.text, style: small}
            - {text: "{'**' + item.label + '** ' if item.label else ''}{item.value}", repeat: fields, style: small}
          grow: 1
          gap: 0.6
      gap: 2.2
  terrain:
    - row:
        - {piece: cell, width: 15, height: 15, radius: 1, stroke: "{hairline}"}
        - column:
            - {text: "{terrain.name} ×{count}", style: heading, size: 10, min_size: 10}
            - {text: "{terrain.text}", if: terrain.text, style: small}
          grow: 1
          gap: 0.4
      valign: middle
      gap: 2.2
