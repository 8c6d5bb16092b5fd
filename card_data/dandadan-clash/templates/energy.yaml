format: 1
extends: panel
let:
  badge_figure: 1
  badge_label: none
  rules_height: 13.5
