% What any review talks about. A pack with categories of its own removes these:
%     remove(category(_, _)).  remove(category(_, _, _)).

% Attributes: what anything can be judged on

subclass([noun(price), noun(quality), noun(style), noun(performance), noun(usability)], attribute).
subclass([noun(cleanliness), noun(comfort)], attribute).

lex(price, ["pricing", "cost", "priced", noun(rate), "price tag", "price point", "price range", "money"]).
subclass([noun(value), noun(fee), noun(bill), noun(discount), noun(surcharge)], price).
lex(value, ["value for money", noun(deal), noun(buy), "bang for * buck"]).
lex(fee, [exact(charges), "extra charge", "service charge"]).
lex(bill, [noun(tab), "invoice"]).
lex(discount, ["coupon", "voucher", "promotion"]).

lex(quality, ["build quality", "workmanship", "craftsmanship", "construction", noun(build), noun(condition)]).
subclass([durability, reliability, noun(flavor), texture, freshness], quality).
lex(flavor, ["flavour", noun(taste), "seasoning", "aroma"]).

subclass([noun(design), noun(size), noun(weight), variety, noun(color), noun(feature), presentation], style).
lex(design, [noun(look), "appearance", "styling", noun(finish), noun(shape), "layout", "aesthetics"]).
lex(size, ["sizing", "dimension", "length", noun(fit), "sized"]).
subclass([noun(portion), capacity], size).
lex(portion, [noun(serving), exact(helping), exact(helpings), "portion size", "quantity", "amount"]).
lex(variety, ["selection", exact(choices), exact(options), "assortment", "range of"]).
lex(color, ["colour"]).
lex(feature, ["functionality", noun(function), "spec", "specification"]).

subclass([noun(speed), accuracy], performance).
lex(usability, ["ease of use", "interface", "user interface", "navigation"]).
subclass([setup, instructions], usability).
lex(setup, ["installation", noun(install), "assembly", noun("set up")]).
lex(instructions, [noun(manual), "documentation", exact(directions)]).
subclass(suitability, attribute).
lex(suitability, [noun(occasion), noun(date), noun(group), "family", noun(kid), "celebration", "birthday"]).
lex(cleanliness, ["hygiene"]).

% Products

subclass(product, aspect).
lex(product, ["item", noun(purchase), "unit", "device", "gadget", noun(model), "merchandise"]).
subclass([noun(material), battery, noun(screen), noun(sound), software, noun(button), noun(cable)], product).
lex(material, ["fabric", noun(plastic), noun(leather)]).
subclass(battery_life, battery).
lex(screen, [noun(display), noun(monitor), "touchscreen", "touch screen", "lcd"]).
lex(sound, ["sound quality", noun(audio), noun(speaker), noun(volume)]).
lex(software, ["firmware", "app", "application", noun(program)]).
lex(cable, ["cord", noun(wire)]).
subclass([noun(fan), camera, charger], product).

% People and what they do

subclass(noun(service), aspect).
lex(service, ["hospitality", "treatment"]).
subclass([noun(staff), noun(support), waiting_time, noun(booking)], service).
lex(staff, ["employee", "personnel", "worker", "crew", noun(team), "staff member", "attendant", "clerk"]).
lex(staff, ["cashier", "assistant", "salesperson", "salesman"]).
lex(staff, "<person>").                         % anyone who is named
subclass([manager, owner, waiter, noun(host), noun(attitude)], staff).
lex(manager, ["management", "supervisor"]).
lex(waiter, ["waitress", "waitstaff", "wait staff"]).
lex(host, ["hostess"]).
lex(support, ["customer service", "customer support", "tech support", "technical support", "customer care"]).
lex(support, ["helpline", "help desk", "representative", "rep", "agent", "technician", "communication"]).
lex(waiting_time, [noun(wait), "wait time", noun(queue), "response time"]).
lex(booking, ["reservation", "appointment"]).
subclass([warranty, noun(refund)], support).
lex(warranty, [noun(guarantee), "warrenty"]).

subclass(delivery, aspect).
lex(delivery, ["shipping", "shipment", "postage", "dispatch"]).
subclass([packaging, courier], delivery).
lex(packaging, [noun(package), "parcel", noun(packing)]).

