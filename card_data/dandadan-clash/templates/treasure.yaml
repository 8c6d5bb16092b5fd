format: 1
extends: panel
let:
  badge_kind: "'reward'"
  badge_figure: points
  badge_label: terms.points
