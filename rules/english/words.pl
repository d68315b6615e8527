% The small words that the rules look for. A pack or a rule file adds one with a `lex` line.
% The longest phrase wins, so an idiom listed here hides the words inside it.

antonym(positive, negative).

% What a pack may say of its concepts, for the rules that find aspects. docs/reference.md explains each.
public([whole/1, usual_target/1, usual_implied/1, unnamed/1]).
public([named_with_parts/1, range_of_things/1, implied_by_opinion/1, paid_for/1, fitness_for_purpose/1, venue_kind/1]).
public(bought_in_numbers/1).
takes_concepts([bought_in_numbers/1, whole/1, usual_target/1, usual_implied/1, unnamed/1]).
takes_concepts([named_with_parts/1, range_of_things/1, implied_by_opinion/1, paid_for/1, fitness_for_purpose/1, venue_kind/1]).

% Stated, it has the rules judge even the candidates that they could not keep.
public(every_candidate/0).

% Stems for words that the parser has no lemma for.
ending(['NNS', 'NNPS', 'NN', 'NNP', 'VBZ'], "s", "").
ending(['NNS', 'NNPS', 'VBZ'], "es", "").
ending(['NNS', 'NNPS', 'VBZ'], "ies", "y").
ending(['VBD', 'VBN'], "ed", "").
ending(['VBD', 'VBN'], "ed", "e").
ending('VBG', "ing", "").
ending('VBG', "ing", "e").
ending('JJR', "er", "").
ending('JJR', "ier", "y").
ending('JJS', "est", "").
ending('JJS', "iest", "y").

subclass([negator, negating_verb, negating_preposition, negative_pronoun, emphasis], function_word).
subclass([speaker, personal_pronoun, relative_pronoun, vague_noun, partitive], function_word).
subclass([contrast_word, concession_word, exception_word, condition_word, unreal_modal], function_word).
subclass([believing, reporting, wanting, wishing, needing, having, choosing], function_word).
subclass([excess_word, sufficiency_word, softener, request_word, past_habit], function_word).
subclass([rival_word, rival_link, pros_heading, cons_heading, star_word, advice], function_word).
subclass([liking, curing, suggesting, belittler, denial, naming_adjective], function_word).
abstract([negator, negating_verb, negating_preposition, negative_pronoun, emphasis]).
abstract([speaker, personal_pronoun, relative_pronoun, vague_noun, partitive]).
abstract([contrast_word, concession_word, exception_word, condition_word, unreal_modal]).
abstract([believing, reporting, wanting, wishing, needing, having, choosing]).
abstract([excess_word, sufficiency_word, softener, request_word, past_habit]).
abstract([rival_word, rival_link, pros_heading, cons_heading, star_word, advice]).
abstract([liking, curing, suggesting, belittler, denial, naming_adjective]).

% Negation

lex(negator, ["not", "n't", "nt", "dont", "wont", "cant", "donot", "won,t", "no", "never", "neither", "nor", "hardly", "barely", "scarcely"]).
lex(negator, ["rarely", "seldom", "no longer", "far from", "less than", "anything but", "nowhere near"]).
lex(negator, ["by no means", "zero", "non", "no more", "nothing like"]).
lex(negative_pronoun, ["nobody", "nothing", "none", "no one", "noone", "nowhere"]).
lex(negating_preposition, ["without", "w/o", "sans", "devoid of", "instead of", "rather than"]).
lex(negating_verb, [verb(fail), verb(refuse), verb(stop), verb(cease), verb(quit), "unable", "impossible"]).
lex(negating_verb, [verb(forget), verb(neglect), "yet to", verb(struggle)]).

lex(denial, ["no way", verb(doubt), "not sure", "hard to believe", "not that", "do not know"]).

% These only look negated.
lex(emphasis, ["without question", "without doubt", "without * doubt", "no doubt", "no question"]).
lex(emphasis, ["not only", "not just", "not to mention", "no matter", "no wonder", "nothing but"]).
lex(emphasis, ["nothing short of", "nothing less than", "none other than", "without fail", "if not"]).
lex(emphasis, ["without exception", "last but not least", "can not believe", "could not believe"]).
lex(emphasis, ["can not help", "could not help", "believe it or not", "whether or not", "why not"]).
lex(emphasis, ["do not get me wrong", "no joke", "no kidding", "not kidding", "not going to lie"]).
lex(emphasis, ["bar none", "non stop", "not sure why", "can not tell you how", "can not stress"]).
lex(emphasis, ["can not begin to", "no nonsense", "no frills", "do not forget", "never knew"]).

% Who and what is spoken of

