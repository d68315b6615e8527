% Words whose polarity depends on what they are said of, and words that speak of one thing only.

% Lukewarm words. Reviewers also use most of them as mild praise or blame, so those have two
% senses, and the rules leave them to the SVM. One `sentiment` line of yours settles any of them.

abstract([middling, mild_praise, mild_blame]).
sentiment(middling, neutral).
sentiment(mild_praise, positive).
sentiment(mild_blame, negative).
lex(middling, ["ok", "okay", "alright", "all right", "acceptable", "adequate", "passable", "decent"]).
lex(mild_praise, ["ok", "okay", "alright", "all right", "acceptable", "adequate", "passable", "decent"]).
lex(middling, [adj(fine), adv(fine), "satisfactory", "not bad", "not too bad", "good enough", "edible"]).
lex(middling, ["not that bad", "not so bad", "pretty well", "relatively good"]).
lex(mild_praise, ["not that bad", "not so bad", "pretty well", "relatively good"]).
lex(mild_praise, [adj(fine), adv(fine), "satisfactory", "not bad", "not too bad", "good enough", "edible"]).
lex(middling, [adj(average), "mediocre", "so so", "meh", "ordinary", "nothing special", "run of the mill"]).
lex(mild_blame, [adj(average), "mediocre", "so so", "meh", "ordinary", "nothing special", "run of the mill"]).
lex(middling, ["nothing to write home about", "middle of the road", "nothing fancy", "tolerable"]).
lex(mild_blame, ["nothing to write home about", "middle of the road", "nothing fancy", "tolerable"]).
sentiment(["neither good nor bad", "neither here nor there"], neutral).

% Plain verbs that are a complaint when negated: "it does not charge"

sentiment([verb(work), verb(respond), verb(function), verb(fit), verb(load), verb(connect)], none).
negated([work, respond, function, fit, load, connect], negative).
sentiment([verb(last), verb(arrive), verb(reply), verb(apologize), verb(apologise), verb(care)], none).
negated([last, arrive, reply, apologize, apologise, care], negative).
sentiment([verb(charge), verb(boot), verb(sync), verb(recognize), "turn on", "show up", "hold up"], none).
negated([boot, sync, recognize, "turn on", "show up", "hold up"], negative).
sentiment([verb(receive), verb(answer), verb(deliver), verb(resolve), verb(honor), verb(trust)], none).
negated([receive, answer, deliver, resolve, honor, trust], negative).
sentiment([noun(apology), properly, correctly, adj(special), "up to par"], none).
negated([apology, properly, correctly, special, "up to par"], negative).
sentiment(giving_a_damn, none).
negated(giving_a_damn, negative).
abstract(giving_a_damn).
lex(giving_a_damn, ["give a crap", "give a damn", "give a shit", "give a toss", "give a hoot", "give a fuck", "give two hoots"]).
lex(giving_a_damn, ["give a rat's", "give a monkey's", "give a stuff", "give two shits", "have a clue", "lift a finger"]).
sentiment([verb(close), verb(lock), verb(shut), verb(seal), verb(flush), verb(pair), verb(spin), "stay on"], none).
negated([close, lock, shut, seal, flush, pair, spin, "stay on"], negative).
negated([avoid, "money back", fooled, skip, waste, "give up", "throw * away"], none).

% Size and amount

sentiment([adj(big), adj(small), adj(high), adj(low), adj(long), adj(short)], attribute, none).
subclass([large, huge, enormous, massive, gigantic, giant, sizeable, sizable, substantial], big).
subclass([tiny, adj(little)], small).
sentiment(big, [portion, variety, capacity, discount, screen], positive).
sentiment(small, [portion, variety, capacity], negative).
sentiment(big, [price, waiting_time], negative).
sentiment([wide, extensive, broad, vast, eclectic], [variety, menu], positive).
sentiment(high, [price, noise_level], negative).
sentiment(high, [quality, performance, value, discount], positive).
sentiment(low, [price, noise_level], positive).
sentiment(low, [quality, performance, value, sound], negative).
sentiment([steep, hefty, outrageous, astronomical, inflated, excessive, insane, stiff], price, negative).
sentiment([adj(fair), competitive, modest, adj(right)], price, positive).
sentiment(cheap, [price, sustenance, place, delivery], positive).
sentiment(cheap, [quality, material, design, decor], negative).
sentiment(adj(free), [delivery, parking, drinks, breakfast], positive).

% Time

