% The lists of words that the grammar looks for, with `in_class`. Add to one with a `lex` line.
% These words keep whatever else they mean, and count even inside a longer phrase.

% Pronouns and determiners

word_class([singular_pronoun, indefinite, subject_pronoun, totality, writer, the_reviewed, reviewed_subject,
            thing_bought, earlier_thing, own]).

lex(singular_pronoun, [it, its, he, she, him, her]).
lex(indefinite, [a, an, any, no, some]).
lex(subject_pronoun, [exact(it), exact(they)]).
lex(totality, [everything, all]).
lex(writer, [i, we]).
lex(the_reviewed, [this, these, here]).
lex(reviewed_subject, [exact(it), exact(they), exact(this)]).
lex(thing_bought, [it, them, this, these, mine]).
lex(earlier_thing, [exact(it), exact(they), exact(both)]).
lex(own, [exact(my)]).

% Nouns

word_class([redress, no_goods, sort_word]).

lex(redress, [refund, replacement, exchange]).
lex(no_goods, [favor, favour, call, day, week, month, year, summer, weekend]).% "returned the FAVOUR"
lex(sort_word, [type, kind, sort]).

% Verbs

word_class([getting, would, past_be, could_have, ability, have]).

lex(getting, [have, get]).
lex(would, [exact(would), exact("'d")]).
lex(past_be, [exact(was), exact(were)]).
lex(could_have, [exact(could), exact(should)]).
lex(ability, [could, can, will]).
lex(have, [exact(have), exact("'ve"), exact(of)]).

% Adverbs

word_class([likewise, singling_out, afterthought, instead, regardless]).

lex(likewise, [as, so]).                                                % AS was the bread
lex(singling_out, [especially, particularly]).
lex(afterthought, [also, though]).                                      % "good too, THOUGH"
lex(instead, [instead, elsewhere, else]).
lex(regardless, [even, anyway, alone]).                                 % "would have been great EVEN cold"

% Degree

word_class([comparing_word, passes_negation, quantity, no_improvement, generality, absolute_negator, lessening,
            to_this_degree]).

lex(comparing_word, [more, less]).
lex(passes_negation, [very, that, so, too, really, as, at, all, even, exactly, a, an, the, any, particularly, "-"]).
lex(quantity, [exact(much), exact(many), exact(little), exact(few)]).
lex(no_improvement, [exact(worse), exact(more), exact(less)]).
lex(generality, [all, every, more]).                                    % "I wish ALL shops were like this"
lex(absolute_negator, [never, nothing, nowhere, nobody]).
lex(lessening, [exact(less), exact(least)]).
lex(to_this_degree, [this, that, so, as, such]).

% Prepositions

word_class([source_link, feeling_link, circumstance_link, owner_link, target_link, part_link]).

lex(source_link, [with, about, of, regarding]).                         % trouble WITH the router
lex(feeling_link, [with, by, about, of, in, from, on]).                 % happy WITH the soup
lex(circumstance_link, [at, for, about, from, after, because]).         % these say when or why, not how
lex(owner_link, [of, on]).                                              % the price OF the soup
lex(target_link, [with, about, of, by]).                                % a target may follow these
lex(part_link, [with, "w/", in, over, on]).                             % salad WITH bread

% Punctuation

word_class([label_mark, aside_mark, alternative, surprise, full_stop, long_pause, score_link, heading_mark]).

lex(label_mark, [":", "-", "--", "–", "—", "=", "...", "("]).
lex(aside_mark, ["(", "-", "--"]).
lex(alternative, [or, "/"]).
lex(surprise, ["!", "?", no, twice]).                                   % with these, "I had the steak" says more
lex(full_stop, [".", "!"]).
lex(long_pause, [".", "!", ";"]).
lex(score_link, [of, "/"]).
lex(heading_mark, [":", "-", ":-", "–", "—"]).

% Turns of thought

word_class([asserting, no_assertion, yes, flat_no, rejection, agreement, framing, others, undoing, spoiling, so_called, mending]).
word_class([leaving, abandoning]).

