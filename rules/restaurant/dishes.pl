% What is on the menu. A dish under `hot_dish` is spoilt by being cold.

lex(food, [noun(fare), "grub", noun(plate), "platter", "eats", "comfort food", "home cooking"]).
subclass([chef, ingredient], food).
lex(chef, [noun(cook), "kitchen"]).
lex(menu, ["tasting menu", "prix fixe", "set menu", exact(specials), "lunch special", "offering"]).

% Courses and meals
subclass([appetizer, entree, side_dish, brunch, tapas], food).
lex(appetizer, ["appetiser", "starter", "antipasto", "antipasti", "small plate", "amuse bouche"]).
lex(entree, ["entrée", "main course", "main dish", exact(mains), noun(course)]).
lex(side_dish, [exact(sides)]).
lex(dinner, ["supper"]).
lex(tapas, ["mezze", "meze"]).

% Meat
subclass(meat, hot_dish).
subclass([beef, pork, lamb, veal, chicken, noun(duck), turkey, venison, rabbit, goat, quail], meat).
subclass([steak, brisket, meatball, meatloaf, oxtail, short_rib, pastrami, corned_beef], beef).
lex(steak, ["sirloin", "ribeye", "rib eye", "filet mignon", "porterhouse", "tenderloin", "prime rib"]).
subclass([bacon, ham, sausage, ribs, pork_belly, pork_chop, pulled_pork, chorizo, carnitas], pork).
subclass([wings, fried_chicken, roast_chicken, chicken_tikka, tandoori], chicken).
subclass([kebab, schnitzel, barbecue, foie_gras, lamb_chop, hot_dog, satay, shawarma, gyro], meat).
lex(barbecue, ["bbq", "barbeque"]).
lex(burger, ["hamburger", "cheeseburger", "slider", "patty"]).

% Fish
subclass(seafood, food).
subclass([noun(fish), shellfish, sushi, calamari, octopus, caviar, ceviche], seafood).
subclass([salmon, tuna, cod, halibut, trout, sea_bass, snapper, swordfish, tilapia, catfish], fish).
subclass([mackerel, sardine, anchovy, eel, yellowtail, branzino, monkfish, haddock, lox], fish).
subclass([shrimp, lobster, crab, oyster, mussel, clam, scallop, crab_cake, crawfish], shellfish).
lex(shrimp, ["prawn", "scampi"]).
lex(calamari, ["squid"]).
lex(sushi, ["sashimi", "nigiri", "maki", "omakase", "sushi roll"]).

% Pasta, rice and dough
subclass([spaghetti, lasagna, ravioli, gnocchi, penne, linguine, fettuccine, rigatoni], pasta).
subclass([tagliatelle, tortellini, carbonara, bolognese, macaroni, mac_and_cheese], pasta).
subclass([noodles, dumpling, curry, stew, casserole, stir_fry, tempura, fondue, hot_pot], hot_dish).
subclass([ramen, udon, soba, pad_thai, lo_mein, chow_mein, pho, laksa], noodles).
subclass([gyoza, wonton, dim_sum, potsticker, spring_roll, egg_roll, samosa, empanada, pierogi], dumpling).
subclass([risotto, paella, biryani, fried_rice, pilaf, congee, bibimbap, jambalaya], rice).
subclass([vindaloo, korma, masala, dal, saag, paneer], curry).
subclass([taco, burrito, enchilada, quesadilla, fajita, nachos, tamale, falafel, dosa], hot_dish).
subclass([noun(crust), topping, calzone], pizza).
lex(pizza, ["margherita", noun(slice)]).
subclass([bagel, naan, pita, focaccia, croissant, biscuit, cornbread, tortilla, bruschetta, roti], bread).
subclass(sandwich, food).
lex(sandwich, ["sandwhich", "panini", noun(wrap), noun(sub), "hoagie", "banh mi"]).
subclass([pancake, waffle, french_toast, crepe, hash_browns, porridge], hot_dish).
lex(egg, ["omelet", "omelette", "eggs benedict", "frittata", "quiche"]).
subclass([gazpacho, miso_soup, minestrone, gumbo], soup).

% Vegetables, sauces and dairy
subclass([vegetable, sauce, cheese, tofu, noun(spice)], food).
lex(vegetable, ["veggie", "veg", exact(greens)]).
subclass([potato, tomato, onion, mushroom, spinach, eggplant, asparagus, broccoli, bean], vegetable).
subclass([carrot, noun(corn), lettuce, zucchini, artichoke, avocado, olive, pickle, cabbage], vegetable).
subclass([cauliflower, beet, pea, kale, plantain, truffle, edamame, kimchi, coleslaw], vegetable).
subclass([mashed_potato, onion_ring], hot_dish).
lex(fries, ["french fries", "frites", exact(chips)]).
subclass([gravy, salsa, guacamole, hummus, pesto, chutney, noun(dressing), noun(dip), aioli], sauce).
lex(cheese, ["mozzarella", "parmesan", "cheddar", "feta", "brie", "ricotta", "burrata"]).
lex(spice, ["herb"]).

% Desserts
subclass([cake, cheesecake, noun(pie), noun(tart), pastry, pudding, ice_cream, cookie], dessert).
subclass([tiramisu, mousse, souffle, creme_brulee, panna_cotta, cannoli, baklava, flan], dessert).
subclass([brownie, cupcake, donut, muffin, macaron, churro, cobbler, chocolate, custard], dessert).
lex(creme_brulee, ["crème brûlée"]).
lex(ice_cream, ["gelato", "sorbet", "sundae", "frozen yogurt"]).
lex(donut, ["doughnut"]).

% Names that hold an opinion word, and are none
lex(sauce, ["hot sauce", "sweet and sour", "sour cream"]).
lex(rice, ["sticky rice", "dirty rice"]).
lex(meat, ["cold cuts", "burnt ends", "sloppy joe"]).
lex(shrimp, ["rock shrimp"]).
lex(martini, ["dirty martini", "dry martini"]).
lex(tuna, ["fatty tuna"]).
