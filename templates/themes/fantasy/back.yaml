# A brooch of filigree on damask.
format: 1

parts:
  medallion:
    - {picture: themes/fantasy/halo.svg, tint: "{trim_color}", inset: -16%}
    - {part: medallion, inset: 10%}
