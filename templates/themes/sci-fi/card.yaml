# A lit name bar and a hexagonal cost cell, over a viewport with a rail of readouts and a plate for the words.
format: 1

let:
  is_painted: false
  # One metal for the whole deck; only the lights change.
  hull_color: "mix('#0b111d', tone(main_color, 0.3), 0.16)"
  # Words lie on plain paper, never on a wash.
  deep: readable(cream, accent)
  dark: readable(cream, text_color if contrast(cream, text_color) > 2.5 else none)
  edge_top: 3.2
  edge_side: 3.3 if is_crowded else max(3.5, 4 * unit)
  inner_width: width - 8 * unit
  edge_foot: 7 if is_crowded else 7.6
  heading_height: max(10.4 * unit, 8.4) if is_crowded else max(11.4 * unit, 9)
  corner_width: max(12.6 * unit, 10)
  title: upper(name)
  title_width: 1.12
  title_scale: 0.88
  details_share: 0.27
  text_align: "'left'"
  metal_color: paper(hull_color)
  bar_color: "accent if contrast(accent, hull_color) > 2 else mix(accent, glow_color, 0.45)"
  on_bar: "readable(bar_color) if ink == 'full' else dark"
  dim_color: mix(metal_color, glow_color, 0.5)
  has_pale_paper: contrast(cream, 'black') > 9
  chamfer: 1.4 if is_crowded else 3 * unit
  bar_margin: 0.3 if is_crowded or second else 1.1 * unit
  cost_room: corner_width if has_corner and cost else 0
  title_start: cost_room + 4.6 - edge_side if cost_room else 2.6 * unit
  title_end: (11 if has_sign else 3.4) * unit

  # Numbers run down the side of the viewport if it is tall enough for them.
  rail_room: height - 28 * unit - (4.3 if ribbon else 0) - (paragraphs + row_lines * 3.8) * (2 if second else 1)
  rail_width: "max([10 * unit] + [max(ems(upper(f.label)) * 2.15, ems(f.value) * 4) + 3.4 for f in badges])"
  has_rail: badges and name and not (wide or second) and unit > 0.8 and rail_room > max(10, len(badges) * 6.6) and rail_width < width * 0.3
  has_words: text or subtitles or flavors or rows or badges and not has_rail
  has_window: has_rail or has_window or not wide and (spare > 2 if name else ems(text) * (2 if second else 1) < 0.7 * inner_width)
  art_least: max(10, len(badges) * 6.6) if has_rail else art_least
  is_crowded: (is_crowded or height < 50 and spare < (8 if art and not wide else -4)) and not has_rail
  art_width: 0 if is_crowded and not art else min(art_width, 11.5) if is_crowded else art_width
  is_sign: is_icon(art) or is_emoji(art)
  is_beside: wide and has_details
  # A card has the same view in every language.
  view_number: floor(random(list($names)[0] or id) * 8)

styles:
  title: {color: "{on_bar}", line_height: 1.05, tracking: 0.05 if is_chinese else 0.01}
  body: {size: "max(8.5, 9.4 * unit)", line_height: "1.4 if is_chinese else 1.1 if is_crowded else 1.22"}
  label: {bold: not is_chinese, size: 6.5 if is_chinese else 6}
  details: {gap: 0.5 if is_crowded else 1.2 * unit, padding: "[0.7, 1.1] if is_crowded else [2 * unit, 2.4 * unit, 2.2 * unit, 3 * unit]"}
  footer: {font: title, color: "{readable(paper(plate_color), glow_color)}", tracking: 0.14}
  under_window: {height: details_share * height if has_window and not is_crowded else none, grow: 0.001}
  panel: {fill: none, stroke: none, clip: false}

