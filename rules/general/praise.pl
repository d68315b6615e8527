% Words of praise that hold for anything. An adverb is listed only where it judges by itself:
% "perfectly" does, while "incredibly" and "terribly" only strengthen the next word.

% Plainly good
sentiment([adj(good), great, nice, better, best, lovely, pleasant, enjoyable, adj(positive)], positive).
sentiment([excellent, wonderful, fantastic, amazing, awesome, superb, outstanding, terrific], positive).
sentiment([fabulous, brilliant, marvelous, marvellous, magnificent, splendid, spectacular], positive).
sentiment([exceptional, extraordinary, phenomenal, sensational, stellar, sublime, incredible], positive).
sentiment([remarkable, impressive, exquisite, divine, heavenly, glorious, delightful, superior], positive).
sentiment([adj(perfect), flawless, faultless, impeccable, adj(ideal), exemplary, admirable], positive).
sentiment([astounding, astonishing, breathtaking, dazzling, stupendous, superlative, supreme], positive).
sentiment([unbeatable, unmatched, unparalleled, unrivaled, unrivalled, unsurpassed, peerless], positive).
sentiment([memorable, unforgettable, magical, legendary, epic, masterful, commendable, laudable], positive).
sentiment([finest, greatest, nicest, coolest, fab, rad, stunning, smashing, cracking, ace], positive).
sentiment([praiseworthy, noteworthy, worthwhile, worthy, desirable, favorable, favourable], positive).
sentiment([satisfying, pleasing, gratifying, rewarding, refreshing, pleasurable, agreeable], positive).
sentiment([irresistible, addictive, addicting, blissful, dreamy, idyllic, wondrous, miraculous], positive).
sentiment(["top notch", "first rate", "first class", "world class", "top class", "top tier"], positive).
sentiment(["top quality", "high quality", "top of the line", "second to none", "spot on"], positive).
sentiment(["on point", "out of this world", "mind blowing", "to die for", "off the charts"], positive).
sentiment(["above average", "a cut above", "a step up", "as good as it get", "one of a kind"], positive).
sentiment(["a+", "a++", "a+++", "five star", "5 star", "tip top", "top shelf", "just right"], positive).
sentiment(["hands down", "none compare"], positive).
sentiment([awsome, excelent, exellent, amazin, wonderfull, fantastik, "gr8", perfecto, topnotch], positive).
negated([perfect, flawless, ideal, better, amazing, exceptional, outstanding, spectacular], none).

% Done well
sentiment([adv(well), nicely, perfectly, beautifully, wonderfully, superbly, brilliantly], positive).
sentiment([flawlessly, impeccably, exquisitely, expertly, skillfully, skilfully, masterfully], positive).
sentiment([excellently, fantastically, splendidly, delightfully, pleasantly, admirably], positive).
sentiment([tastefully, elegantly, artfully, lovingly, thoughtfully, cleverly, attractively], positive).
sentiment([smoothly, seamlessly, effortlessly, reliably, efficiently, professionally], positive).
sentiment([conveniently, ideally, comfortably, generously, graciously, warmly, cheerfully], positive).
sentiment([promptly, politely, courteously, "like a charm", "like a dream", "like a champ"], positive).
sentiment(["well made", "well built", "well designed", "well kept", "well maintained", "well run"], positive).
sentiment(["well prepared", "well thought out", "well equipped", "well appointed", "well organized"], positive).
sentiment(["well executed", "well presented", "well stocked", "well chosen", "well balanced"], positive).
sentiment(["done right", "as advertised", "as described", "as promised", "as expected", "with ease"], positive).

% Good to look at or be in
sentiment([beautiful, gorgeous, adj(pretty), attractive, elegant, stylish, classy, chic, cute], positive).
sentiment([charming, adorable, handsome, sleek, tasteful, graceful, picturesque, scenic], positive).
sentiment([appealing, inviting, enchanting, captivating, alluring, striking, sexy, snazzy], positive).
sentiment([luxurious, plush, posh, swanky, lavish, sumptuous, opulent, refined, sophisticated], positive).
sentiment([cozy, cosy, comfy, comfortable, homey, homely, adj(snug), restful, soothing, comforting], positive).
sentiment([relaxing, relaxed, peaceful, tranquil, serene, adj(calm), romantic, adj(intimate)], positive).
sentiment([spacious, roomy, airy, quaint, vibrant, lively, festive, adj(hip), unpretentious], positive).
sentiment([adj(clean), spotless, immaculate, pristine, adj(tidy), neat, hygienic, spotlessly], positive).
sentiment(["laid back", "good looking", "eye catching", "down to earth", "feel * at home", upbeat], positive).

