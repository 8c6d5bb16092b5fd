# A gem and a banner over a gilt frame, which holds an arched window and a leaf of parchment.
format: 1

let:
  edge_top: 3.2
  inner_width: width - 9.2 * unit
  edge_side: 3.4 if is_crowded else max(3.7, 4.6 * unit)
  edge_foot: 7 if is_crowded else 7.6
  heading_height: max(10.4 * unit, 8.4) if is_crowded else max(11.6 * unit, 9)
  corner_width: max(11.6 * unit, 9.4)
  title_width: 1.2
  title_scale: 0.88
  details_share: 0.3
  has_window: has_window or name and not wide and spare > 0
  # The banner, the frame and the shields take more room than the plain card's parts.
  spare: spare - 3 - (3.5 * badge_rows if stacks_badges else 0)
  stacks_badges: stacks_badges and height > 76 and ems(text) < 240
  # Words are made readable on this, the darkest of the parchment.
  wash: paper(aged_color)
  hairline: mix(cream, darken(accent_color, 0.3), 0.7)
  on_jewel: "'#fff6dc' if ink == 'full' else deep"
  # Gilt needs a dark sky. The designer's own pictures may be dark, so they get a bright one.
  is_night: not art or is_icon(art)
  is_chinese: "'zh' in language"
  # Ornament reads these and not the card's own words, so that many cards share one drawing of it.
  has_name: has(name)
  has_gem: not not (has_corner and cost)
  is_bare: not (name or art)
  is_split: not not (wide and has_details)
  arch_share: 0.2 if is_photo(art) else 0.4
  title_span: "999 if second else len(title) * (5.2 if is_chinese else 4.4) * unit"
  footer_words: "upper(join([deck.name, $seat.name], ' · '))"
  footer_span: ems(footer_words) * (2.7 if is_chinese else 3.2)
  has_corners: spare > 22 and not (rows or second)
  banner_margin: 0.4 if is_crowded else 1.2 * unit
  title_start: corner_width + 5 - edge_side if has_gem else 4.6 * unit
  title_end: 10.5 * unit if has_sign else 3.8 * unit
  # Within the shield, in the same 10 by 12: a half, quarters, a chief, a chevron, a bend, a pale, a pile and a cross.
  shield_divisions:
    - "'M5 .6Q7.5 .6 10 0V5Q10 9.6 5 12Z'"
    - "'M0 0Q2.5 .6 5 .6V12Q9.8 9.7 10 5.4H0Z'"
    - "'M0 0Q5 1.2 10 0V5L8.3 6.4L6.7 5L5 6.4L3.3 5L1.7 6.4L0 5Z'"
    - "'M5 2.4L9.7 7Q9.2 8.6 8.1 9.8L5 6.6L1.9 9.8Q.8 8.6 .3 7Z'"
    - "'M0 0L2.4 .45L9.5 7.6Q8.7 9.4 7.2 10.6L0 3.2Z'"
    - "'M3 .5Q5 .7 7 .5V10.8L5 12L3 10.8Z'"
    - "'M0 0Q5 1.2 10 0L5 12Z'"
    - "'M3.7 .56H6.3V3.8H10V5L9.9 6.4H6.3V11.3L5 12L3.7 11.3V6.4H.1L0 5V3.8H3.7Z'"
  field_color: readable('#e8e8e8', tone(jewel_color, 0.42))
  shield_path: "'M0 0Q5 1.2 10 0V5Q10 9.6 5 12Q0 9.6 0 5Z'"

styles:
  title: {color: "{dark}", line_height: 1.02}
  body: {size: "max(8.5, 9.4 * unit)", line_height: "1.4 if is_chinese else 1.1 if is_crowded else 1.2", tracking: -0.015 if is_crowded else 0}
  small: {size: 8.25, line_height: "1.35 if is_chinese else 1.15"}
  panel: {fill: none, stroke: none, clip: false}
  details: {gap: 0.5 if is_crowded else 1.1 * unit, padding: "[0.7, 1.1] if is_crowded else [1.7 * unit, 2.6 * unit]"}
  tail: {fit: stretch, tint: "{aged_color if ink == 'full' else engraving_color}", width: 5.4 * unit, y: 1.3, bottom: -1.1}
  gilded: {stroke: "{engraving_color}", stroke_width: 0.18, flood: outline}
  # Small Chinese clogs in bold.
  label: {bold: not is_chinese, size: 6.5 if is_chinese else 6}
  footer: { tracking: 0.12}

