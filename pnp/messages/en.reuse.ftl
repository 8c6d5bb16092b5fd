## What the commands say of their results

count_of = { NUMBER($count) } { $kind ->
       *[card] { $count ->
            [one] card
           *[other] cards
        }
        [token] { $count ->
            [one] token
           *[other] tokens
        }
        [board] { $count ->
            [one] board
           *[other] boards
        }
        [sheet] { $count ->
            [one] sheet
           *[other] sheets
        }
        [player] { $count ->
            [one] player
           *[other] players
        }
    }
result_built = { $counts }, edition { $edition }. Start with guide.pdf.
result_take-out = Take out:
result_exported = { NUMBER($count) } { $count ->
        [one] file
       *[other] files
    }.
result_checked = { NUMBER($errors) } { $errors ->
        [one] error
       *[other] errors
    }, { NUMBER($warnings) } { $warnings ->
        [one] warning
       *[other] warnings
    }, { NUMBER($notes) } { $notes ->
        [one] note
       *[other] notes
    }
cannot-write_output = { $file ->
        [none] Cannot write the output: { $reason }.
       *[other] Cannot use '{ $file }': { $reason }.
    }
