format: 1
extends: panel
let:
  badge_figure: 1
  badge_label: none
  rules_height: 21 if second else 12.5
