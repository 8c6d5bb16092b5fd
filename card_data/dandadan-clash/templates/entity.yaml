# The talisman names the type. The slip gives the harm above and the way out below.
format: 1
extends: panel
let:
  badge_kind: "'threat'"
  badge_figure: threat
  badge_label: terms.threat
  tag: group.name
  rules_height: 25.5
styles:
  rule: {size: 8.5 if han and not second else 8}
parts:
  rules:
    - column:
        - row:
            - {picture: "{group.symbol}", width: sign, height: 6.2}
            - {text: "{text}", style: rule, bold: true, grow: 1}
          valign: middle
          gap: 1
          grow: 0 if second else 1
        - {line: "{vermilion}", dash: [0.9, 0.7], height: 0}
        - row:
            - group:
                - {picture: art/icons/counter.svg, width: 70%, height: 5}
                - {ellipse: white, style: inked, stroke_width: 0.3, right: 0, bottom: 0, width: 5.2, height: 5.2}
                - {picture: "{counter.icon}", right: 0.7, bottom: 0.7, width: 3.8, height: 3.8}
              width: sign
              height: 8
            - {text: "{response}", style: rule, grow: 1}
          valign: middle
          gap: 1
          grow: 0 if second else 1
      let: {sign: 6 if second else 7.4}
      padding: [1.7, 1.8]
      gap: 0.7
  extras:
    - {part: badge, let: {kind: "'reward'", figure: reward}, right: 1.4, bottom: 3.4, width: 12, height: 12}
    - {text: "{upper(terms.reward)}", style: label, size: 6.5, color: white, fill: "{pitch}", radius: 0.8, right: 1.8, bottom: 0.4, width: 11.2, height: 3.6}
