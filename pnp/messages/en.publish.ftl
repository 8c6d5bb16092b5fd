## Publishing

help_publish =
    Write a web site with a game's kits, cards and rules.

    { help_without-game }
help_publish_output = The site's folder. Default: output/site.
result_published = { NUMBER($kits) } { $kits ->
        [one] kit
       *[other] kits
    } in { NUMBER($files) } files, { $size } MB. Open { $index }, or upload the whole folder.
cannot-write_site = This is a file, and a site needs a folder.
    .hint = Name a folder with -o.
paper-left-out = The site leaves out a kit on { $paper } paper. { $reason }
site-too-large = itch.io takes at most { NUMBER($files) } files and { NUMBER($megabytes) } MB, and this site is larger.
    .hint = Use another host, or publish a copy of the game with fewer languages or variants.
untranslated-site = Some of the site's own words have no { $language } translation.
    .hint = Translate 'site_print' under the game's 'labels'; 'pnp translate' then lists the other site_ labels.
