% What words mean of a hotel.

% The room and what is in it

sentiment(big, [room, pool, shower, television, breakfast], positive).
sentiment(small, [room, pool, shower, television, elevator], negative).
sentiment([adj(narrow), adj(poky), dark], room, negative).
sentiment([bright, adj(modern), renovated, refurbished, adj(new)], [room, decor, facilities], positive).
sentiment([adj(old), adj(tired), faded], [room, decor, amenities, facilities], negative).
sentiment(tired, hotel, negative).
sentiment(quiet, room, positive).
sentiment(loud, [room, air_conditioning, elevator, hallway], negative).
sentiment([cold, adj(freezing)], [room, shower, pool], negative).
sentiment(hot, room, negative).
sentiment([hot, adj(strong)], shower, positive).
sentiment([hard, saggy, sagging], bed, negative).
sentiment([soft, fluffy, crisp], [bed, towel], positive).
sentiment(thin, [wall, towel, bed], negative).
sentiment([free, complimentary], [wifi, shuttle, breakfast, parking, drinks], positive).

% Where it is

sentiment([adj(close), adj(near), walkable], [location, place], positive).
sentiment([adj(far), adj(remote), isolated], location, negative).
sentiment(cheap, [room, parking], positive).
sentiment(["walking distance", "centrally located", "well located", "short walk", "stone's throw"], positive).
sentiment(["in the heart of", "close to everything", "sleep like a", "good night's sleep"], positive).

% Faults

sentiment(["paper thin", overbooked, clogged, "keep * awake", "middle of nowhere"], negative).
sentiment([verb(sleep), verb(flush), verb(drain)], none).
negated([sleep, flush, drain], negative).

% Words that speak of one thing

about(["walking distance", "centrally located", "well located", "short walk", "in the heart of"], setting).
about([close, near, central, "close to everything", "stone's throw", "middle of nowhere"], setting).
about([friendly, helpful, unfriendly, unhelpful, welcoming, professional], hospitality).
subclass(setting, location).
subclass(hospitality, service).
subclass([setting, hospitality], attribute).
abstract([setting, hospitality]).
category(setting, 'LOCATION#GENERAL').
category(hospitality, 'SERVICE#GENERAL').
category(place, setting, 'LOCATION#GENERAL').
category(place, hospitality, 'SERVICE#GENERAL').
about([quiet, noisy, noise, loud, cozy, cosy, peaceful], comfort).
about([spacious, roomy, cramped, big, small, modern, dated, outdated, "well appointed"], style).

example("The [room] was tiny.", negative).
example("The [walls] are thin.", negative).
example("The [shower] was hot.", positive).
example("The [room] was hot.", negative).
