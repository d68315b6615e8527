% What goes wrong in a shop is mostly told as an event.

% What happened
sentiment([cancelled, canceled, "out of stock", "sold out", backordered, expired, overdue], negative).
sentiment([adj(lost), "go missing", undelivered, "no show", "wrong address", "wrong size"], negative).
sentiment([verb(deny), verb(refuse), declined, rejected, unauthorized, disconnected], negative).
sentiment(["on hold", "hang up", "pass * around", "take * money", "not * shop", "never * shop"], negative).
sentiment(["lose * customer", "lose my business", "never * order", "never * buy", "last time"], negative).
sentiment(late, [order, product], negative).
sentiment(adj(empty), stock, negative).
sentiment(long, checkout, negative).

% What did not
sentiment([refund_given, verb(help), verb(assist), verb(ship), verb(come), verb(hear), verb(match)], none).
negated([refund_given, help, assist, ship, come, hear, match], negative).
abstract(refund_given).
lex(refund_given, ["refund", "compensation", "explanation", "resolution", "response", noun(update)]).
sentiment(["in stock", "next day delivery", "same day delivery", "no questions asked"], positive).

example("My [parcel] never arrived.", negative, [found]).
example("Two weeks on and still no [refund].", negative, [found]).
example("The [order] was cancelled.", negative, [found]).
example("The [cashier] was lovely.", positive, [found]).
