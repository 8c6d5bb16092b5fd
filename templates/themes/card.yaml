# A themed card. The bundled `card` sorts its fields; this places them.
format: 1

let:
  # One field is the whole deck's cost. It is in the corner, or under the name if any is too long.
  cost_ids: "[key for key in deck.$field_ids if lower(key) in cost_names]"
  cost_id: "[key for key in cost_ids if lower(key) in ['cost', 'price', 'mana', '費用', '费用', '花費', '花费']][0] or cost_ids[0]"
  cost: "[f for f in shown if f.id == cost_id][0]"
  long_costs: "[c for c in deck.cards if ems(c[cost_id]) > (3.9 if initial(c[cost_id]) else 7.3)] if cost_id else []"
  has_corner: cost_id and not long_costs
  rows: "[f for f in rows if f != cost]"
  type_value: type.value
  has_sign: has(sign_index)

  color_index: deck.index + sign_index
  accent: accent if color or $seat.color or has_sign else deck.back.color or accent
  cream: paper(paper_color)
  wash: paper(mix(cream, accent, 0.13))
  deep: readable(cream, readable(wash, accent))
  dark: readable(cream, readable(wash, text_color if contrast(wash, text_color) > 2.5 else none))
  hairline: mix(cream, deep, 0.35)

  # The room left to the frame. The foot's holds the deck's name and the mark.
  edge_top: 3.4
  edge_side: 3.6
  edge_foot: 7
  inner_width: width - 2 * edge_side
  heading_height: max(10.4 * unit, 8.4)
  corner_width: max(10.4 * unit, 8.8)
  # For a title font that is small or large for its size, and narrow or wide.
  title_scale: 1
  title_width: 1
  title: name
  details_share: 0.34
  is_short: ems(text) < 2.6 * inner_width / 3.3
  text_align: "'center' if is_short else 'left'"
  has_window: "(name or art) and (art or art_least > 7 or not has_details)"
  spare: spare - (5 if cost and not has_corner else 0)
  # The words need more than the card has at their usual size, so all else gives way.
  is_crowded: spare < -14
  art_least: "min(art_least, 5) if is_crowded else art_least"

  # Numbers stand in even columns, each over its label, if there is room for that.
  badge_most: "max(1, floor((inner_width - 3) / max(8.5 * unit, max([ems(f.label) for f in badges]) * 2.75 + 1.5)))"
  badge_rows: ceil(len(badges) / badge_most)
  badge_columns: ceil(len(badges) / max(1, badge_rows))
  stacks_badges: len(badges) > 1 and not (wide or second) and unit > 0.85 and badge_rows < (3 if ems(text) < 130 else 2)
  badge_lines: badge_rows * 1.35 if stacks_badges else badge_lines

styles:
  title: {line_height: 1.08, min_size: 5.5}
  body: {size: "max(8.5, 9 * unit)"}
  label: {size: 6, tracking: 0.05}
  figure: {font: title, color: "{dark}", align: center, valign: middle, line_height: 1, min_size: 5}
  # The box round the window, ribbon and details.
  panel: {fill: "{cream}", stroke: "{'none' if ink == 'full' else deep}", radius: corner_radius, clip: true}
  details: {gap: 0.6 if is_crowded else 1.5 * unit, padding: "[0.8, 1.2] if is_crowded else [1.8 * unit, 2.2 * unit]", valign: middle}
  footer: {style: label, tracking: 0.1, color: "{on_border}"}