% Good to deal with
sentiment([friendly, helpful, attentive, courteous, polite, welcoming, gracious, hospitable], positive).
sentiment([adj(professional), knowledgeable, knowledgable, accommodating, accomodating, obliging], positive).
sentiment([adj(kind), caring, considerate, thoughtful, respectful, adj(patient), cheerful, cordial], positive).
sentiment([personable, approachable, amiable, affable, genial, congenial, charismatic, smiling], positive).
sentiment([efficient, adj(prompt), punctual, timely, speedy, swift, responsive, diligent], positive).
sentiment([competent, skilled, skillful, talented, capable, dedicated, thorough, meticulous], positive).
sentiment([honest, trustworthy, sincere, genuine, reputable, discreet, unobtrusive, proactive], positive).
sentiment([informative, supportive, sympathetic, enthusiastic, passionate, generous, helpfull], positive).
sentiment(["above and beyond", "extra mile", "out of * way to", "bend over backwards"], positive).
sentiment(["on time", "on the ball", "eager to please", "eager to help", "willing to help"], positive).
sentiment(["nothing * too much trouble", "like royalty", "like family", "with a smile"], positive).
sentiment(["take * care of", "well looked after", "feel welcome", "well trained", "feel special"], positive).

% Good to use
sentiment([easy, convenient, handy, useful, practical, intuitive, straightforward, effortless], positive).
sentiment([reliable, dependable, durable, sturdy, robust, adj(solid), rugged, stable, seamless], positive).
sentiment([effective, accurate, precise, powerful, versatile, flexible, ergonomic, painless], positive).
sentiment([adj(smooth), snappy, zippy, lightweight, adj(portable), vivid, crystal_clear, slick], positive).
sentiment([innovative, inventive, creative, imaginative, clever, ingenious, nifty, unique], positive).
sentiment([indispensable, invaluable, valuable, beneficial, adj(safe), adj(secure), healthy], positive).
sentiment([entertaining, exciting, interesting, fascinating, engaging, inspiring, fun, amusing], positive).
sentiment([plentiful, ample, abundant, bountiful, adj(varied), diverse, comprehensive, improved], positive).
sentiment(["user friendly", "hassle free", "trouble free", "stress free", "long lasting"], positive).
sentiment(["a breeze", "a snap", "a cinch", "plug and play", "do the job", "do the trick"], positive).
sentiment(["get the job done", "go strong", "lightning fast", "blazing fast", "meet * needs"], positive).
sentiment(["just what * need", "just what * want", "exactly what * need", "exactly what * want"], positive).
sentiment(["everything * need", "everything * want", "all * need", "fit * need", "fit the bill", "stand out", "speak for itself"], positive).
sentiment(["more than enough", "plenty of", realistic, "like new"], positive).

% Good to eat
sentiment([delicious, tasty, yummy, yum, delish, scrumptious, delectable, luscious, succulent], positive).
sentiment([flavorful, flavourful, flavorsome, flavoursome, appetizing, appetising, mouthwatering], positive).
sentiment([deliciously, delicous, delicioso, deliciousness, "mouth watering", "melt in * mouth"], positive).
sentiment([adj(fresh), freshly, authentic, wholesome, nutritious, fragrant, aromatic, hearty], positive).
sentiment(["finger licking", "hit the spot", "full of flavor", "full of flavour", "piping hot"], positive).

% Good for the money
sentiment([affordable, inexpensive, reasonable, economical, bargain, "a steal", adj(worth)], positive).
sentiment(["reasonably priced", "well priced", "fairly priced", "moderately priced", "cost effective"], positive).
sentiment(["worth it", "worth every", "money well spent", "budget friendly", "cheaply priced"], positive).
sentiment(["get * money's worth", "price is right", "competitively priced", "decently priced"], positive).
sentiment(["worth the wait", "worth a try"], positive).

