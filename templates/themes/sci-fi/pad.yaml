format: 1

parts:
  # The title clears the frame's cut corner.
  header:
    - {part: header, x: 1.5}
