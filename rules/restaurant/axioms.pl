% What words mean in a restaurant.

% Food
sentiment(cold, [gazpacho, sushi, ceviche, sandwich, oyster, cheese, noodles], none).
sentiment([tough, adj(hard), stringy, adj(raw), adj(bitter)], [meat, shellfish, calamari], negative).
sentiment(raw, [oyster, clam], none).
sentiment([fishy, gummy, doughy, runny, adj(limp), adj(burned), gritty], food, negative).
sentiment([adj(frozen), canned, processed, adj(old)], [meat, seafood, vegetable, bread], negative).
sentiment([homemade, "home made", adj(delicate), flaky, buttery, silky, velvety, zesty], food, positive).
sentiment([decadent, adj(filling), savoury, "well seasoned", "fall off the bone"], food, positive).
sentiment(adj(rich), [dessert, sauce, flavor, soup], positive).
sentiment([adj(light), adj(original), adj(consistent)], food, positive).
sentiment(adj(heavy), [sauce, pasta], negative).
sentiment(big, [steak, burger, menu, wine_list], positive).
about([big, small, generous, plentiful, ample, creative, inventive, unique, extensive, varied, limited], style).
about([huge, enormous, tiny, large, giant, massive, innovative, skimpy], style).
sentiment([huge, enormous, massive], food, positive).
sentiment(tiny, food, negative).
sentiment(small, [steak, burger, sandwich, entree], negative).
sentiment([wide, extensive, long], wine_list, positive).
sentiment(adj(killer), [sustenance, view], positive).
sentiment(noun(hair), food, negative).

sentiment(["no flavor", "no taste", "no seasoning", "not * much flavor", "lack * flavor"], negative).

% Price
sentiment(cheap, positive).
sentiment(cheap, [decor, quality, ingredient], negative).

% Drinks
sentiment([adj(flat)], [beer, soda, champagne], negative).
sentiment([adj(strong), potent], [cocktail, coffee], positive).
sentiment(corked, wine, negative).

% The room
sentiment([small, adj(tight)], seating, negative).
sentiment([trendy, funky, adj(modern), "low key", rustic], [ambience, place], positive).
sentiment([sterile, smoky, cheesy], ambience, negative).

% Service
sentiment([verb(rush), verb(forget), verb(spill), verb(disappear), verb(hover)], service, negative).
sentiment([harried, frazzled, overwhelmed, distracted, adj(absent), scattered], service, negative).

% Words that speak of one thing

about([bland, greasy, oily, watery, rubbery, burnt, authentic, hearty, homemade], sustenance).
about([friendly, helpful, prompt, efficient, professional, gracious, unfriendly, unhelpful], hospitality).
subclass(hospitality, service).
subclass(hospitality, attribute).
abstract(hospitality).
category(place, hospitality, 'SERVICE#GENERAL').
category(sustenance, hospitality, 'SERVICE#GENERAL').
category(hospitality, 'SERVICE#GENERAL').
about([cozy, cosy, romantic, intimate, relaxing, relaxed, quaint, "laid back", noisy, cramped], comfort).
about([beautiful, gorgeous, charming, cute, pretty, stylish, sleek, fun, classy, ugly, shabby], comfort).
about([quick, quickly, fast, slow, slowly, promptly, efficiently, speedy, "take forever"], hospitality).
about([spacious, lively, loud, quiet, crowded, elegant, chic, trendy, hip, inviting], comfort).
category([comfort, cleanliness], 'AMBIENCE#GENERAL').

example("The [gazpacho] was cold.", undecided).
example("The [lamb] was tough.", negative).
example("The [beer] was flat.", negative).
example("We had the sticky [rice].", neutral).
example("Good pizza, at a fair price.", positive, [found, category('FOOD#PRICES')]).
example("Rude and slow.", negative, [category('SERVICE#GENERAL')]).
