## One-sided printers, cutting machines and print shops

help_one-sided = For a printer that prints one side: the whole kit, rules too.
help_guides = How cuts are shown. Default: marks.
help_cut-files = Add SVG outlines and registration marks for a cutting machine.
help_calibrate_one-sided = With --save: the printer prints only one side.
bad-guides = Unknown guides '{ $value }'.
conflicting-options_one-sided = --one-sided cannot be used with --layout { $layout }, which prints on both sides.
    .hint = Leave one of them out, or use --layout fold for both sides of each card.
conflicting-options_cut-files = --cut-files cannot be used with --layout { $layout }, which has no place for registration marks.
    .hint = Leave one of them out. --one-sided suits a printer that prints one side.
conflicting-options_combined = --combined cannot be used with --layout single, since the cards' pages are not of the paper's size.
    .hint = Leave out --combined, and give the print shop the separate files.
conflicting-options_marks-margin = The registration marks of --cut-files would lie in the margin of { $margin } mm.
    .hint = Use --margin { $most } or less.
conflicting-options_marks-paper = { $paper } paper is too small for the registration marks of --cut-files.
    .hint = Use paper of at least { $least } mm each way.
conflicting-options_calibrate = The test sheet is two-sided, so --one-sided is only for saving a printer.
    .hint = Add --save NAME, or leave out --one-sided.
cut-by-hand = { $file } has no cut file, since a piece does not fit between the registration marks on { $paper } paper.
    .hint = Cut it by hand, or use larger paper.
backs-left-out_deck = The cards of deck '{ $deck }' share one back, so --one-sided does not print it or its text.
    .hint = If players need that text, add --layout fold.
