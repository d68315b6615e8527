% Restaurants, with the twelve categories of SemEval 2015 and 2016.

extends(general).
remove(category(_, _)).
remove(category(_, _, _)).

category(restaurant, 'RESTAURANT#GENERAL').
category(place, 'RESTAURANT#GENERAL').
category(place, price, 'RESTAURANT#PRICES').
category(price, 'RESTAURANT#PRICES').
category(place, suitability, 'RESTAURANT#MISCELLANEOUS').
category(suitability, 'RESTAURANT#MISCELLANEOUS').
category(company, 'RESTAURANT#GENERAL').
category([occasion, product], 'RESTAURANT#MISCELLANEOUS').
category(food, 'FOOD#QUALITY').
category(quality, 'FOOD#QUALITY').
category(food, price, 'FOOD#PRICES').
category(food, style, 'FOOD#STYLE_OPTIONS').
category([menu, style], 'FOOD#STYLE_OPTIONS').
category(drinks, 'DRINKS#QUALITY').
category(drinks, price, 'DRINKS#PRICES').
category(drinks, style, 'DRINKS#STYLE_OPTIONS').
category(wine_list, 'DRINKS#STYLE_OPTIONS').
category([service, delivery], 'SERVICE#GENERAL').
category(ambience, 'AMBIENCE#GENERAL').
category(place, [comfort, cleanliness], 'AMBIENCE#GENERAL').
category(location, 'LOCATION#GENERAL').

whole(restaurant).
usual_implied(food).
unnamed(price).
unnamed(experience).
weight([restaurant, food], 2).

remove(lex(product, "item")).
lex(food, ["item", exact(specials)]).
subclass([comfort, cleanliness], ambience).

% The restaurant itself

subclass(restaurant, place).
abstract(place).
remove(lex(place, _)).
lex(restaurant, [noun(place), noun(spot), noun(joint), noun(shop), "establishment", "venue"]).
lex(restaurant, ["resturant", "restaraunt", "eatery", "bistro", "cafe", "café", "diner", "pizzeria"]).
lex(restaurant, ["steakhouse", "trattoria", "brasserie", "tavern", "pub", "deli", "bakery", "takeaway"]).
lex(restaurant, ["neighborhood joint", "neighborhood spot", "neighborhood place", "neighborhood restaurant"]).
subclass(experience, restaurant).
lex(experience, ["dining experience", noun(visit)]).
subclass(occasion, aspect).
lex(occasion, ["date night", "first date", "opening hours", "dress code", "private party"]).

% Service

lex(service, [verb(serve), verb(seat), verb(wait), verb(ask), verb(greet), verb(tell), verb(bring)]).
lex(staff, ["proprietor", "delivery guy", "delivery man"]).
lex(service, [verb(treat), verb(arrive), verb(deliver), verb(charge), verb(refill), verb(apologize)]).
lex(service, [verb(rush), verb(forget), verb(ignore), verb(reply), verb(respond), verb(accommodate)]).
lex(waiter, ["server", "waitperson", "busboy", "busser", "runner", "captain"]).
lex(host, ["maitre d", "maitre d'", "maître d'", "greeter", "doorman"]).
subclass([bartender, sommelier], staff).
lex(bartender, ["barman", "barmaid", "barista", "bar staff", "mixologist"]).
lex(waiting_time, [noun(line), noun(waiting)]).
subclass([takeout, noun(refill)], service).
lex(takeout, [noun("take out"), "carryout"]).
lex(bill, [noun(check), "gratuity", "corkage"]).

% The room

subclass([noun(room), noun(seating), noun(bar), terrace, restroom, noun(crowd), entertainment], ambience).
lex(room, ["dining room", "dining area", noun(space), "dining hall", "lounge", "back room"]).
lex(room, [noun(hall), "ceiling", noun(wall)]).
lex(seating, [noun(seat), "chair", "booth", "stool", "banquette"]).
subclass(noun(table), seating).
lex(terrace, ["patio", noun(garden), "courtyard", "rooftop", "deck", "outdoor seating", "balcony"]).
lex(restroom, ["bathroom", "toilet", "washroom"]).
lex(crowd, ["clientele", "scene", "patron"]).
lex(entertainment, ["karaoke", "jukebox", "pianist", "singer", noun(show), "actor", "performer"]).
lex(decor, ["candle", "fireplace", "mural", "tablecloth", noun(design)]).
lex(ambience, ["atmoshere", "atmoshpere", "ambient", noun(feel)]).
lex(location, [verb(locate), verb(situate), noun(block), noun(street)]).

% Drinks

subclass(wine_list, drinks).
lex(wine_list, ["wine selection", "wine menu", "beer list", "beer selection", "drink menu", "cocktail list"]).
lex(wine_list, ["sake list", "sake menu", "sake selection", "cocktail menu", "beer menu"]).
lex(wine, ["red wine", "white wine", "house wine", "merlot", "cabernet", "chardonnay", "pinot", "riesling"]).
lex(wine, ["pinot noir", "malbec", "chianti", "rioja", "sauvignon blanc", "rosé", "vino"]).
subclass([champagne, sangria, lemonade, smoothie, milkshake, iced_tea, iced_coffee, cider], cold_drink).
lex(champagne, ["prosecco", "cava", "sparkling wine"]).
lex(beer, ["ale", "lager", "stout", "ipa", "pint", "draft beer", "craft beer"]).
subclass([martini, margarita, mojito, mimosa, bloody_mary, negroni, daiquiri, bellini], cocktail).
subclass([noun(sake), liquor, noun(water), lassi], drinks).
lex(liquor, ["whiskey", "whisky", "bourbon", "vodka", "gin", "rum", "tequila", "brandy", "scotch"]).
lex(coffee, ["espresso", "latte", "cappuccino", "americano", "mocha"]).
lex(tea, ["chai", "green tea", "matcha"]).
subclass(hot_chocolate, hot_drink).
lex(soda, ["coke", "cola", "soft drink"]).