% The writer is pleased
sentiment([verb(love), verb(like), verb(enjoy), adore, verb(appreciate), admire, cherish, relish], positive).
sentiment([verb(recommend), recomend, reccomend, reccommend, verb(praise), commend, applaud], positive).
sentiment([happy, pleased, satisfied, delighted, thrilled, impressed, glad, grateful, thankful], positive).
sentiment([ecstatic, overjoyed, elated, enamored, smitten, hooked, addicted, obsessed, wowed], positive).
sentiment([verb(impress), verb(delight), verb(satisfy), verb(excel), verb(dazzle), verb(shine)], positive).
sentiment([verb(rock), verb(outperform), verb(outshine), verb(savor), verb(savour), verb(pamper)], positive).
sentiment([favorite, favourite, fave, fav, kudos, bravo, hooray, yay, congrats, congratulations], positive).
sentiment(["too good", "too tasty", "too delicious", "too yummy", "too awesome", "too cute"], positive).
sentiment(["in love", "fall in love", "blow * away", "blow * mind", "pleasantly surprised", "pleasant surprise"], positive).
sentiment(["exceed * expectation", "beyond * expectation", "surpass * expectation", "live up to"], positive).
sentiment(["meet * expectation", "thumbs up", "hats off", "keep up the", "keep it up", "big fan"], positive).
sentiment(["huge fan", "a fan of", "care for", "nail it", "rave about", "swear by", "win * over"], positive).
sentiment(["can not wait", "can not go wrong", "can not beat", "can not be beat", "can not be beaten"], positive).
sentiment(["can not get enough", "can not say enough", "can not complain", "can not fault"], positive).
sentiment(["can not ask for", "could not ask for", "could not have asked for", "hard to beat"], positive).
sentiment(["can not * recommend * enough", "can not praise * enough", "can not thank * enough"], positive).
sentiment(["can not stop eating", "can not live without", "can not resist", "never look back"], positive).
sentiment(["do not miss", "not to be missed", "a must", "must try", "must see", "must visit"], positive).
sentiment(["check it out", "give it a try", "treat yourself", "look no further"], positive).
sentiment(["will be back", "be back for", "keep coming back", "keep going back", "come back for"], positive).
sentiment(["will * be back", "will * return", "will * come back", "will * go back", "would * go back"], positive).
sentiment(["would * come back", "would * return to", "stay * again", "buy * again", "visit * again"], positive).
sentiment(["eat * again", "order * again", "go * again", "use * again", "the way to go"], positive).
sentiment(["will * stay here", "would * stay here", amazed, speechless, devour, "no complaints"], positive).
sentiment([excited, "going back", "be back again", "next visit", "make * day", "sure to * again"], positive).
sentiment(["knock * socks off", "knock it out of the park", "kill it", "crush it", "smash it", "a beast"], positive).

% Good things
sentiment([noun(gem), noun(jewel), noun(treasure), noun(delight), noun(pleasure), noun(joy)], positive).
sentiment([perfection, excellence, masterpiece, noun(winner), noun(highlight), standout], positive).
sentiment([heaven, paradise, oasis, bliss, godsend, lifesaver, "life saver", "game changer"], positive).
sentiment([noun(bonus), noun(perk), noun(advantage), noun(asset), noun(success), keeper], positive).
sentiment([noun(charm), noun(beauty), elegance, friendliness, kindness, professionalism, warmth], positive).
sentiment([satisfaction, enjoyment, happiness, triumph, knockout, revelation, goodness], positive).
sentiment(["a treat", "real treat", "a plus", "big plus", "a hit", "big hit", "a blast", "a dream"], positive).
sentiment(["the bomb", "home run", "work of art", "attention to detail", "home away from home"], positive).
sentiment(["kick ass", "kick butt", "go to place", "partial to", "thank you", "all about the"], positive).

% Emoji and emoticons
sentiment(["😍", "😋", "😊", "😀", "😃", "😄", "😁", "🥰", "🤩", "🤤", "☺", "🙂", "😎", "🤗", "😘"], positive).
sentiment(["👍", "👌", "👏", "🙌", "💯", "🔥", "🎉", "🏆", "❤", "♥", "💕", "💖", "💗", "💙", "💚", "💜"], positive).
sentiment([":)", ":-)", ":))", "=)", ":d", ":-d", "<3"], positive).

example("Their [cheesecake] is to die for.", positive).
example("The [tacos] were delicious😋😋", positive).
example("The [ramen] 😍😍😍", positive).
example("The [soup] is like water.", undecided).
example("The [soup] was pretty bad.", negative).
