# A case file under a slatted light: a ticket, a poster title, a clipped photograph and an index card.
format: 1

let:
  border: night_color
  edge_top: 3.3
  edge_side: 3.3 if is_crowded else max(3.5, 4.2 * unit)
  edge_foot: 6.8 if is_crowded else 7.4
  inner_width: width - 8.4 * unit
  corner_width: max(9.6 * unit, 8.8)
  heading_height: max(9.6 * unit, 8.4) if is_crowded else max(11.4 * unit, 9.4)
  title_scale: 1.15 if is_chinese else 1.5
  title_width: 1.2 if is_chinese else 1.1
  details_share: 0.29
  has_window: has_window or name and not wide and spare > 0
  wash: paper(mix(cream, dark, 0.07))
  dark: readable(cream, text_color if contrast(cream, text_color) > 2.5 else none)
  hairline: mix(cream, dark, 0.4)
  # The card's colour as a ground for words, and the words on it.
  ticket_color: "accent if contrast(accent, 'black') > 6 else readable('#f6f0e2', accent)"
  on_ticket: "deep if ink != 'full' else shadow_color if contrast(accent, 'black') > 6 else '#f6f0e2'"
  rim_color: "deep if ink != 'full' else on_border if contrast(accent, border) < 1.7 else 'none'"
  # The typewriter is wide, so it is for decks whose words all leave room.
  longest_text: max([ems(c.text) for c in deck.cards])
  is_typed: "typed_font != 'body' and longest_text < width * height / 55 and spare > 4"
  words_font: "typed_font if is_typed else 'body'"
  # Ornament reads these and not the card's own words, so that many cards share one drawing of it.
  scene_index: floor(random(id) * 6)
  scene_name: "['lamp', 'towers', 'office', 'door', 'bridge', 'car'][scene_index]"
  scene_focus: "[0.48, 0.34, 0.5, 0.39, 0.46, 0.62][scene_index]"
  is_split: not not (wide and has_details)
  has_cost_line: not (has_corner or not cost)
  is_cutout: is_emoji(art) or is_icon(art)
  # The tab lies over the print, unless that would hide a photograph or a caption.
  print_foot: 1.2 if is_crowded or not ribbon else 0 if not has_details else 1.2 if is_photo(art) else -1.5
  ruling_height: 0.3 if is_crowded or ink != 'full' else 1.5 * unit
  print_margin: 0.6 if is_crowded else 1.3 * unit

styles:
  title: {line_height: 1.1 if is_chinese or second else 0.92, tracking: 0.04 if is_chinese else 0.025, padding: [0, 0.4], color: "{on_border if ink == 'full' else dark}"}
  body: {font: "{words_font}", size: "max(8.5, (9 if is_typed else 9.3) * unit)", line_height: "1.4 if is_chinese else 1.08 if is_crowded else 1.18", tracking: -0.03 if is_typed else -0.015 if is_crowded else 0}
  small: {font: "{words_font}", line_height: 1.35 if is_chinese else 1.12, tracking: -0.03 if is_typed else 0}
  label: {font: "{typed_font}", size: 6.5, tracking: -0.02, bold: not is_chinese}
  panel: {fill: none, stroke: none, clip: false}
  details: {gap: 0.5 if is_crowded else 1.1 * unit, padding: "[0.7, 1.1] if is_crowded else [1.4 * unit, 2.3 * unit, 1.6 * unit, 2.3 * unit]", style: paper_edge, fill: "{cream}"}
  footer: {tracking: 0.08, color: "{on_border if ink == 'full' else dark}"}
  askew: {inset: "[0.8, 1.8, 0.8, 0.2] if is_split else [1.6 if has_cost_line else 0.5, 0.7, print_foot, 0.7]", rotate: 0 if is_crowded else -1.5}
  clip: {right: 4 * unit, y: -1.3, width: 3.6 * unit, height: 10.8 * unit, rotate: 8}
  paper_edge: {stroke: "{'none' if ink == 'full' else dark}", stroke_width: 0.2}

