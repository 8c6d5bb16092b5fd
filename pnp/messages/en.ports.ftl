## A variant's changes to a board

unknown-route = There is no route '{ $name }'.
    .hint = A route's id is that of its two ends, such as 'mill-pans'. A new route needs 'between'.
