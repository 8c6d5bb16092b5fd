## What is drawn, as a message names it

design_card = card '{ $id }'
design_back = the back of card '{ $id }'
design_token = token '{ $id }'
design_board = board '{ $id }'
design_cell = cell { $cell } of board '{ $id }'
