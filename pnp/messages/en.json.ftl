## JSON files

bad-json =
    { $wanted ->
        [comma] This is not valid JSON: a comma or a closing bracket is missing here.
        [key] This is not valid JSON: a key in double quotes should start here.
        [colon] This is not valid JSON: a colon is missing here.
        [escape] This is not valid JSON: this text has a backslash that gives no character.
       *[value] This is not valid JSON: a value should start here.
    }
    .hint = Put each key and text in double quotes, and a backslash before any quote or backslash inside them.
bad-json_twice = The key '{ $key }' is given twice in one object.
    .hint = Keep one of them.
bad-json_no-list = This JSON file has no list of cards.
    .hint = Write a list with one object for each card: [{ "{" }"name": "Dash", "count": 2{ "}" }].
bad-json_mixed = This item is not of the same kind as the rest of its list.
    .hint = Make every item an object, or every item a list of cells.
bad-json_nested = This value is nested too deeply to print on a card.
    .hint = Give a text, a number or a list of those.
cannot-edit_kind = pnp reads { $path }, but cannot change a file of that kind, so nothing was written.
    .hint = Edit it in its own program, or save it as .xlsx or .csv and use that.
