# The de text. Type between the quotes, and keep every {placeholder}.
# Lines that start with #> show the source; 'pnp translate' renews them.
#> Market
name: "Markt"
about:
  #> Fill your basket before the market closes.
  tagline: ""
decks:
  goods:
    #> Goods
    name: "Waren"
    cards:
      apple:
        #> Apple
        name: "Apfel"
        #> Score **{points}** {points|point|points}.
        text: ""
      cheese:
        #> Cheese
        name: "Käse"
        #> Score **{points}** {points|point|points}, unless someone plays a 🐭.
        text: ""
      mouse:
        #> Mouse
        name: "Maus"
        #> Play at any time to discard a {goods.cheese} as it is played.
        text: ""
  stalls:
    #> Stalls
    name: ""
    cards:
      fruit-stall:
        #> Fruit stall
        name: ""
        #> Keep **one** more card.
        text: ""
      melon-stall:
        #> Melon stall
        name: ""
        #> Draw a card.
        text: "Ziehe eine Karte."
tokens:
  coin:
    #> Point
    name: ""
boards:
  score:
    #> Score
    name: ""
variants:
  quick:
    #> Quick game
    name: ""
labels:
  #> Players
  booklet_players: ""
  #> Age
  booklet_age: ""
  #> Minutes
  booklet_minutes: ""
  #> Copies
  booklet_count: ""
  #> Effect
  booklet_text: ""
  #> Contents
  booklet_contents: ""
  #> For the variants
  booklet_for_variants: ""
  #> Variant
  booklet_variant: ""
  #> {name} ({variant})
  booklet_in_variant: ""
  #> Games played
  booklet_scores: ""
  #> Date
  booklet_date: ""
  #> Players
  booklet_who_played: ""
  #> Winner
  booklet_winner: ""
  #> Notes
  booklet_notes: ""
  #> Cover for {cell}
  cell_cover: ""
  #> Printing guide
  title_guide: ""
  #> Cards
  title_cards: ""
  #> Tokens
  title_tokens: ""
  #> Boards
  title_board: ""
  #> Small boards
  title_board_small: ""
  #> Rules
  title_rules: ""
  #> Rule booklet
  title_booklet: ""
  #> Tuck box
  title_box: ""
  #> Whole kit
  title_kit: ""
  #> Base
  pawn_base: ""
  #> Glue
  pawn_glue: ""
  #> Draw pile
  draw_pile: ""
  #> Playtest: {name}
  playtest_title: ""
  #> Games in each row: {games}. Seed: {seed}. Whiskers show 95% confidence intervals.
  playtest_summary: ""
  #> No referee knows this game. These are the exact chances, in %, of at least one copy among the top cards of a full, shuffled deck.
  playtest_odds: ""
  #> Not all rows fit on this page. The table and the JSON have the rest.
  playtest_left_out: ""
  #> {count} {count|player|players}
  playtest_players: ""
  #> Greedy players
  playtest_greedy: ""
  #> Random players
  playtest_random: ""
  #> Length in turns
  playtest_turns: ""
  #> Length in rounds
  playtest_rounds: ""
  #> Wins by seat, %
  playtest_wins: ""
  #> How it ends, %
  playtest_endings: ""
  #> Emptied (none left to take), %
  playtest_stocks: ""
  #> Games in which each card takes effect, %
  playtest_usage: ""
  #> Top cards
  playtest_top: ""
  #> One colour left
  playtest_end_last_flock: ""
  #> Target reached
  playtest_end_target: ""
  #> Seals run out
  playtest_end_seals: ""
  #> Shared win
  playtest_end_shared: ""
  #> Stalemate
  playtest_end_stalled: ""
  #> {count} {count|player|players}
  print_players: ""
  #> Sheet {number}/{total}
  print_sheet: ""
  #> Sheet {number}/{total}, back
  print_sheet_back: ""
  #> row {row}, column {column}
  print_tile: ""
  #> Printing guide
  print_guide: ""
  #> This is part of a kit. Add it to the set that you already have, on the same paper.
  print_partial: ""
  #> There is nothing new to print.
  print_nothing: ""
  #> Print
  print_heading_print: ""
  #> Cut and assemble
  print_heading_assemble: ""
  #> What to bring
  print_heading_bring: ""
  #> Take out of your set
  print_heading_take_out: ""
  #> And {count} more; manifest.json has the whole list.
  print_take_out_more: ""
  #> Edition **{code}**, as printed on the sheets. When the game changes, **pnp build --since {code}** prints only what differs.
  print_edition: ""
  #> File
  print_column_file: ""
  #> Sheets
  print_column_sheets: ""
  #> Print on
  print_column_paper: ""
  #> Sides
  print_column_sides: ""
  #> {count} {count|card|cards}
  print_file_cards: ""
  #> {count} {count|piece|pieces}
  print_file_tokens: ""
  #> {count} {count|board|boards}
  print_file_board: ""
  #> Or a smaller board
  print_file_board_small: ""
  #> The rules
  print_file_booklet: ""
  #> Card box
  print_file_box: ""
  #> Card, 200–300 g/m²
  print_card_stock: ""
  #> Paper, 80–120 g/m²
  print_paper: ""
  #> One-sided
  print_one_sided: ""
  #> Two-sided, flip on **long** edge
  print_flip_long: ""
  #> Two-sided, flip on **short** edge
  print_flip_short: ""
  #> Choose **{paper}** paper and **Actual size (100%)**, never “Fit to page”. Check the ruler at the edge of the first sheet against a real one.
  print_actual_size: ""
  #> Try the first sheet of cards on plain paper and hold it to the light. If the backs are out of line, **pnp calibrate** measures the correction.
  print_try_first: ""
  #> The backs are offset by **{offset}** to suit one printer. On another they will be out of line.
  print_offset: ""
  #> **rules.pdf** has the same rules in reading order, for a screen. It needs no printing.
  print_rules_on_screen: ""
  #> If your printer prints only one side
  print_by_hand: ""
  #> Print the odd pages, turn the stack over as shown, put it back and print the even pages. Printers feed differently, so try two sheets first. Against the light, ruler must lie behind ruler; if the sheet numbers differ, print the even pages in reverse order.
  print_by_hand_steps: ""
  #> **Fold.** Crease each card sheet on its dashed line, print outwards. Glue the halves together, with thin card between them if you like, and let them dry flat.
  print_step_fold: ""
  #> **Cards.** Cut from the front, from mark to mark. With a knife, stop short of the paper’s edge, so that the marks stay until the last cut.
  print_step_cut: ""
  #> **Sleeves.** The backs are not printed. Use opaque sleeves, with a different colour for each deck.
  print_step_sleeve: ""
  #> **Small marks.** A piece marked with a number and a plus is for that many players or more; one marked with a name is for that variant. Leave them out of other games.
  print_step_marks: ""
  #> **Tokens.** Cut along the fine outlines or between the marks. Glued to cardboard first, they are easier to pick up.
  print_step_tokens: ""
  #> **Pawns.** Cut each out in one piece. Fold it at the top with the pictures outwards, then fold the two flaps under and glue one over the other.
  print_step_pawns: ""
  #> **Board.** Trim it at the corner marks.
  print_step_board: ""
  #> **Board.** Lay the parts out so that arrows with the same number meet. Trim each at its corner marks, set the edges together and tape them from behind.
  print_step_join: ""
  #> **Booklet.** Lay the cover face down and the other sheets on it, so that the page numbers run on. Fold them together at the marks and staple twice through the fold.
  print_step_booklet: ""
  #> **Box.** Cut on the solid line and score the dashed ones. Glue flap 1 inside the back. Fold in the small bottom flaps, then flap 2, and glue the bottom over it.
  print_step_box: ""
  #> Scissors, or a craft knife and a steel ruler
  print_tool_cut: ""
  #> Glue
  print_tool_glue: ""
  #> Tape
  print_tool_tape: ""
  #> Stapler
  print_tool_stapler: ""
  #> To make it
  print_to_make: ""
  #> To play
  print_to_play: ""
  #> Glue
  box_glue: ""
  #> Cut
  box_cut: ""
  #> Score and fold
  box_fold: ""
  #> For {count} {count|card|cards}, {thickness} mm each
  box_holds: ""
  #> For {count} sleeved {count|card|cards}, {thickness} mm each
  box_holds_sleeved: ""
  #> {minutes} min
  box_minutes: ""
  #> {range} {count|player|players}
  box_players: ""
  #> Proof: {name}
  proof_title: ""
  #> back
  proof_back: ""
  #> missing
  proof_missing: ""
  #> stale
  proof_stale: ""
  #> draft
  proof_draft: ""
  #> This cannot be drawn. pnp check says why.
  proof_failed: ""
