## A game's folder

outside-folder = '{ $path }' leads outside the game's folder, where pnp reads nothing.
    .hint = Copy the file itself into the folder and give its path from there, such as art/duck.png.
missing-file = There is no file '{ $path }'.
hint_path-start = Paths start from the game's folder; pnp looked for { $path }.
hint_smaller-file = Shrink or split the file.
unreadable-file = '{ $path }' cannot be read: { $cause }.
    .hint = Close it in other programs, and check that you may read it.

## Drawing a template

noun_figure = figure '{ $name }'
noun_template-part = part '{ $name }'
noun_template-style = style '{ $name }'
# $name is box, guide, strip or playtest.
noun_own-design = the { $name }
unknown-style_asked = template '{ $template }' does not have it
unknown-part_asked = template '{ $template }' has no part '{ $name }'
    .hint = Add `{ $name }` under `parts`.
template-cycle_thumbnail = it shows a thumbnail of itself
    .hint = Guard it with `if`.

## A booklet's pages

text-overflow_block = This needs { $needs } mm in one piece, but a page has { $room } mm for it.
    .hint = Split it, or set it as ordinary paragraphs, which can run over pages.
text-overflow_table = This table needs { $needs } mm, but the page has { $room } mm.
    .hint = Use fewer columns or shorter words; the widest is '{ $word }'.
piece-too-large_booklet = A booklet page of { $width } x { $height } mm leaves no room for its text.
    .hint = Use larger paper.
back-cover-full = This is too long for the back cover, so it starts on a page inside.
    .hint = Shorten what follows {"{page:back}"}, or move some of it before that line.
bad-insert_after-back = No page can follow the back cover.
    .hint = Move this above line { $line }, or remove it.

## Documents

back-clipped = The offset pushes { $length } mm of some backs into the margin, unprinted.
    .hint = If your printer reaches that far, lower --margin; or else use --layout fold.
bad-stock = The stock must be from { $least } to { $most } mm, not { $stock }.
    .hint = Give one card's thickness, not its weight: measure 20 cards and divide by 20.
noun_thinnest-box = The thinnest box for these cards
    .hint = leave out --box
no-small-board = No board is made smaller: each fits one sheet already, or must hold real cards.
piece-too-large_small-board = On one sheet, the cells of board '{ $id }' would be under { $least } mm.
    .hint = Use larger paper, or print board.pdf.
unknown-language_test-sheet = The test sheet is not available in '{ $language }'.
    .hint = Use { $known }.
paper-too-small_test-sheet = The test sheet needs { $width } x { $height } mm inside the margins.
    .hint = Use upright paper of at least Letter or A4 size, and a margin under 12 mm.
bad-readings = Cannot use the readings '{ $readings }'.
    .hint = Give the numbers of scales A, B and C, each from -5 to 5, such as 1.5,1,-0.5.
bad-output_charts = '{ $path }' is not the name of a PDF file.
    .hint = Give a file name such as playtest.pdf.
bad-export_proof = Cannot write a proof to '{ $name }'.
    .hint = Name it { $stem }.pdf.

## Building kits

skipped-game = Skipped: { $reason }
duplicate-id_games = Two of the games have the same id, so their kits would replace each other.
    .hint = Give each its own 'id', or its own -o.
kept-file = pnp did not write this file, so it is kept as { $name }.
    .hint = Delete it if you like.
varies-by-count_booklet = The booklet prints differently for { $one } and { $other } players, so one booklet cannot serve both.
    .hint = Its theme, a figure or a pictured piece shows what depends on the player count. Give that in a text, with {"{each:NAME}"}.
# $kind is card, token or board.
varies-by-count_piece = The { $kind } '{ $id }' prints differently for { $one } and { $other } players, so one set cannot serve both.
    .hint = Give each figure with its counts, as {"{each:NAME}"} does in a text.

## Part of a kit

nothing-to-print = Nothing is new or changed, so there is nothing to print.
hint_earlier-editions = If you printed an earlier build, give --since the edition code on its sheets. Earlier editions, newest first: { $editions }.
bad-manifest = This is not a readable kit manifest.
    .hint = Give a kit's folder, its manifest.json, or the edition code printed on its sheets.
bad-manifest_key = This manifest is damaged: '{ $key }' is missing, or holds what it cannot.
    .hint = Use an unedited copy, such as one in the kit's history folder.
newer-format_manifest = This manifest has format { $found }; this pnp reads up to { $known }.
    .hint = Upgrade pnp.
bad-baseline = '{ $since }' is no player count, no kit, and no edition built in '{ $output }'.
    .hint = Give a count, a kit's folder or manifest, or the edition code printed on its sheets.
bad-baseline_game = The earlier kit is of { $earlier }, not of { $game }.
    .hint = Give a kit of the same game.
bad-baseline_reprint = '{ $since }' is a reprint of a few pieces, not a whole kit.
    .hint = Give the kit that it belongs to.
unknown-piece_only = This kit has no deck, card, token or board '{ $id }'.
    .hint = { $suggestion } 'pnp list' shows what each player count and variant holds.
hint_one-each = Give each its own option: --only { $options }
ambiguous-piece_only = Several pieces are '{ $id }'.
    .hint = Say which: { $meanings }.
bad-count_only = Cannot print '{ $number }' of '{ $id }'.
    .hint = Ask for 1 to { $most }: { $id }:1.

## Exports

bad-url = --url goes with --to tts, and starts with https:// or http://.
    .hint = Give the address of the folder to which you will upload the pictures.
export-size = pnp does not know the shop's size for deck '{ $deck }', and adds a poker bleed.
    .hint = Compare its files with the shop's template for that size before you order.
nothing-to-export = The game has no cards.
    .hint = Card shops take cards only; 'pnp build' prints tokens and boards.
