# The talisman names the type. The slip gives the harm above and the way out below.
format: 1
extends: panel
let:
  badge_kind: "'threat'"
  badge_figure: threat
  badge_label: terms.threat
  tag: group.name
  rules_height: 39 if second else 25.5
parts:
  rules:
    - group:
        - {picture: "{group.symbol}", x: 3.2, width: 6.2, y: 0.6}
        - {text: "{text}", style: rule, size: 8.5 if han else 8, bold: true, x: 10.8, right: 2.2}
      y: 1.3
      height: 43% if second else 38%
    - {line: "{vermilion}", dash: [0.9, 0.7], x: 1.8, right: 1.8, y: 48% if second else 45%, height: 0}
    - group:
        - {picture: art/icons/counter.svg, x: 1.9, width: 5.2, center_y: 50% - 2.2, height: 5.2}
        - {ellipse: white, style: inked, stroke_width: 0.3, x: 4.2, width: 5.2, center_y: 50% + 0.8, height: 5.2}
        - {picture: "{counter.icon}", x: 4.9, width: 3.8, center_y: 50% + 0.8, height: 3.8}
        - {text: "{response}", style: rule, size: 8.5, x: 10.8, right: 2.2}
      y: 49% if second else 46%
      bottom: 1.2
  extras:
    - {part: badge, let: {kind: "'reward'", figure: reward}, right: 4, y: rules_top - 15.4, width: 12, height: 12}
    - {text: "{upper(terms.reward)}", style: label, size: 6.5, min_size: 5, color: white, fill: "{pitch}", radius: 0.8, right: 4.4, y: rules_top - 4, width: 11.2, height: 3.6}