parts:
  ground:
    - {rect: "{border}", bleed: true, flood: true}
    - {part: blinds, let: {line: "lighten(border, 0.3 if contrast(border, 'black') > 8.5 else 0.085 if contrast(border, 'black') < 2.2 else 0.02)"}, inset: -6}

  # A ticket, with a bite out of each corner and perforated ends.
  cost_plate:
    - path: "{paper(ticket_color)}"
      d: "M1.1 0H{width - 1.1}a1.1 1.1 0 0 0 1.1 1.1V{height - 1.1}a1.1 1.1 0 0 0-1.1 1.1H1.1a1.1 1.1 0 0 0-1.1-1.1V1.1a1.1 1.1 0 0 0 1.1-1.1Z"
      stroke: "{rim_color}"
    - {path: none, d: "M1.8 0H{width - 1.7}M1.8 {height}H{width - 1.7}", stroke: "{border}", stroke_width: 0.7, dash: [0.4, "(width - 6) / 5"], if: "rim_color == 'none'"}

  cost:
    - {part: cost_plate}
    - {rect: "{bone_color}", if: "not initial(cost.value)", inset: [1.1, 0.5]}
    - column:
        - {text: "{cost.value}", style: figure, color: "{on_ticket if initial(cost.value) else shadow_color}", line_height: 0.9, size: "((21 if initial(cost.value) else 16) if ems(cost.value) < 1.5 else 13 if initial(cost.value) else 10 if ems(cost.value) < 5 else 8) * unit", bilingual: false}
        - {text: "{upper(cost.label)}", if: "ems(cost.label) * 2.5 < width and ems(cost.value) < 3.9 and initial(cost.value)", style: label, size: 6, color: "{on_ticket}", align: center, line_height: 1, max_lines: 1, bilingual: false}
      inset: [0.8, 0.5, 0.6, 0.5]
      valign: middle

  badge_of_group:
    - {rect: "{paper(ticket_color)}", stroke: "{rim_color}", inset: -9%, radius: 0.4}
    - {part: group_sign, let: {line: on_ticket}, inset: 7%}

  cost_line:
    - {text: "**{cost.label}** {cost.value}", style: small, color: "{on_ticket}", fill: "{paper(ticket_color)}", stroke: "{rim_color}", padding: [0.7, 2.2 * unit]}

  panel:
    - column:
        - {part: cost_line, if: cost and not has_corner}
        - {part: window, if: art and not is_split, grow: 1, height: art_least}
        - {part: emblem, if: not art and has_window and has_details and not wide, grow: 1, height: art_least}
        - {part: headline, if: not art and has_window and not has_details, grow: 1}
        - {part: ribbon, if: ribbon and not is_split}
        - {part: ruling, if: has_details and not wide, height: ruling_height}
        - {part: details, if: has_details and not wide, height: details_share * height if has_window and not is_crowded else none, grow: 0.001}
        - {part: skyline, if: not (name or art or wide) and has_details and spare > 38, height: width / 4.4}
        - row:
            - {part: window, if: art and art_width > 11, width: art_width}
            - {part: emblem, if: name and not art and art_width > 11, width: art_width}
            - column:
                - {part: ribbon, if: ribbon}
                - {part: ruling, height: ruling_height}
                - {part: details, grow: 1}
              grow: 1
          if: is_split
          grow: 1

  # A print, a little askew. A cut-out stands against the moon; other pictures may be dark, so they get a lit wall.
  window:
    - group:
        - {rect: "{bone_color}", style: paper_edge}
        - {part: scenery, inset: print_margin, if: is_cutout, clip: true}
        - {picture: themes/noir/blinds.svg, tint: "{mix(bone_color, accent, 0.16)}", fit: cover, inset: print_margin, if: not is_cutout, flood: true}
        - {part: illustration, let: {deep: shadow_color}, inset: print_margin, if: not is_cutout}
        - {picture: "{art}", if: is_cutout, tint: "{shadow_color}", center_x: 50%, center_y: 48.1%, width: "(min(width, height) - 2 * print_margin) * 0.62", height: "(min(width, height) - 2 * print_margin) * 0.62"}
      style: askew
    - {picture: themes/noir/clip.svg, if: height > 18 * unit and not has_cost_line, style: clip}

  # In place of art, a still from the film.
  emblem:
    - group:
        - {rect: "{bone_color}", style: paper_edge}
        - {part: print, inset: print_margin, clip: true}
      style: askew
    - {picture: themes/noir/clip.svg, if: height > 18 * unit and not has_cost_line, style: clip}

  print:
    - {part: scene, if: height > width / 3.3}
    - {part: panorama, if: height <= width / 3.3}

  # For a print too shallow for a scene.
  panorama:
    - {part: sky}
    - {ellipse: "{bone_color}", style: paper_edge, center_x: 74%, center_y: 58%, width: height * 0.8, height: height * 0.8}
    - {part: roofs, right: 50%}
    - {part: roofs, x: 50%, flip: horizontal}

  scenery:
    - {part: moonlit}

  # A card that has only a name has it as the print's caption.
  headline:
    - column:
        - {part: print, grow: 1, height: 0, clip: true}
        - text: "{title}"
          font: title
          size: "title_scale * (30 if ems(name) < 2.1 and not second else 11 if ems(name) > 18 else 15 if second or ems(name) > 10 else 22) * unit"
          line_height: 1.1 if is_chinese or second else 0.92
          tracking: 0.03
          color: "{shadow_color}"
          align: center
          padding: [2 * unit, 1, 0.2, 1]
      style: [askew, paper_edge]
      fill: "{bone_color}"
      padding: print_margin
    - {picture: themes/noir/clip.svg, if: not has_cost_line, style: clip}

  # The index card's tab.
  ribbon:
    - row:
        - text: "{upper(ribbon)}"
          style: label
          size: 6.5 if is_crowded else max(6.5, 7.5 * unit)
          min_size: 5.5
          tracking: 0.06
          line_height: 1.15
          color: "{on_ticket}"
          fill: "{paper(ticket_color)}"
          stroke: "{rim_color}"
          stroke_width: 0.2
          padding: "[0.2, 1.1] if is_crowded else [0.75 * unit, 2.3 * unit]"
          width: auto

  # The head of the index card.
  ruling:
    - {rect: "{cream}", bottom: -0.2, flood: true}
    - {rect: "{ticket_color}", height: 0.3 if is_crowded or ink != 'full' else 0.8 * unit}
    - {line: "{deep}", if: not is_crowded and ink == 'full', stroke_width: 0.15, y: 1.35 * unit, height: 0}

  # Under the words of a card that has nothing else.
  skyline:
    - {rect: "{cream}", y: -0.2}
    - {path: none, d: "M0 -.3V{height}H{width}V-.3", style: paper_edge}
    - {group: {part: roofs, let: {far_color: "accent if ink == 'full' else deep"}, y: width / 16, height: height}, clip: true}

  # The boxes of a form.
  stat:
    - column:
        - column:
            - {text: "{item.value}", style: figure, size: 16 * unit, line_height: 0.95, max_lines: 1}
            - {text: "{upper(item.label)}", style: label, line_height: 1.1, align: center, max_lines: 1}
          padding: [0.7, 0.2, 0.3, 0.2]
      stroke: "{hairline}"
      stroke_width: 0.2
