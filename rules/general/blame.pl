% Words of complaint that hold for anything.

% Plainly bad
sentiment([bad, worse, worst, poor, terrible, horrible, awful, dreadful, lousy, adj(negative)], negative).
sentiment([atrocious, abysmal, appalling, horrendous, horrid, horrific, dismal, deplorable], negative).
sentiment([pathetic, pitiful, miserable, wretched, woeful, dire, abominable, disastrous, ghastly], negative).
sentiment([inferior, substandard, subpar, "sub par", "second rate", "third rate", shoddy, adj(lame)], negative).
sentiment([unacceptable, inexcusable, intolerable, unbearable, unforgivable, insufferable], negative).
sentiment([disgraceful, shameful, embarrassing, scandalous, despicable, laughable, ludicrous], negative).
sentiment([ridiculous, absurd, stupid, dumb, idiotic, silly, pointless, senseless, nonsensical], negative).
sentiment([disappointing, dissapointing, disapointing, underwhelming, unimpressive, unsatisfying], negative).
sentiment([unsatisfactory, inadequate, insufficient, deficient, lackluster, lacklustre, unfortunate], negative).
sentiment([overrated, "over rated", overhyped, "over hyped", forgettable, unremarkable, uninspired], negative).
sentiment([uninspiring, unexciting, uninteresting, unimaginative, unmemorable, unoriginal, boring], negative).
sentiment([unpleasant, nasty, vile, foul, disgusting, revolting, repulsive, adj(gross), sickening], negative).
sentiment([nauseating, offensive, obnoxious, icky, yucky, yuck, ugh, eww, ew, blech, bleh, boo], negative).
sentiment([crappy, shitty, crummy, cruddy, sucky, junky, trashy, adj(rotten), godawful, horible], negative).
sentiment([annoying, irritating, frustrating, infuriating, aggravating, maddening, exasperating], negative).
sentiment([upsetting, disturbing, distressing, depressing, discouraging, alarming, worrying], negative).
sentiment([tedious, tiresome, bothersome, troublesome, problematic, stressful, painful, distracting], negative).
sentiment([adj(wrong), incorrect, inaccurate, inappropriate, improper, incomplete, inconsistent], negative).
sentiment([questionable, dubious, suspicious, sketchy, dodgy, iffy, spotty, patchy, erratic, uneven], negative).
sentiment(["below average", "below par", "low quality", "hit or miss", "hit and miss", "off putting"], negative).
sentiment(["leave * to be desired", "fall short", "fall flat", "miss the mark", "go downhill"], negative).
sentiment(["not up to par", "not up to * standard", "room for improvement", "need improvement"], negative).
sentiment(["need work", "need updating", "see better days", "from hell", "bottom of the barrel"], negative).
sentiment([worest, wrost, unnecessary, weird, "all the hype"], negative).

% Done badly
sentiment([poorly, badly, rudely, incorrectly, improperly, wrongly, carelessly, sloppily, cheaply], negative).
sentiment([miserably, erratically, awkwardly, inconveniently, unevenly, grudgingly, haphazardly], negative).
sentiment([unfortunately, sadly, regrettably, alas, disappointingly, annoyingly, frustratingly], negative).

% Bad to look at or be in
sentiment([ugly, hideous, unattractive, unappealing, unsightly, tacky, gaudy, garish, drab, dreary], negative).
sentiment([dirty, filthy, grimy, grubby, unclean, dusty, moldy, mouldy, musty, smelly, stinky], negative).
sentiment([unsanitary, unhygienic, stained, soiled, sticky, messy, untidy, cluttered, infested], negative).
sentiment([shabby, dingy, dilapidated, decrepit, rundown, "run down", worn, "worn out", threadbare], negative).
sentiment([outdated, adj(dated), obsolete, antiquated, tatty, scruffy, seedy, sleazy, rusty, peeling], negative).
sentiment([cramped, overcrowded, claustrophobic, stuffy, gloomy, soulless, uninviting, creepy], negative).
sentiment([noisy, deafening, blaring, chaotic, uncomfortable, drafty, draughty, adj(damp), lumpy], negative).
sentiment([unsafe, dangerous, hazardous, toxic, harmful, unhealthy, scary, neglected], negative).

