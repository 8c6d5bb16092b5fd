## Icons

missing-file_icon = There is no icon or file called '{ $name }'.
    .hint = Find an icon with: pnp icons WORD
missing-file_bare-icon = There is no file '{ $name }'.
    .hint = For the built-in icon, write icon:{ $name }.
no-icons = No icon fits '{ $words }'.
    .hint = Try one plain English word for a thing, such as sword, coin or tree.
hint_icons = Did you mean { OR($names) }? 'pnp icons WORD' finds more.
result_icons = Icons found: { NUMBER($count) }. Write art: icon:{ $name }, or { "{" }icon:{ $name }{ "}" } in a text.
help_icons = Find built-in icons, by words in English or Chinese.
