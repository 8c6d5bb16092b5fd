format: 1

parts:
  # The scale lies outside the disc, which the words need whole.
  medallion:
    - {part: medallion, inset: -6%}
