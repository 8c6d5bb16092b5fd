### pnp's messages in English. docs/architecture.md says how they are written.

## Lists and suggestions

list_separator = {", "}
list_quoted = '{ $text }'
list_and = { $others } and { $last }
list_or = { $others } or { $last }
suggest_closest = Did you mean '{ $name }'?
suggest_nothing = There is none to choose from; define it first.
suggest_choices = Choose from: { $names }{ $more ->
        [true] , ...
       *[false] .
    }

## Limits

too-large = { CAPITAL($what) } is over the limit of { $unit ->
        [bytes] { $amount } MB
        [cells] { NUMBER($amount) } cells
        [characters] { NUMBER($amount) } characters
        [columns] { NUMBER($amount) } columns
        [delimiters] { NUMBER($amount) } delimiters
        [fields] { NUMBER($amount) } fields
        [levels] { NUMBER($amount) } levels
        [lines] { NUMBER($amount) } lines
        [parts] { NUMBER($amount) } parts
        [rows] { NUMBER($amount) } rows
        [settings] { NUMBER($amount) } settings
        [tags] { NUMBER($amount) } XML tags
        [variants] { NUMBER($amount) } variants
       *[values] { NUMBER($amount) } values
    }.
