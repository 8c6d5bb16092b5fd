format: 1

parts:
  outline:
    - {part: outline}
    - {part: haze, if: not is_cut and side >= 15, inset: [38%, 12%, 14%, 12%]}
  # A round token's rim is one turn of the brush.
  beading:
    - {part: beading, if: form != 'round'}
    - {picture: themes/brush/ring.svg, if: form == 'round' and ink == 'full', tint: "{line}", fit: stretch, inset: -2.5%}
