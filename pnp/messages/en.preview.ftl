## Slips that are not where they show

fault_of-many = { $first } The same goes for { $others } more drawn with this template.
    .hint = So many pieces are seldom all wrong: look at this place in the template first.
piece-too-large_margin = The margin of { $margin } mm is too large. { $what } needs { $width } x { $height } mm, and { $paper } paper is left with { $page_width } x { $page_height } mm.
    .hint = Use a margin of { $most } mm or less. Home printers need 4 to 6.5 mm.

## The kit that a user of the workbench has

bad-baseline_page = No kit with the edition code '{ $code }' was downloaded here or is in an output folder.
    .hint = Check the code at the edge of your sheets, or choose that kit's manifest.json.