% Bad to deal with
sentiment([rude, unfriendly, unhelpful, impolite, inattentive, unprofessional, discourteous], negative).
sentiment([arrogant, snobby, snobbish, snooty, snotty, pretentious, pompous, haughty, smug], negative).
sentiment([condescending, patronizing, patronising, dismissive, disrespectful, insulting, abusive], negative).
sentiment([surly, grumpy, sullen, curt, brusque, abrupt, gruff, cranky, hostile, aggressive, pushy], negative).
sentiment([indifferent, aloof, apathetic, uncaring, uninterested, disinterested, unwelcoming], negative).
sentiment([incompetent, inept, clueless, ignorant, careless, negligent, lazy, sloppy, forgetful], negative).
sentiment([disorganized, disorganised, unorganized, inefficient, understaffed, untrained], negative).
sentiment([inexperienced, amateurish, unresponsive, unaccommodating, uncooperative, inflexible], negative).
sentiment([inconsiderate, unapologetic, inhospitable, impersonal, impatient, intrusive, overbearing], negative).
sentiment([dishonest, deceptive, deceitful, misleading, fraudulent, unethical, unfair, greedy, shady], negative).
sentiment([bogus, adj(fake), phony, counterfeit, racist, sexist, stingy, sarcastic, rushed, unwilling], negative).
sentiment([nonexistent, "non existent", unavailable, unreachable, "stuck up", "nowhere to be found"], negative).
sentiment([verb(ignore), verb(insult), verb(yell), verb(argue), verb(harass), verb(scold), verb(mock)], negative).
sentiment([verb(cheat), deceive, mislead, overcharge, verb(lied), swindle, defraud, verb(humiliate)], negative).
sentiment(["take forever", "wait forever", "take ages", "roll * eyes", "hang up on", "run around"], negative).
sentiment(["could not care less", "could care less", "an attitude", "with attitude", runaround], negative).
sentiment(["bait and switch", "false advertising", "kick * out", "flag down", "brush * off"], negative).
sentiment([irresponsible, argumentative, hateful, snippy, verb(threaten), verb(accuse), verb(shout), verb(scream)], negative).

% Bad to use
sentiment([useless, worthless, unusable, unreliable, ineffective, impractical, inconvenient], negative).
sentiment([defective, faulty, broken, flawed, damaged, cracked, chipped, dented, scratched, torn], negative).
sentiment([flimsy, fragile, brittle, wobbly, rickety, leaky, squeaky, creaky, warped, frayed], negative).
sentiment([buggy, glitchy, laggy, sluggish, unstable, choppy, jerky, finicky, temperamental], negative).
sentiment([clunky, cumbersome, bulky, awkward, clumsy, unwieldy, fiddly, bloated, underpowered], negative).
sentiment([difficult, confusing, complicated, unintuitive, unclear, convoluted, incompatible], negative).
sentiment([blurry, grainy, fuzzy, tinny, muffled, distorted, garbled, unreadable, illegible], negative).
sentiment([adj(slow), adj(weak), adj(limited), missing, lacking, adj(dead), corrupted, inoperable], negative).
sentiment([verb(break), verb(crash), verb(malfunction), overheat, verb(leak), verb(lag), verb(fail)], negative).
sentiment([verb(flicker), verb(stutter), verb(rattle), verb(wobble), verb(ruin), verb(destroy)], negative).
sentiment([verb(lack), verb(suck), verb(stink), verb(reek), deteriorate, verb(suffer), verb(hurt)], negative).
sentiment(["fall apart", "come apart", "break down", "give out", "crap out", "act up", "mess up"], negative).
sentiment(["screw up", "out of order", "dead on arrival", doa, "time consuming", "hard to use"], negative).
sentiment(["send it back", "send them back", "send this back", "washed out", "wear out", "fall off", "cut out", "peel off"], negative).
sentiment(["get stuck", "go dead", "blow up", "burn out"], negative).
sentiment([verb(degrade), "come loose", mislabeled], negative).

% Bad to eat
sentiment([bland, tasteless, flavorless, flavourless, insipid, unappetizing, unappetising, inedible], negative).
sentiment([stale, soggy, greasy, oily, mushy, rubbery, watery, slimy, gristly, rancid, spoiled], negative).
sentiment([overcooked, undercooked, "over cooked", "under cooked", overdone, underdone, burnt], negative).
sentiment([unseasoned, underseasoned, "under seasoned", oversalted, wilted, reheated, microwaved], negative).
sentiment([undrinkable, unpalatable, congealed, curdled, cloying, stodgy, gluey, leathery], negative).
sentiment(["watered down", "dried out", "like cardboard", "like rubber", "food poisoning", uncooked], negative).

% Bad for the money
sentiment([expensive, overpriced, "over priced", pricey, pricy, costly, exorbitant, extortionate], negative).
sentiment([unaffordable, unreasonable, "rip off", ripoff, "rip * off", overpay, "break the bank"], negative).
sentiment(["an arm and a leg", "highway robbery", "daylight robbery", "save your money", gouge], negative).
sentiment(["waste of money", "waste * money", "nickel and dime", "money back", "hidden fee"], negative).
sentiment([skimpy, meager, meagre, measly, paltry, puny, scant, minuscule, miniscule, verb(skimp)], negative).