parts:
  ground:
    - {rect: "{hull_color}", bleed: true, flood: true}
    - {picture: themes/sci-fi/armour.svg, tint: "{plate_color}", fit: stretch, inset: [0, -3.5], flood: true}
    - {path: "{paper(plate_color)}", stroke: "{dim_color}", stroke_width: 0.2, d: "M-4 {height - 6.6}H{width - 21}l11 11H-4Z", flood: true}
    - {path: none, if: ink != 'full', stroke: "{dim_color}", stroke_width: 0.2, d: "M{edge_side} {height - 6.6}H{width - 21}l3.3 3.3H{width - edge_side}"}
    - {picture: themes/sci-fi/stripes.svg, tint: "{signal_color}", x: width - 19, y: height - 6.2, width: 8.9, height: 1.8}

  heading:
    - {part: heading_ground}
    - {part: cost, if: cost_room, x: 3 - edge_side, width: corner_width, height: heading_height}
    - {part: hatching, if: not name, inset: [heading_height * 0.36, 13 * unit, heading_height * 0.36, cost_room + 3]}
    - {part: title, x: title_start, right: title_end, y: bar_margin + 0.4, bottom: bar_margin + 0.3}

  heading_ground:
    - {part: name_bar, inset: [bar_margin, 0, bar_margin, cost_room / 2]}
    - {part: badge_of_group, if: has_sign, right: 1.7 * unit, center_y: 50%, width: 4.4 * unit, height: 4.4 * unit}

  name_bar:
    - {path: "{plate_color}", if: has_sign, flood: true, d: "M{width - 9.4 * unit} 0H{width - 1.6}l1.6 1.6V{height}H{width - 7 * unit}l{-2.4 * unit} {-2.4 * unit}Z"}
    - path: "{bar_color if ink == 'full' else 'none'}"
      let: {end: width - 10.2 * unit if has_sign else width - 2.4 * unit}
      stroke: "{'none' if ink == 'full' else deep}"
      stroke_width: 0.35
      d: "M0 1.6L1.6 0H{end}V{height - 2.1 * unit}l{2.1 * unit} {2.1 * unit}H0Z"

  hatching:
    - {path: "{on_bar}", repeat: 3, d: "M0 0h1.2l{height / 2} {height / 2}l{-height / 2} {height / 2}H0l{height / 2} {-height / 2}Z", x: index * 2.2}
    - {line: "{on_bar}", x: 9, center_y: 50%, height: 0, stroke_width: 1, dash: [0.2, 0.8]}

  badge_of_group:
    - {part: group_sign, let: {line: glow_color}}

  cost_plate:
    - {path: "{paper(hull_color)}", stroke: "{paper(hull_color)}", stroke_width: 1.7, view: [20, 20], d: "M4.6 0H15.4L20 10L15.4 20H4.6L0 10Z", inset: 0.2}
    - {path: none, stroke: "{glow_color}", stroke_width: 0.55, view: [20, 20], d: "M4.6 0H15.4L20 10L15.4 20H4.6L0 10Z", inset: 0.3}
    - {path: none, stroke: "{signal_color}", stroke_width: 0.25, view: [20, 20], d: "M3.9 5.6L1.9 10L3.1 12.6M16.1 5.6L18.1 10L16.9 12.6", inset: 0.3, if: short_cost}

  cost:
    - group:
        - {part: cost_plate}
        - column:
            - {text: "{cost.value}", style: figure, color: "{lit_color}", line_height: 0.9 if short_cost else 1.1, size: "(16.5 if short_cost else 10 if initial(cost.value) else 9.5 if ems(cost.value) < 5 else 7.5) * unit", bilingual: false}
            - {text: "{upper(cost.label)}", if: "ems(cost.label) * 2.7 < width and ems(cost.value) < (3.9 if initial(cost.value) else 2.5)", style: label, size: 6 if is_chinese else 5.25, color: "{glow_color}", align: center, line_height: 1, max_lines: 1, bilingual: false}
          inset: [0.8, 1.3]
          valign: middle
      let: {short_cost: ems(cost.value) < 1.3}

  panel:
    - column:
        - {part: cost_line, if: cost and not has_corner}
        - {part: window, if: has_window and not (has_rail or is_beside), grow: 1, height: art_least}
        - {part: rail_and_window, if: has_rail, grow: 1, height: art_least}
        - {part: words, if: has_words and not (wide or ribbon), style: under_window}
        - {part: plate, if: ribbon and has_words and not wide, style: under_window}
        - {part: ribbon, if: ribbon and not has_words}
        - row:
            - {part: window, if: (name or art) and art_width > 11, width: art_width}
            - {part: plate, grow: 1}
          if: is_beside
          gap: 1.2
          grow: 1
      gap: 1.1 * unit

  cost_line:
    - {text: "**{cost.label}** {cost.value}", style: small, color: "{lit_color}", fill: "{paper(plate_color)}", stroke: "{dim_color}", stroke_width: 0.2, padding: [0.7, 2.2 * unit]}

  # The words, under a tab that holds the type.
  plate:
    - {column: [{part: ribbon, if: ribbon}, {part: words, grow: 1}]}

  words:
    - {part: screen}
    - {part: details, if: not has_rail}
    - {part: details, if: has_rail, let: {badges: "[]"}}

  rail_and_window:
    - {part: rail, width: rail_width}
    - {part: window, x: rail_width + 1}

  screen:
    - {path: "{cream}", stroke: "{dim_color}", stroke_width: 0.2, d: "M0 0H{width}V{height - chamfer}L{width - chamfer} {height}H0Z"}
    - {path: "{bar_color if ink == 'full' else deep}", if: not is_crowded, d: "M-.1 -.1H{unit}V{height * 0.45}L-.1 {height * 0.45 + unit}Z"}
    - {path: "{glow_color}", d: "M{width} {height}h{0.8 - chamfer}L{width} {height + 0.8 - chamfer}Z"}

  ribbon:
    - row:
        - group:
            - {path: "{bar_color if ink == 'full' else deep}", flood: outline, d: "M-.1 0H{width - 3}L{width} {height}H-.1Z"}
            - {text: "{upper(ribbon)}", style: label, font: title, color: "{on_bar}", size: 7.25 if is_chinese and not second else 6.75, min_size: 5.5, tracking: 0.1, line_height: 1.1, padding: ["0.4 if is_crowded else 0.75", 3.4, "0.3 if is_crowded else 0.6", 1.1 if is_crowded else 3 * unit]}
          width: "min(width - 1, max(width * 0.4, ems(upper(ribbon)) * (6.5 if second else 3) + 8))"
        - {group: {part: scale}, grow: 1}

  scale:
    - {line: "{dim_color}", if: width > 4, x: 1, bottom: 1.3, height: 0, stroke_width: 0.8, dash: [0.2, 0.8]}
    - {line: "{glow_color}", if: width > 4, x: 1, bottom: 1.7, height: 0, stroke_width: 1.6, dash: [0.2, 4.8]}

  rail:
    - group:
        - {part: readout, repeat: badges, y: index * pitch, height: pitch - 0.6}
        - {part: gauge, if: height - len(badges) * pitch > 4, y: len(badges) * pitch}
      let: {pitch: "min(11 * unit, (height + 0.6) / len(badges))"}

  # It fills what the numbers leave of the rail.
  gauge:
    - {path: none, stroke: "{dim_color}", stroke_width: 0.2, d: "M.1 0V{height - 2.1}l2 2H{width}"}
    - {line: "{plate_color}", x: 50% + 0.6, width: 0, y: 0.4, bottom: 1.4, stroke_width: width - 3.2, dash: [0.9, 0.6], flood: true}
    - {line: "{dim_color}", x: 0.7, width: 0, y: 0.7, bottom: 2.2, stroke_width: 1.2, dash: [0.2, 1.3]}

  readout:
    - {part: readout_cell}
    - column:
        - {text: "{item.value}", style: figure, color: "{lit_color}", size: "min(16 * unit, height * 1.7)", line_height: 0.92, max_lines: 1}
        - {text: "{upper(item.label)}", style: label, color: "{on_plate}", size: 6 if is_chinese else 5.5, tracking: 0.03, line_height: 1, align: center, max_lines: 1}
      inset: [0.3, 0.6, 0.2, 1.1]
      valign: middle

  readout_cell:
    - {path: "{paper(plate_color)}", stroke: "{'none' if ink == 'full' else hairline}", d: "M0 0H{width - 1.4}l1.4 1.4V{height}H0Z"}
    - {rect: "{glow_color}", width: 0.6}

  stat:
    - {column: {part: readout, height: 7.6 * unit}, padding: 0.3}

  badge:
    - row:
        - {text: "{upper(item.label)}", style: label, color: "{on_plate}", size: 6.25 if is_chinese else 5.5, tracking: 0.02, valign: middle, max_lines: 1}
        - {text: "{item.value}", style: figure, color: "{lit_color}", size: 9 * unit + 1, max_lines: 1}
      gap: 0.9
      padding: "[0.3, 0.8] if is_crowded else [0.7, 1.3]"
      fill: "{paper(plate_color)}"
      stroke: "{'none' if ink == 'full' else hairline}"

  window:
    - {part: scenery, if: art}
    - {part: vista, if: not art and has_details}
    - {part: illustration, if: art and not is_sign}
    - {picture: "{art}", if: is_sign, tint: "{lighten(glow_color, 0.6) if ink == 'full' else deep}", inset: "min(width, height) * (0.205 if min(width, height) > 18 else 0.12)"}
    - {part: headline, if: not art and not has_details}
    - {part: port}

  # An icon glows on the stars. Any other picture may be dark, so it is lit from behind.
  scenery:
    - {part: starfield, if: is_sign, clip: true}
    - {part: scanner, if: not is_sign}

  starfield:
    - {picture: themes/sci-fi/stars.svg, tint: "{glow_color}", fit: cover, flood: true}
    - {line: "{dim_color}", center_y: 50%, height: 0, inset: [0, 2.5], stroke_width: 0.8, dash: [0.2, 1.1]}
    - group:
        - {ellipse: "{paper(hull_color)}", inset: 3%}
        - {picture: themes/sci-fi/reticle.svg, tint: "{glow_color}"}
        - {ellipse: "{gradient(90, tone(accent, 0.95), tone(accent, 0.76)) if is_emoji(art) else gradient(90, hull_color, mix(hull_color, glow_color, 0.3))}", inset: 11%, flood: true}
      let: {across: "min(width, height) * (0.96 if min(width, height) > 18 else 1.25)"}
      center_x: 50%
      center_y: 50%
      width: across
      height: across

  scanner:
    # Drawings are tinted to suit the paper, so their ground follows it.
    - {rect: "{tone(accent, 0.88) if has_pale_paper else mix(cream, glow_color, 0.3)}", flood: true}
    - {line: "{tone(accent, 0.78) if has_pale_paper else mix(cream, glow_color, 0.42)}", center_y: 50%, height: 0, stroke_width: height, dash: [0.12, 3.88], flood: true}
    - {line: "{tone(accent, 0.78) if has_pale_paper else mix(cream, glow_color, 0.42)}", center_x: 50%, width: 0, stroke_width: width, dash: [0.12, 3.88], flood: true}

  # The viewport's frame. The hull covers its corners.
  port:
    - group:
        - {path: "{paper(hull_color)}", d: "M-.2 -.2H{cut + 0.2}L-.2 {cut + 0.2}ZM{width + 0.2} {height + 0.2}H{width * 0.6 - 0.2}l{step + 0.2} {-step - 0.2}H{width - step}l{step + 0.2} {-step - 0.2}Z"}
        - {path: none, stroke: "{glow_color}", stroke_width: 0.3, d: "M{cut} 0H{width}V{height - 2 * step}l{-step} {step}H{width * 0.6 + step}l{-step} {step}H0V{cut}Z"}
        - {picture: themes/sci-fi/bracket.svg, tint: "{glow_color}", width: cut * 2.8, height: cut * 2.8}
        - {path: none, if: height > 14, stroke: "{signal_color}", stroke_width: 0.3, d: "M{width - 4.4} 1.4h3v3M4.4 {height - 1.4}h-3v-3"}
        - {line: "{dim_color}", x: width * 0.6 + step + 1, right: step, bottom: step * 0.3, height: 0, stroke_width: step * 0.45, dash: [1.6, 0.6]}
      let: {cut: "min(3.4 * unit, height / 5)", step: cut / 2}

  # A card that has only a name.
  headline:
    - column:
        - {part: vista, if: height > 24, grow: 1}
        - group:
            - {part: callsign}
            - {text: "{title}", font: title, size: "(40 if ems(name) < 2.1 and not second else 21) * unit", line_height: 1.05, color: "{lit_color}", align: center, valign: middle, padding: [margin, 2.4, margin + 0.8, 2.4]}
          let: {margin: "min(4.6 * unit, height * 0.1)"}
          grow: 0 if height > 24 else 1

  callsign:
    - {rect: "{gradient(90, mix(hull_color, glow_color, 0.3), hull_color)}", flood: true}
    - {path: "{glow_color}", d: "M0 -.15H{width * 0.3}l.8 -.7H{width * 0.7 - 0.8}l.8 .7H{width}v.3H{width * 0.7}l-.8 .7H{width * 0.3 + 0.8}l-.8 -.7H0Z"}