sentiment(long, [waiting_time, delivery], negative).
sentiment(short, waiting_time, positive).
sentiment(long, [battery, warranty], positive).
sentiment(short, battery, negative).
sentiment([fast, quick, quickly], positive).
sentiment([fast, quick, quickly], battery, none).
sentiment(slowly, [service, product, delivery], negative).
sentiment(adj(late), [delivery, service], negative).
sentiment(adj(early), delivery, positive).

% Temperature and touch

sentiment(adj(cold), [hot_dish, hot_drink, staff], negative).
sentiment(cold, cold_drink, positive).
sentiment(cold, food, negative).
sentiment(cold, [salad, dessert, fruit], none).
sentiment([lukewarm, tepid], [sustenance, service], negative).
sentiment(adj(warm), [staff, service, ambience, place, bread], positive).
sentiment(warm, cold_drink, negative).
sentiment(adj(hot), product, negative).
sentiment([adj(hard), tough], [bread, steak, rice, usability], negative).
sentiment([adj(soft)], [bread, material, lighting], positive).
sentiment([adj(dry), chewy, salty, fatty], food, negative).
sentiment([adj(tender), juicy, moist, crispy, adj(crisp), crunchy, fluffy, creamy, savory], food, positive).
sentiment([adj(thin), itchy, scratchy, adj(rough)], material, negative).
sentiment(adj(loose), [button, cable], negative).

% Sound, light and mood

sentiment(adj(loud), [ambience, place, fan], negative).
sentiment(adj(quiet), [ambience, place, fan, location], positive).
sentiment([adj(clear), crisp, adj(rich)], sound, positive).
sentiment([adj(bright), adj(sharp), clear, crisp], screen, positive).
sentiment([adj(dim), adj(dark)], screen, negative).
sentiment(adj(dull), negative).
sentiment(adj(cool), positive).
sentiment(cool, [hot_dish, hot_drink], none).
sentiment(adj(sweet), staff, positive).
sentiment(adj(simple), [usability, software], positive).
sentiment(adj(crowded), [place, ambience], negative).
sentiment(adj(popular), place, positive).
sentiment([adj(central), handy, accessible, adj(prime)], location, positive).

% Words that speak of one thing, and imply it

about([delicious, tasty, yummy, yum, delish, scrumptious, delectable, succulent, flavorful], sustenance).
about([flavourful, appetizing, mouthwatering, "mouth watering", "melt in * mouth", deliciously], sustenance).
about([tasteless, flavorless, flavourless, unappetizing, inedible, stale, soggy, mushy, rancid], sustenance).
about([overcooked, undercooked, "over cooked", "under cooked", unseasoned, "food poisoning"], sustenance).
about([attentive, courteous, polite, knowledgeable, accommodating, personable, obliging], service).
about([rude, rudely, impolite, inattentive, unprofessional, condescending, surly, ignore], service).
about([understaffed, incompetent, disrespectful, dismissive, "above and beyond", "extra mile"], service).
about([affordable, inexpensive, economical, bargain, "a steal", "reasonably priced", "well priced"], price).
about(["fairly priced", "moderately priced", "cost effective", "budget friendly", cheap], price).
about([expensive, overpriced, "over priced", pricey, pricy, costly, exorbitant, extortionate], price).
about(["rip off", ripoff, "rip * off", overpay, overcharge, "break the bank", "an arm and a leg"], price).
about([clean, spotless, immaculate, spotlessly, hygienic, dirty, filthy, grimy, unclean], cleanliness).
about([dusty, moldy, mouldy, stained, unsanitary, unhygienic, stain, mold, cockroach], cleanliness).
about([comfortable, comfy, uncomfortable, lumpy], comfort).
about([reliable, durable, sturdy, "well made", "well built", flimsy, defective, faulty], quality).
about([unreliable, broken, break, "fall apart", "high quality", "low quality", shoddy], quality).
about([intuitive, "user friendly", "hard to use", unintuitive, confusing, complicated], usability).
about([snappy, powerful, sluggish, laggy, lag, crash, buggy, glitchy, overheat], performance).
about([reply, answer, resolve, apologize, apologise, apology, "no response", "no reply", "no help"], service).
about([sleek, stylish, bulky, ugly, "good looking", skimpy, meager, measly], style).

example("The [soup] was cold.", negative).
example("The [beer] was cold.", positive).
example("The [rolls] were hard.", negative).
example("The [prices] are high and the quality is low.", negative).
example("The [quality] is high and the prices are low.", positive).
example("The [trackpad] does not respond.", negative).
example("The [coffee] was okay.", undecided).