parts:
  ground:
    - {rect: "{border}", bleed: true, flood: true}

  # Over everything.
  overlay: []

  heading:
    - row:
        - {part: cost, if: has_corner and cost, width: corner_width, height: heading_height}
        - {part: badge_of_group, if: has_sign and not has_corner, width: 4.6 * unit, height: 4.6 * unit}
        - {part: title, grow: 1}
        - {part: badge_of_group, if: has_sign and has_corner, width: 3.8 * unit, height: 3.8 * unit}
      gap: 1.8 * unit
      valign: middle

  badge_of_group:
    - {part: group_sign, let: {line: on_border}}

  title:
    - text: "{title}"
      style: title
      let:
        # The size at which the name would just fill one line.
        filling: "width * 2.75 / title_width / max(1, ems(title))"
        one_line: filling > 11 * unit and not second
      size: "title_scale * (15.5 * unit if one_line else clamp(filling * 1.7, 8.5, 12 * unit))"
      max_lines: 1 if one_line else 5

  cost_plate:
    - {part: cartouche, let: {line: deep}}

  cost:
    - {part: cost_plate}
    - column:
        - {text: "{cost.value}", style: figure, color: "{deep}", size: "(17 if ems(cost.value) < 1.3 else 11 if initial(cost.value) else 10 if ems(cost.value) < 5 else 8) * unit", bilingual: false}
        - {text: "{upper(cost.label)}", if: "ems(cost.label) * 2.5 < width and ems(cost.value) < (3.9 if initial(cost.value) else 2.5)", style: label, tracking: 0, align: center, line_height: 1.1, max_lines: 1, bilingual: false}
      inset: [0.3, 0.5]
      valign: middle

  cost_line:
    - {text: "**{cost.label}** {cost.value}", style: small, fill: "{wash}", padding: [0.7, 2.2 * unit]}

  window:
    - {part: scenery, clip: true}
    - {part: illustration, if: art}
    - {part: emblem, if: "not art and has_details and min(width, height) > 8"}
    - {part: headline, if: not art and not has_details}

  # Behind the picture.
  scenery:
    - {rect: "{wash}", flood: true}
    - {part: motif, let: {line: "mix(wash, accent, 0.14)"}, flood: true}

  # A scene fills the window if little of it is lost; an icon is shown whole.
  illustration:
    - picture: "{art}"
      let:
        ratio: aspect(art)
        misfit: max(ratio * height / width, width / height / ratio)
        photo: is_photo(art)
        fills: "misfit < 1.7 if photo else misfit < 1.35 and abs(ratio - 1) > 0.1"
      fit: "{'cover' if fills else 'contain'}"
      tint: "{deep}"
      inset: "0 if fills or photo else min(width, height) * 0.13"

  emblem:
    - group:
        - {part: roundel, let: {line: deep}}
        - {part: crest, let: {line: deep}, inset: 18%}
      let: {across: "min(width * 0.8, height * 0.8, 30)"}
      center_x: 50%
      center_y: 50%
      width: across
      height: across

  # A card that has only a name.
  headline:
    - group:
        - {part: cartouche, let: {line: deep}}
        - {text: "{title}", font: title, size: "title_scale * (54 if ems(name) < 2.1 and not second else 22) * unit", color: "{deep}", align: center, padding: [4 * unit, 2.2]}
      inset: 3 * unit
      center_y: 50%
      height: auto

  ribbon:
    - {text: "{upper(ribbon)}", style: label, size: 6.5, min_size: 5.5, tracking: 0.1, align: center, padding: ["0.6 if is_crowded else 1.4 * unit", 2, 0, 2]}

  details:
    - column:
        - {text: "{item.value}", repeat: subtitles, style: body, bold: true, color: "{deep}", align: "{text_align}"}
        - {text: "{text}", if: name or art, style: body, align: "{text_align}"}
        - {text: "{text}", if: not name and not art, font: title, size: 17 * unit * title_scale, color: "{dark}", align: "{text_align}"}
        - {text: "{item.value}", repeat: flavors, style: small, italic: true, color: "{deep}", align: "{text_align}"}
        - {row: {part: stat, repeat: badges, width: 100% / badge_columns - 0.01}, if: badges and stacks_badges, wrap: true, align: center}
        - {row: {part: badge, repeat: badges}, if: badges and not stacks_badges, wrap: true, gap: 0.8, align: "{text_align}"}
        - {column: {part: row, repeat: rows}, if: rows}
      style: details

  # A number over its label; `badge` has them side by side.
  stat:
    - column:
        - {line: "{hairline}", height: 0, stroke_width: 0.2}
        - {text: "{item.value}", style: figure, size: 13 * unit * title_scale, max_lines: 1, padding: [0.9, 0, 0, 0]}
        - {text: "{upper(item.label)}", style: label, align: center, max_lines: 1}
      padding: [0.3, 0.6]

  badge:
    - row:
        - {text: "{upper(item.label)}", style: label, tracking: 0, valign: middle, max_lines: 1}
        - {text: "{item.value}", style: figure, size: 10 * unit + 1, max_lines: 1}
      gap: 1
      padding: "[0.25, 0.9] if is_crowded else [0.6, 1.3]"
      fill: "{wash}"
      stroke: "{hairline}"
      stroke_width: 0.15
      radius: min(1.5, corner_radius)

  panel:
    - column:
        - {part: cost_line, if: cost and not has_corner}
        - {part: window, if: has_window and not (wide and has_details), grow: 1, height: art_least}
        - {part: ribbon, if: ribbon and not (wide and has_details)}
        - {part: details, if: has_details and not wide, height: details_share * height if has_window and not is_crowded else none, grow: 0.001}
        - row:
            - {part: window, if: (name or art) and art_width > 11, width: art_width}
            - column:
                - {part: ribbon, if: ribbon}
                - {part: details, grow: 1}
              grow: 1
          if: has_details and wide
          grow: 1

  # The right of the foot is the mark's.
  foot:
    - {text: "{upper(footer)}", let: {footer: "join([deck.name, $seat.name], ' · ')"}, if: "ems(footer) * 2.9 < width - 21 - edge_side", style: footer, max_lines: 1, bilingual: false, valign: middle, x: edge_side + 0.2, right: 20, bottom: 3.1, height: 3.1}

draw:
  - {part: ground}
  - column:
      - {part: heading, if: name or has_corner or has_sign, height: heading_height, grow: 0.0001 if second or ems(name) * 2.6 * unit * title_width > width - 26 * unit else 0}
      - {part: panel, style: panel, grow: 1}
    inset: [edge_top, edge_side, edge_foot, edge_side]
    gap: 1.4 * unit
  - {part: foot}
  - {part: overlay}
