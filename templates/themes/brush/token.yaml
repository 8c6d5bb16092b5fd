format: 1

parts:
  # A round token's rim is one turn of the brush.
  beading:
    - {part: beading, if: form != 'round'}
    - {picture: themes/brush/ring.svg, if: form == 'round' and ink == 'full', tint: "{line}", fit: stretch, inset: -5%}
