% Hotels, with the entity and attribute names of SemEval 2015.

extends(general).
remove(category(_, _)).
remove(category(_, _, _)).

subclass(hotel, place).
abstract(place).
remove(lex(place, _)).
lex(hotel, [noun(place), "establishment"]).
lex(hotel, ["motel", "inn", "resort", "hostel", "lodge", "guesthouse", "guest house", "b&b", "property"]).
lex(hotel, [noun(stay), "accommodation", "accomodation", "bed and breakfast"]).

subclass(experience, hotel).

% Rooms

subclass([noun(room), amenities, facilities], aspect).
lex(room, ["bedroom", "suite", "apartment", "villa", "studio", "cabin", "bungalow", "guest room"]).
subclass([noun(bed), bathroom, balcony, noun(carpet), noun(wall), noun(window), closet], room).
lex(bed, ["mattress", "pillow", "bedding", "linen", "sheet", "duvet", "blanket"]).
lex(bathroom, ["toilet", "ensuite", "en suite", "washroom"]).
lex(balcony, ["terrace", "patio"]).
lex(carpet, ["carpeting", "rug", "flooring"]).
lex(wall, ["soundproofing"]).
lex(closet, ["wardrobe"]).

lex(amenities, ["ammenities"]).
subclass([noun(shower), towel, toiletries, television, air_conditioning, minibar, kitchenette], amenities).
lex(shower, ["bathtub", "tub", noun(bath), "water pressure", "hot water", "jacuzzi"]).
lex(towel, ["robe", "bathrobe", "slipper"]).
lex(toiletries, ["shampoo", "soap", "hair dryer", "hairdryer"]).
lex(television, ["tv"]).
lex(air_conditioning, ["ac", "a/c", "aircon", "air con", "air conditioner", "heating", "heater"]).
lex(minibar, ["mini bar", "fridge", "refrigerator", "kettle", "coffee maker"]).
lex(kitchenette, ["kitchen", "microwave"]).

% The rest of the building

subclass([noun(pool), gym, spa, lobby, elevator, wifi, noun(garden), shuttle, hallway, parking], facilities).
lex(pool, ["swimming pool", "pool area", "hot tub"]).
lex(gym, ["fitness center", "fitness centre", "fitness room"]).
lex(spa, ["sauna", noun(massage)]).
lex(lobby, ["foyer", "lounge", "common area", "business center"]).
lex(elevator, [noun(lift)]).
lex(wifi, ["wi fi", "internet", "internet access", "wireless"]).
lex(garden, [exact(grounds), "courtyard", "rooftop"]).
lex(hallway, ["corridor", "stairs"]).
subclass([restaurant, noun(bar)], food).
lex(restaurant, ["cafe", "dining room"]).
lex(breakfast, ["breakfast buffet", "continental breakfast", "brunch"]).

% Service and surroundings

subclass([reception, concierge, housekeeping, porter], staff).
lex(reception, ["front desk", "receptionist", "desk staff", "reception staff", "desk clerk"]).
lex(housekeeping, ["housekeeper", "maid", "cleaning staff", "maid service"]).
lex(porter, ["doorman", "bellman", "bellhop", "bellboy"]).
subclass([noun(check_in), room_service], service).
lex(check_in, ["checkin", noun("check out"), "checkout", noun(welcome)]).
lex(location, [noun(area), noun(position), "district"]).
subclass(beach, location).
lex(fee, ["resort fee", noun(deposit)]).

% Categories

category([hotel, place], 'HOTEL#GENERAL').
category([company, product, delivery], 'HOTEL#MISCELLANEOUS').
category(price, 'HOTEL#PRICES').
category(cleanliness, 'HOTEL#CLEANLINESS').
category([comfort, noise_level], 'HOTEL#COMFORT').
category([style, ambience], 'HOTEL#DESIGN_FEATURES').
category(quality, 'HOTEL#QUALITY').
category(place, price, 'HOTEL#PRICES').
category(place, cleanliness, 'HOTEL#CLEANLINESS').
category(place, comfort, 'HOTEL#COMFORT').
category(place, style, 'HOTEL#DESIGN_FEATURES').
category(place, quality, 'HOTEL#QUALITY').
category(room, 'ROOMS#GENERAL').
category(room, price, 'ROOMS#PRICES').
category(room, cleanliness, 'ROOMS#CLEANLINESS').
category(room, comfort, 'ROOMS#COMFORT').
category(room, style, 'ROOMS#DESIGN_FEATURES').
category(room, quality, 'ROOMS#QUALITY').
category(amenities, 'ROOM_AMENITIES#GENERAL').
category(amenities, price, 'ROOM_AMENITIES#PRICES').
category(amenities, cleanliness, 'ROOM_AMENITIES#CLEANLINESS').
category(amenities, comfort, 'ROOM_AMENITIES#COMFORT').
category(amenities, style, 'ROOM_AMENITIES#DESIGN_FEATURES').
category(amenities, quality, 'ROOM_AMENITIES#QUALITY').
category(facilities, 'FACILITIES#GENERAL').
category(facilities, price, 'FACILITIES#PRICES').
category(facilities, cleanliness, 'FACILITIES#CLEANLINESS').
category(facilities, comfort, 'FACILITIES#COMFORT').
category(facilities, style, 'FACILITIES#DESIGN_FEATURES').
category(facilities, quality, 'FACILITIES#QUALITY').
category(sustenance, 'FOOD_DRINKS#QUALITY').
category(sustenance, price, 'FOOD_DRINKS#PRICES').
category(sustenance, style, 'FOOD_DRINKS#STYLE_OPTIONS').
category(service, 'SERVICE#GENERAL').
category(location, 'LOCATION#GENERAL').

whole(hotel).
weight(room, 2).