% The writer is displeased
sentiment([verb(hate), verb(dislike), detest, despise, loathe, verb(regret), verb(complain), resent], negative).
sentiment([disappoint, dissapoint, annoy, irritate, frustrate, verb(disgust), underwhelm, offend, verb(bother)], negative).
sentiment([disappointed, dissapointed, disapointed, dissappointed, dissatisfied, unsatisfied], negative).
sentiment([unhappy, displeased, unimpressed, underwhelmed, upset, angry, furious, livid, pissed], negative).
sentiment([annoyed, irritated, frustrated, disgusted, appalled, horrified, outraged, dismayed], negative).
sentiment([embarrassed, ashamed, offended, bummed, adj(sad), adj(sick), nauseous, bored, confused], negative).
sentiment([verb(avoid), verb(skip), beware, verb(boycott), verb(waste), "let * down", "fed up"], negative).
sentiment(["never again", "stay away", "steer clear", "do not bother", "think twice", "be warned"], negative).
sentiment(["go elsewhere", "look elsewhere", "go somewhere else", "thumbs down", "no thanks"], negative).
sentiment(["too good to be true", "least bothered"], negative).
sentiment("bother to", none).
negated("bother to", negative).
sentiment(["can not stand", "sick of", "tired of", "put up with", "give up", "walk out", "too bad"], negative).
sentiment(["not * be back", "not * come back", "not * go back", "not * be returning", "not return"], negative).
sentiment(["never * come back", "never * go back", "never * return", "never * be back", "last time i"], negative).
sentiment(["have had better", "expect better", "expect more", "there are better", "drive * crazy"], negative).
sentiment(["drive * nuts", "shame on", "never * again", "throw up", "throw * away", "no excuse"], negative).
sentiment(["no plans to return", "take * business elsewhere", "be careful", "learn * lesson", "cut * losses"], negative).
sentiment(["stay * away", "spend * elsewhere", "step it up", "good luck with", "good luck getting", "walk away"], negative).
sentiment(["bad taste in * mouth", "pass on the", "freak out", fooled], negative).

% Bad things
sentiment([noun(problem), noun(issue), noun(trouble), complaint, noun(fault), noun(flaw)], negative).
sentiment([noun(defect), glitch, noun(bug), noun(error), noun(mistake), failure, noun(damage)], negative).
sentiment([disappointment, dissapointment, letdown, frustration, annoyance, nuisance, noun(hassle)], negative).
sentiment([drawback, downside, downfall, disadvantage, shortcoming, weakness, noun(gripe), quibble], negative).
sentiment([nightmare, disaster, catastrophe, fiasco, ordeal, horror, noun(mess), noun(headache)], negative).
sentiment([noun(junk), garbage, noun(trash), rubbish, noun(crap), noun(shit), noun(dump), dud], negative).
sentiment([noun(scam), fraud, noun(sham), noun(disgrace), noun(shame), noun(insult), noun(waste)], negative).
sentiment([rudeness, incompetence, negligence, arrogance, indifference, inconvenience, noun(lack)], negative).
sentiment([noun(delay), delayed, difficulty, discomfort, confusion, bummer, noun(pity), noun(pain)], negative).
sentiment([noun(dirt), filth, grime, noun(mold), mould, mildew, noun(stain), stench, odor, odour], negative).
sentiment([cockroach, roach, bedbug, "bed bug", noun(rat), noun(noise), noun(crash), noun(lag)], negative).
sentiment(["a joke", "deal breaker", "tourist trap", "waste of time", "waste * time", "a turn off"], negative).

% Complaints told as events
sentiment(["not * buy another", "in for repair"], negative).
sentiment(["still waiting", "never heard back", "no response", "no reply", "no answer", "no help"], negative).
sentiment(["charge * twice", "double charge", "have to return", "return it", "ask for a refund"], negative).
sentiment(["want a refund", "on hold for", "left waiting", "keep * waiting", "wait * an hour"], negative).
sentiment([stolen, unresolved, sleepless], negative).

% Emoji and emoticons
sentiment(["😡", "😠", "🤬", "😤", "😞", "😔", "😟", "😕", "🙁", "☹", "😒", "🙄", "😖", "😣", "😢"], negative).
sentiment(["🤢", "🤮", "👎", "💩", "💔", "🚫", "❌", "🤦", ":(", ":-(", ":((", "=(", ":'("], negative).

example("The [tasting menu] is a rip off.", negative).
example("The [delivery] really let us all down.", negative).
example("The [house wine] isn't terrible.", positive).
example("The [staff] never bothered to answer.", negative).
example("We had no trouble with the [service].", positive).