subclass([company, experience], aspect).
lex(company, [noun(brand), "manufacturer", "seller", "vendor", "retailer"]).

% Places

subclass([noun(place), location, ambience], aspect).
lex(place, ["establishment", "venue", noun(spot), noun(joint), noun(shop), noun(store), "business"]).
lex(location, ["neighborhood", "neighbourhood", exact(located), exact(situated), "surrounding area"]).
subclass([noun(view), parking], location).
lex(parking, ["car park", "parking lot", noun(garage), noun(valet)]).
lex(ambience, ["ambiance", "atmosphere", "vibe", "environment", "surroundings", noun(setting), noun(mood)]).
subclass([decor, music, noun(lighting), noise_level], ambience).
lex(decor, ["décor", "decoration", noun(interior), "furnishings", "furniture", exact(decorated), "artwork"]).
lex(music, [noun(band), "dj", "playlist", "jazz", "live music"]).
lex(noise_level, ["acoustics"]).

% Food and drink; the restaurant pack has the dishes

abstract([sustenance, hot_dish]).
subclass(sustenance, aspect).
subclass([food, drinks], sustenance).
lex(food, ["meal", noun(dish), "cuisine", noun(cooking)]).
subclass([hot_dish, breakfast, lunch, dinner, dessert, snack, bread, salad, fruit, buffet, menu], food).
lex(bread, [noun(roll), "bun", "baguette", noun(toast), "loaf"]).
subclass([soup, pizza, steak, burger, noun(fries), pasta, rice, egg], hot_dish).
lex(soup, ["broth", "chowder", "bisque"]).
lex(drinks, [noun(drink), "beverage"]).
abstract([hot_drink, cold_drink]).
subclass([hot_drink, cold_drink, wine], drinks).
subclass([coffee, tea], hot_drink).
subclass([beer, cocktail, juice, soda], cold_drink).

% Dishes that are named like drinks

lex(food, ["shrimp cocktail", "prawn cocktail", "crab cocktail", "seafood cocktail", "fruit cocktail", "high tea"]).
lex(food, ["afternoon tea", "cream tea", "cocktail sauce", "coffee cake", "soda bread"]).

% Categories

category(product, 'PRODUCT#GENERAL').
category(quality, 'PRODUCT#QUALITY').
category(price, 'PRODUCT#PRICES').
category(style, 'PRODUCT#DESIGN_FEATURES').
category(performance, 'PRODUCT#PERFORMANCE').
category(usability, 'PRODUCT#USABILITY').
category(comfort, 'PRODUCT#COMFORT').
category(cleanliness, 'PLACE#CLEANLINESS').
category(product, price, 'PRODUCT#PRICES').
category(product, quality, 'PRODUCT#QUALITY').
category(product, style, 'PRODUCT#DESIGN_FEATURES').
category(product, performance, 'PRODUCT#PERFORMANCE').
category(product, usability, 'PRODUCT#USABILITY').
category(product, comfort, 'PRODUCT#COMFORT').
category(service, 'SERVICE#GENERAL').
category(delivery, 'DELIVERY#GENERAL').
category(delivery, price, 'DELIVERY#PRICES').
category(experience, 'EXPERIENCE#GENERAL').
category(company, 'COMPANY#GENERAL').
category(place, 'PLACE#GENERAL').
category(place, price, 'PLACE#PRICES').
category(place, cleanliness, 'PLACE#CLEANLINESS').
category(location, 'LOCATION#GENERAL').
category(ambience, 'AMBIENCE#GENERAL').
category(food, 'FOOD#QUALITY').
category(food, price, 'FOOD#PRICES').
category(drinks, 'DRINKS#QUALITY').
category(drinks, price, 'DRINKS#PRICES').

% How these are spoken of

whole(product).
unnamed(suitability).
fitness_for_purpose(suitability).
venue_kind(place).
bought_in_numbers(product).
paid_for(price).
named_with_parts(food).
range_of_things(variety).
implied_by_opinion(ambience).

% A verdict on the whole counts for more than one on a part.
weight([product, place, company, experience], 2).
weight([material, battery, screen, sound, software, button, cable, fan, camera, charger], 1).

example("Tasty but overpriced [wine].", positive, [category('DRINKS#QUALITY')]).
example("Tasty but overpriced [wine].", negative, [category('DRINKS#PRICES')]).
