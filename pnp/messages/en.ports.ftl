## A variant's changes to a board

unknown-route = There is no route '{ $name }'.
    .hint = A route's id is that of its two ends, such as 'mill-pans'. A new route needs 'between'.

## Dice

small-words = The words on die '{ $id }' will print very small.
    .hint = Shorten them, use a picture, or give the die 'size: { $size }mm'.

## Exporting mats and pads

export-size_aid = pnp does not know the shop's size for '{ $id }', and adds a poker bleed.
    .hint = Give it the 'size' of one of the shop's mats or pads, and compare its files with the shop's template.
