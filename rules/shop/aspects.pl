% Shops, online and off: ordering, delivery, returns and the goods themselves.

extends(general).

% The shop and its goods

lex(experience, [noun(shopping)]).
lex(place, ["supermarket", "mall", "outlet", "branch", "marketplace"]).
lex(product, [exact(goods), "groceries", "clothes", "clothing", "produce"]).
subclass([noun(stock), noun(aisle)], place).
lex(stock, ["inventory", "availability", "shelf"]).

% Ordering, paying and help

subclass([noun(order), payment, website], aspect).
lex(order, [verb(order), verb(cancel), "cancellation", "confirmation"]).
lex(payment, [verb(pay), verb(charge), "credit card", "debit card", "gift card", "billing", "receipt"]).
lex(website, [noun(site), "web site", noun(account), "online store"]).
subclass([noun(checkout), noun(returns)], service).
lex(checkout, [noun(till), "register", "self checkout", noun(line), "lineup"]).
lex(returns, [noun(exchange), "return policy", "replacement", verb(exchange)]).
lex(refund, [verb(refund), "store credit", "reimbursement"]).
lex(staff, ["associate", "sales associate", "greeter", "security guard"]).
lex(support, [noun(chat), "live chat", "call center", "call centre", verb(call), verb(contact), verb(email)]).

% Delivery

lex(delivery, [verb(deliver), verb(arrive), verb(ship), "delivery date", "delivery time"]).
lex(courier, [noun(driver), "carrier", "delivery driver"]).
subclass([noun(tracking), noun(pickup)], delivery).
lex(pickup, ["click and collect", "curbside"]).

% Categories

category(order, 'ORDER#GENERAL').
category(payment, 'PAYMENT#GENERAL').
category(website, 'WEBSITE#GENERAL').
category([returns, refund], 'SERVICE#RETURNS').
category(stock, 'PLACE#STOCK').

whole(company).