parts:
  ground:
    - group:
        - {rect: "{border}", bleed: true}
        - {picture: themes/fantasy/diaper.svg, tint: "{lighten(border, 0.3) if contrast(border, 'black') > 8.5 else darken(border, 0.3)}", fit: cover, inset: -6}
      flood: true

  heading:
    - {part: regalia}
    - {part: cost, if: has_gem, x: 3.1 - edge_side, y: -0.3, width: corner_width + 0.6, height: heading_height + 0.6}
    - {part: title, inset: [banner_margin + 0.6, title_end, banner_margin + 0.4, title_start]}

  banner:
    - {picture: themes/fantasy/tail.svg, if: not has_gem, style: tail, x: -1}
    - {picture: themes/fantasy/tail.svg, style: tail, right: -1, flip: horizontal}
    - {rect: "{gradient(90, cream, aged_color) if ink == 'full' else 'white'}", stroke: "{engraving_color}", stroke_width: 0.18, inset: [0, 2.4 * unit]}
    - {path: none, stroke: "{hairline}", stroke_width: 0.2, view: [1, 1], d: M0 0H1M0 1H1, inset: [0.55, 2.4 * unit]}

  badge_of_group:
    - {part: shield}
    - {part: group_sign, let: {line: on_jewel}, center_x: 50%, center_y: 45%, width: width * 0.56, height: width * 0.56}

  shield:
    - {picture: themes/fantasy/shield.svg, fit: stretch, tint: "{gilt_color}"}
    - {path: "{jewel_color}", view: [10, 12], d: "{shield_path}", inset: [0.7, 0.6, 0.75, 0.6], flood: true}

  cost_plate:
    - {path: "{gilt_fill if ink == 'full' else 'white'}", stroke: "{engraving_color}", stroke_width: 0.2, view: [20, 20], d: "M5.4 0H14.6L20 5.4V14.6L14.6 20H5.4L0 14.6V5.4Z"}
    - group:
        - {path: "{darken(jewel_color, 0.45)}", style: gilded, view: [20, 20], d: "M5.4 0H14.6L20 5.4V14.6L14.6 20H5.4L0 14.6V5.4Z"}
        - {path: "{tone(jewel_color, 0.45)}", view: [20, 20], d: "M5.4 0H14.6L10 10L0 14.6V5.4ZM20 14.6L14.6 20L10 10Z", flood: true}
        - {path: "{tone(jewel_color, 0.75)}", view: [20, 20], d: "M5.4 0L10 10L0 5.4Z", flood: true}
        - {path: "{jewel_color}", view: [20, 20], d: "M6.1 1.7H13.9L18.3 6.1V13.9L13.9 18.3H6.1L1.7 13.9V6.1Z", flood: true}
      inset: 0.7

  cost:
    - {part: cost_plate}
    - column:
        - {text: "{cost.value}", style: figure, color: "{on_jewel}", line_height: 0.92 if ems(cost.value) < 1.3 else 1.1, size: "(16 if ems(cost.value) < 1.3 else 10 if initial(cost.value) else 9.5 if ems(cost.value) < 5 else 7.5) * unit", bilingual: false}
        - {text: "{upper(cost.label)}", if: "ems(cost.label) * 2.2 < width and ems(cost.value) < (3.9 if initial(cost.value) else 2.5)", style: label, size: 6 if is_chinese else 5.25, color: "{on_jewel}", tracking: 0, align: center, line_height: 1, max_lines: 1, bilingual: false}
      inset: [0.9, 1.1, 1.2, 1.1]
      valign: middle

  panel:
    - {part: frame}
    - {part: panel}

  window:
    - {part: scenery}
    - {part: illustration, if: art and not is_night}
    - {part: tracery}
    - {part: charge, if: is_night}

  scenery:
    - {part: night, if: is_night, clip: true}
    - {part: dawn, if: not is_night}

  emblem:
    - group:
        - {part: arms, let: {division: "floor(random(id) * 8)"}}
        - {text: "{initial(name)}", font: title, size: "height * (0.8 if ems(initial(name)) > 0.95 else 1.05)", min_size: 3, color: "{on_jewel}", align: center, valign: middle, line_height: 1, y: 24%, bottom: 16%, bilingual: false}
      let: {tall: "min(width * 0.6, height * 0.88)"}
      center_x: 50%
      center_y: 53%
      width: tall * 1.52
      height: tall

  ribbon:
    - column:
        - group:
            - {path: "{jewel_color if ink == 'full' else 'white'}", stroke: "{gilt_color}", stroke_width: 0.35, d: "M0 {height / 2}L2 0H{width - 2}L{width} {height / 2}L{width - 2} {height}H2Z"}
            - {text: "{upper(ribbon)}", style: label, color: "{on_jewel}", size: 7.5 if is_chinese and not second else 6.5, min_size: 5.5, tracking: 0.1, line_height: 1.15, align: center, padding: [0.65, 3]}
          width: "min(width - 2, max(width * 0.5, ems(ribbon) * (7 if second else 3.3) + 8))"
      align: center

  stat:
    - column:
        - group:
            - {part: shield}
            - {text: "{item.value}", style: figure, color: "{on_jewel}", size: 11 * unit, max_lines: 1, inset: [0.4, 0.7, 1, 0.7]}
          width: max(7, min(10, ems(item.value) * 3.4 + 1.6)) * unit
          height: 7.4 * unit
        - {text: "{upper(item.label)}", style: label, size: 6.5 if is_chinese else 5.75, line_height: 1.2, align: center, max_lines: 1}
      align: center
      gap: 0.2
      padding: [0.4, 0.2]

  foot:
    - {part: sprigs, let: {line: trim_color, apart: footer_span + 3}, if: footer_span + 38 < width, bottom: 2.8, height: 3.6}
    - {text: "{footer_words}", if: footer_span < width - 21 - edge_side, style: footer, align: "{'center' if footer_span < width - 36 else 'left'}", max_lines: 1, bilingual: false, valign: middle, x: 18 if footer_span < width - 36 else edge_side, right: 18, bottom: 3.1, height: 3.1}

  # A scribe fills the rest of a short line.
  filler:
    - {picture: themes/fantasy/sprig.svg, tint: "{hairline}", flip: horizontal, align: left}

  frame:
    - {rect: "{gilt_fill}", inset: -0.7, flood: true}
    - {rect: none, stroke: "{deep}", if: ink != 'full', inset: -0.7}
    - {rect: "{gradient(90, cream, cream, aged_color)}", flood: true}
    - {part: corners, if: is_bare, let: {line: hairline, reach: 11 * unit}, inset: 0.9}
    - {picture: themes/fantasy/corner.svg, repeat: 2, if: has_corners, tint: "{hairline}", x: width - 4.6 * unit - 0.3 if index else 0.3, bottom: 0.3, width: 4.6 * unit, height: 4.6 * unit, flip: "{'both' if index else 'vertical'}"}

  # A coat of arms under a crown. Each card has a field of its own.
  arms:
    - {picture: themes/fantasy/mantling.svg, tint: "{gilt_color}"}
    - {path: "{gilt_fill if ink == 'full' else 'white'}", stroke: "{engraving_color}", stroke_width: 0.18, view: [20, 12], d: "M3 11L.6 3.4Q4 7.4 6 6.2L5.6 2.4Q7.4 5.6 8.6 4.8L8.4 2.6L10 0L11.6 2.6L11.4 4.8Q12.6 5.6 14.4 2.4L14 6.2Q16 7.4 19.4 3.4L17 11Q10 12.6 3 11ZM2.5 9.2Q10 10.8 17.5 9.2", center_x: 50%, y: 7%, width: 21%, height: 19%}
    - group:
        - {part: shield, let: {jewel_color: field_color}}
        - {path: "{darken(jewel_color, 0.45) if ink == 'full' else tone(accent, 0.9)}", stroke: "{mix(jewel_color, accent_color, 0.35) if ink == 'full' else 'none'}", stroke_width: 0.15, view: [10, 12], d: "{shield_divisions[division]}", inset: [0.7, 0.6, 0.75, 0.6]}
      x: 33%
      right: 33%
      y: 25%
      bottom: 11%

  # A card that has only a name.
  headline:
    - column:
        - {part: arms_alone, if: height > 27, grow: 1}
        - group:
            - {part: cartouche, let: {line: deep}}
            - {text: "{title}", font: title, size: "(38 if ems(name) < 2.1 and not second else 19) * unit", line_height: 1.1, color: "{deep}", align: center, padding: [3 * unit, 2.4]}
      inset: [height * 0.1 if height > 42 else 1.5, 2.6 * unit, height * 0.22 if height > 42 else 1.5, 2.6 * unit]
      gap: 0.6
      valign: middle

  arms_alone:
    - group:
        - {part: arms, let: {division: "floor(random(id) * 8)"}}
        - {part: crest, let: {line: gilt_color}, x: 38%, right: 38%, y: 34%, bottom: 26%}
      let: {tall: "min(width * 0.64, height)"}
      if: tall > 12
      center_x: 50%
      bottom: 0
      width: tall * 1.52
      height: tall

  gilt_icon:
    - {picture: "{art}", tint: "{darken(jewel_color, 0.75)}", inset: [0.4, -0.3, -0.4, 0.3], flood: true}
    - {picture: "{art}", tint: "{readable(jewel_color, lighten(accent_color, 0.2)) if ink == 'full' else deep}"}

  dawn:
    - {rect: "{gradient(90, mix(tone(jewel_color, 0.5), jewel_color, 0.25), lighten(accent_color, 0.62), lighten(accent_color, 0.3))}", flood: true}
    - {picture: themes/fantasy/nimbus.svg, tint: "{accent_color}", center_x: 50%, center_y: 53%, width: "min(width, height) * 0.8", height: "min(width, height) * 0.8", flood: true}
    - {picture: themes/fantasy/peaks.svg, tint: "{mix(mix(tone(jewel_color, 0.5), jewel_color, 0.3), lighten(accent_color, 0.5), 0.5)}", bottom: 0, height: "min(width / 3, height * 0.6)", fit: stretch, flood: true}
    - {picture: themes/fantasy/castle.svg, tint: "{jewel_color}", bottom: 0, height: width / 3, if: height > width / 3, flood: true}

  badge:
    - row:
        - {text: "{upper(item.label)}", style: label, size: 6.5 if is_chinese else 5.5, tracking: 0, valign: middle, max_lines: 1, padding: [0, 0.2, 0, 0.7]}
        - {text: "{item.value}", style: figure, color: "{on_jewel}", fill: "{jewel_color if ink == 'full' else 'none'}", size: 9 * unit + 1, max_lines: 1, padding: "[0.3, 0.7] if is_crowded else [0.6, 1.2]"}
      gap: 0.4
      fill: "{wash}"
      stroke: "{hairline}"
      stroke_width: 0.3

  regalia:
    - {part: banner, if: has_name, inset: [banner_margin, -0.6, banner_margin, "corner_width / 2 if has_gem else -0.6"]}
    - {part: filler, let: {room: "width - title_start - title_end - title_span - 1"}, if: has_name and room > 8, right: title_end + 0.4, center_y: 50%, width: "min(room, 13 * unit)", height: 4.4 * unit}
    - {part: badge_of_group, if: has_sign, right: 2.5 * unit, y: heading_height / 2 - 4 * unit, width: 7 * unit, height: 8.4 * unit}

  tracery:
    - {part: arch, if: height > 9, height: "min(width * 0.29, height * arch_share)"}
    - {line: "{gilt_color}", stroke_width: 0.6 if ink == 'full' else 0.2, if: not is_split, bottom: 0, height: 0}
    - {line: "{gilt_color}", stroke_width: 0.6 if ink == 'full' else 0.2, if: is_split, right: 0, width: 0}

  charge:
    - {part: gilt_icon, if: art, inset: ["min(width, height) * 0.19", "min(width, height) * 0.14", "min(width, height) * 0.12", "min(width, height) * 0.14"]}
    - {part: emblem, if: "not art and has_details and min(width, height) > 8"}
    - {part: headline, if: not art and not has_details}