lex(speaker, ["i", "we", "me", "us", "you", "u", "myself", "everyone", "everybody", "anyone", "who"]).
lex(speaker, ["wife", "husband", "girlfriend", "boyfriend", "friend", "family", "kid", "son", "daughter"]).
lex(speaker, ["mom", "mother", "dad", "father", "customer", "parent", "partner", "sister", "brother", "guest"]).
lex(personal_pronoun, ["it", "they", "them", "he", "she", "him", "her", "both", "each", "its"]).
lex(relative_pronoun, ["which", "that", "who", "whom"]).
lex(vague_noun, ["thing", "everything", "all", "one", "this", "that", "something", "anything", "stuff"]).
lex(vague_noun, ["time", "part", "way", "job", "choice", "day", "night", "evening", "idea", "these"]).
lex(vague_noun, ["need", "reason", "fact", "point", "case of", "side of", "end", "bit", "touch", "addition"]).
lex(vague_noun, ["week", "month", "year", "hour", "minute", "morning", "weekend", "moment", "life"]).
lex(vague_noun, ["trip", "work", "surprise", "date", "birthday", "person", "people", "guy", "girl", "luck"]).
lex(naming_adjective, ["red", "white", "black", "green", "blue", "main", "front", "back", "outdoor"]).
lex(naming_adjective, ["<identity>", "vegetarian", "vegan", "spicy", "roast", "raw", "sweet", "special", "live", "technical"]).
lex(partitive, ["piece", "slice", "bowl", "plate", "glass", "bottle", "cup", "order", "side", "kind"]).
lex(partitive, ["type", "sort", "all", "most", "some", "each", "both", "none", "any", "many", "rest"]).
lex(partitive, ["lot", "plenty", "couple", "pair", "set", "one", "ton", "bunch", "level", "bite"]).
lex(rival_word, ["other", "others", "another", "elsewhere", "competitor", "competition", "previous"]).
lex(rival_word, ["somewhere else", "anywhere else", "my old", "our old", "former", "next door", "rival"]).
lex(rival_link, ["unlike", "compared to", "compared with", "versus", "vs", "as opposed to"]).

% How clauses are joined

lex(contrast_word, ["but", "however", "yet", "whereas", "nevertheless", "nonetheless", "otherwise"]).
lex(contrast_word, ["on the other hand", "that said", "that being said", "having said that", "until"]).
lex(concession_word, ["although", "though", "tho", "even though", "despite", "in spite of", "albeit"]).
lex(concession_word, ["regardless", "granted"]).
lex(exception_word, ["except", "except for", "apart from", "aside from", "other than", "besides"]).
lex(exception_word, ["with the exception of", "save for"]).
lex(condition_word, ["if", "even if", "unless", "whether", "assuming", "in case", "provided that"]).
lex(unreal_modal, [exact(would), exact("'d"), exact(could), exact(should), exact(might), exact(may), "ought"]).
lex(unreal_modal, ["maybe", "perhaps", "hopefully", "supposedly", "allegedly"]).

% Verbs that frame an opinion

lex(believing, [verb(think), verb(believe), verb(say), verb(feel), verb(consider), verb(call), verb(find)]).
lex(believing, [verb(imagine), "sure", verb(remember), verb(know)]).
lex(reporting, [verb(hear), verb(read), verb(claim), verb(advertise), verb(promise), "supposed", "told"]).
lex(reporting, [verb(expect), verb(hope), verb(assume), verb(wonder), verb(pretend), "review", "reviewer"]).
lex(reporting, ["according to", "rumor", "reputation", "expectation", noun(hope), "so called", verb(assure)]).
lex(wanting, [verb(want), "look for", "search for", verb(seek), verb(crave), "try to", "in the mood for"]).
lex(wanting, ["look forward", verb(prefer), "in search of", verb(deserve), "make sure"]).
lex(wishing, [verb(wish), "if only"]).
lex(needing, [verb(need), "could use", "in need of", "could do with", "could benefit from"]).
lex(advice, [verb(recommend), verb(suggest), verb(avoid), verb(return), verb(skip), verb(advise)]).
lex(having, [verb(have), verb(get), verb(find), verb(see), verb(experience), verb(encounter), verb(be)]).
lex(having, [verb(offer), verb(provide), verb(give), verb(receive), verb(make), verb(notice), verb(do)]).
lex(having, [verb(serve), verb(eat), verb(taste), verb(cause), verb(show), verb(hear), verb(meet)]).
lex(choosing, [verb(order), verb(have), verb(get), verb(buy), verb(purchase), verb(book), verb(try)]).
lex(choosing, [verb(choose), verb(share), verb(use), verb(pick), verb(eat), verb(drink), verb(reserve)]).

lex(liking, [verb(love), verb(like), verb(enjoy), verb(adore), verb(hate), verb(dislike), verb(complain)]).
lex(liking, [verb(appreciate), verb(regret), verb(praise), verb(admire), verb(recommend)]).
lex(curing, [verb(solve), verb(fix), verb(resolve), verb(eliminate), verb(prevent), verb(reduce)]).
lex(curing, [verb(remove), verb(block), verb(correct), verb(handle), verb(address), "worry about", "rid of"]).
lex(suggesting, [verb(try), verb(get), verb(order), verb(have), "go for", "ask for", "stick with"]).
lex(suggesting, [verb("check out"), "opt for", "go with", "save room for", verb(buy)]).

% Degree, time and tone

lex(excess_word, ["too", "overly", "excessively"]).
lex(sufficiency_word, ["enough", "sufficiently"]).
lex(softener, ["a bit", "a little", "a tad", "slightly", "somewhat", "a little bit"]).
lex(belittler, ["only", "few", "minor", "slight"]).
lex(request_word, ["please", "kindly", "pls", "plz"]).
lex(past_habit, [exact("used to"), "at first", "initially", "formerly", "at one time", "in the past"]).

% Layout

lex(pros_heading, [exact(pros), exact(pro), exact(positives)]).
lex(cons_heading, [exact(cons), exact(con), exact(negatives)]).
lex(star_word, ["star"]).