lex(asserting, [say, tell, call, consider, describe, claim, pretend, argue, class, count, rate, deem]).
lex(no_assertion, [enough, how, why, what, who, needless, only, just, even, again]).     % "can't tell you HOW good"
lex(yes, [yes, yep, yup, yeah, absolutely, definitely, certainly, totally, indeed, sure, surely, very, extremely]).
lex(yes, ["of course", "you bet", "for sure", "without * doubt", "without question", "no question", "no doubt", "in a heartbeat", "100 %"]).
lex(flat_no, ["not a chance", "no chance", "no way", "not in the slightest", "not in the least", "not a bit", "far from it"]).
lex(flat_no, ["not one bit", "not even close", "not a hope", "not in a million years", "afraid not", "hell no"]).
lex(rejection, [disagree, "beg to differ", "a lie", lies, nonsense, untrue, "not true", "not the case", "not so", myth]).
lex(rejection, ["i * be * wrong", "we * be * wrong", "they * be * wrong", "he be wrong", "she be wrong", "how wrong", false]).
lex(rejection, ["be mistaken", "not see why", "not understand why", "no idea why", "not agree"]).
lex(rejection, ["not * the hype", "not * the fuss", "not get it", "say otherwise", "so much for", "silly me", "no such luck"]).
lex(rejection, ["anything but", "far from it", "the opposite", "not at all", "not even close", "yeah right", "as if"]).
lex(rejection, ["need not have worried", "fear be unfounded", "not for me", "not in my experience", "wishful thinking"]).
lex(agreement, ["i agree", "we agree", "they be right", "he be right", "it be true", "rightly so", "i can see why"]).
lex(agreement, ["not agree more", "not * wrong", "not disagree", "not * lie", "no lie"]).
lex(framing, [insist, warn, swear, boast, "brace * for", "count on", "bank on", fear, dread, worry, afraid, supposedly]).
lex(framing, ["used to think", "used to believe", exact(thought), imagine, anticipate, bill, tout, exact(calls), exact(says)]).
lex(others, [everyone, everybody, people, critic, reviewer, user, friend, other, others, many, lot, folk, local, blogger]).
lex(undoing, ["if you like", "if you enjoy", "if you love", "if you * mind", "if you can", "if you want to", "if your idea"]).
lex(undoing, ["as long as", "so long as", "on paper", "in theory"]).
lex(undoing, ["shame about", "shame it", "shame the", "pity about", "pity it", "too bad"]).
lex(spoiling, ["ruin by", "spoil by", "let down by", "mar by", "when it * work", "on the rare", "if you can get it to"]).
lex(undoing, [", just", "for about", "for the first * minute", "for the first * day", "for the first * week", ", then"]).
lex(so_called, ["so called", "self proclaimed", "self styled", "self described", exact(alleged)]).
lex(mending, [fix, cure, solve, resolve, "sort out", eliminate, repair, heal, "clear up", "get rid of", "iron out"]).
lex(abandoning, [delete, uninstall, ditch, dump, abandon, bin, quit, boycott]).
lex(leaving, ["switch to", "switch * to", "move to", "move somewhere", "go elsewhere", "go with", "change to", "leave for"]).

% These say too little by themselves to be suggested as opinions

word_class([light_word]).

lex(light_word, [go, come, keep, take, make, put, stand, stick, cut, turn, seem, mean, figure, change, move, run, set]).
lex(light_word, [whole, extra, much, many, more, less, full, straight, same, own, only, real, next, last, new, other]).

% After "please", these speak to other customers, or ask for no change

word_class([no_demand]).

lex(no_demand, [note, try, go, visit, read, avoid, keep, continue, stay, check, buy, come, believe, enjoy, trust, see]).
lex(no_demand, [ignore, excuse, forgive, thank, support, pass, accept, know, understand, remember, beware, save, order]).
lex(no_demand, ["do yourself", "be aware", "be warned", "give it", "give them", "give this", take, find, ask, call, contact]).

% Declining to answer a question

word_class([blank_answer, formality, interjection, answer_word, glowing]).

lex(blank_answer, ["n/a", "n / a", "n.a.", "n.a", exact(na), no, not, nothing, none, nil, nope, nada, idk, dunno, zilch]).
lex(blank_answer, ["hard to say", "too early", "too soon", "not sure", "do not know"]).
lex(formality, [thanks, "thank you", thx, cheers, yes, yeah, ok, okay, "see above", "as above", same, ditto]).
lex(interjection, [well, oh, hmm, um, wow, sorry, please, sure, hi, hello]).
lex(answer_word, ["first visit", "first time", tell, talk, job, "con's", con, cons, pro, pros, negative, negatives, positive, downside, drawback, complaint, issue, problem]).
lex(answer_word, [comment, suggestion, advice, idea, thing, anything, one, none, nothing, mind, moment, date, time, point]).
lex(answer_word, [bad, wrong, much, many, major, particular, specific, real, significant, applicable, available, else]).
lex(answer_word, [be, have, do, come, add, mention, report, note, list, share, see, complain, improve, change, dislike]).
lex(answer_word, [like, fault, need, experience, encounter, face, speak, "stand out", "jump out", "stick out", worth]).

% Praise that nobody would write as a wish

lex(glowing, [great, excellent, lovely, amazing, perfect, wonderful, fantastic, superb, brilliant, awesome, fabulous]).
lex(glowing, [outstanding, delicious, love, happy, satisfied, "all good", "all fine", "very good", "good job", "good work"]).
lex(glowing, ["keep it up", "keep up", "well done", thanks, "thank you", "keep doing"]).
