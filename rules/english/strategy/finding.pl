% The aspects that the parse shows, in a review that gives none. proposals.pl adds the reader's,
% and keeping.pl says which of them all are reported.

remember([named_candidate/3, implied_candidate/2, loose_view/2, mention/1]).

%!  candidate(-Target, -Concept, -Category) is nondet.

candidate(Target, Concept, Category) :-
    rule(judged_noun, "an opinion word is said of it"),
    named_candidate(Target, Concept, Category),
    \+ proposed_there(Target).
candidate(none, Concept, Category) :-
    rule(loose_opinion, "an opinion word is said of no noun"),
    implied_candidate(Concept, Category).
candidate(Target, aspect, none) :-
    rule(mention, "it is a noun that the sentence turns on"),
    mention(Target),
    \+ proposed_there(Target).
candidate(none, Concept, none) :-
    unexplained(Concept).

example("The [zipper] is flimsy.", negative, [found, by(judged_noun), not_by(loose_opinion), not_by(mention)]).
example("Overpriced.", negative, [found, category('PRODUCT#PRICES'), by(loose_opinion), not_by(judged_noun)]).
example("Cons: the [battery]", negative, [found, by(mention)]).
example("The [bowl] is flimsy.", negative, [found]).
example("The [shoulder strap] is flimsy.", negative, [found]).
example("Tasty but overpriced [wine].", positive, [found, category('DRINKS#QUALITY')]).
example("Tasty but overpriced [wine].", negative, [found, category('DRINKS#PRICES')]).
example("We had a great [time].", undecided, [found]).
example("The quality of the [coffee] is poor.", negative, [found]).
example("It never arrived.", negative, [found]).

% A noun that an opinion is said of. The opinion picks the attribute, and so the category.

named_candidate(Target, Concept, Category) :-
    view(Opinion, Word, _),
    (   Word \== nothing, phrase_word(Phrase, Word), names(Phrase, _) -> Thing = Phrase ; Thing = Word ),
    judged_noun(Opinion, Thing, Noun),
    noun_phrase(Noun, Target),
    noun_concept(Opinion, Noun, Concept),
    (   thing_concept(Thing, Judged) -> true ; Judged = aspect ),
    picked_category(Opinion, Judged, Concept, Category).

judged_noun(Opinion, Thing, Noun) :-
    Thing \== nothing,
    \+ ( next(Thing, Next), upos(Next, 'NOUN'), \+ line_start(Next), \+ phrase_word(Thing, Next), dep(Next, compound, Thing) ),
    (   feature_of(Thing, Owner), nameable(Owner)
    ->  feature_of(Thing, Noun), nameable(Noun)
    ;   Noun = Thing, nameable(Noun)
    ),
    \+ ( dep(Noun, cop, _), subject(Noun, Subject), said_of(Opinion, Subject), nameable(Subject) ),
    \+ ( upos(Noun, 'VERB'), subject(Noun, Doer), nameable(Doer), \+ ( names(Doer, Kind), whole(Kind) ) ),
    \+ ( said_of(Opinion, Whole), dep(Noun, nmod, Whole), is_a(Noun, partitive) ).

nameable(Verb) :-                               % "smells great"
    upos(Verb, 'VERB'),
    \+ \+ ( names(Verb, Concept), is_attribute(Concept), \+ unnamed_kind(Concept) ).
nameable(Noun) :-
    upos(Noun, ['NOUN', 'PROPN']),
    \+ is_a(Noun, speaker),
    \+ is_a(Noun, vague_noun),
    \+ ( names(Noun, Concept), unnamed_kind(Concept) ),
    \+ others_of_the_kind(Noun),
    (   names(Noun, _)
    ->  true
    ;   (   is_a(Noun, partitive)
        ->  definite(Noun), \+ ( dep(Noun, nmod, Whole), preposition(Whole, of) )
        ;   ( is_a(Noun, naming_adjective) -> true ; \+ is_a(Noun, function_word) )
        ),
        \+ opinion_type(Noun, _),
        \+ ( dep(Noun, cop, _), \+ dep(Noun, compound, _) ),
        \+ ( dep(Noun, case, Link), \+ word(Link, [with, about, of, by]), \+ upos(Link, 'PART') )
    ).

unnamed_kind(Concept) :- unnamed(Kind), kind_of(Concept, Kind).

% "one of the best restaurants" is about one restaurant, which it does not name.

others_of_the_kind(Noun) :-
    xpos(Noun, 'NNS'),
    whole(Whole),
    names(Noun, Concept),
    ( kind_of(Whole, Concept) ; kind_of(Concept, Whole) ),
    \+ is_a(Noun, product).

noun_concept(Opinion, Noun, Concept) :-
    (   names(Noun, Named) -> Concept = Named
    ;   dep(Kind, nsubj, Noun), dep(Kind, cop, _), names(Kind, Named), \+ is_attribute(Named) -> Concept = Named
    ;   dep(Noun, compound, Part), names(Part, Named) -> Concept = Named
    ;   speaks_of(Opinion, Topic), \+ is_attribute(Topic), concept_category(Topic, _) -> Concept = Topic
    ;   speaks_of(Opinion, Topic), kind_of(Topic, ambience) -> Concept = ambience
    ;   usual_target(Usual) -> Concept = Usual
    ;   Concept = aspect
    ).

picked_category(Opinion, Judged, Concept, Category) :-
    (   facet(Opinion, Judged, Facet), attribute_category(Concept, Facet, Picked) -> Category = Picked
    ;   concept_category(Concept, Default) -> Category = Default
    ;   Category = none
    ).

% An opinion that is said of no noun speaks of its own topic, or of the whole.

implied_candidate(Concept, Category) :-
    (   implied_topic(_)
    ->  implied_topic(Topic)
    ;   \+ \+ loose_view(_, _),
        \+ named_candidate(_, _, _),
        \+ mention(_),
        unnamed_subject(Topic)
    ),
    topic_category(Topic, Concept, Category).

topic_category(Topic, Concept, Category) :-
    (   concept_category(Topic, _) -> Concept = Topic
    ;   ( usual_implied(Usual) ; usual_target(Usual) ), kind_of(Usual, Topic) -> Concept = Usual
    ;   Concept = Topic
    ),
    (   is_attribute(Concept),
        findall(Picked, ( attribute_owner(Concept, Owner), attribute_category(Owner, Concept, Picked) ), All),
        sort(All, [Only])
    ->  Category = Only
    ;   concept_category(Concept, Default) -> Category = Default
    ;   Category = none
    ).

% "Good pizza, at a fair price" is about the price of the food; "Good pizza, and the prices are low" is not.

attribute_owner(Attribute, Owner) :-
    (   named_candidate(_, _, _)
    ->  \+ ( loose_view(_, Thing), thing_concept(Thing, Attribute), dep(_, [nsubj, conj], Thing) ),
        named_candidate(_, Owner, _)
    ;   once(word(_, [it, they])),
        in_previous_sentence(last_topic(Owner))
    ).

example("We had the pizza. It is overpriced.", negative, [found, category('FOOD#PRICES')]).

loose_view(Opinion, Thing) :-
    view(Opinion, Thing, _),
    \+ ( view(Opinion, Any, _), judged_noun(Opinion, Any, _) ).

implied_topic(Topic) :-
    loose_view(Opinion, Thing),
    opinion_topic(Opinion, Thing, Topic).

opinion_topic(Opinion, Thing, Topic) :-
    (   thing_concept(Thing, Named) -> Topic = Named
    ;   speaks_of(Opinion, Spoken) -> Topic = Spoken
    ;   facet(Opinion, aspect, Topic), concept_category(Topic, _)
    ).

unnamed_subject(Concept) :-
    (   names(Verb, Named), upos(Verb, 'VERB') -> Concept = Named
    ;   loose_view(_, Pronoun), Pronoun \== nothing, word(Pronoun, [it, they, both]),
        \+ ( is_a(Verb, advice), object(Verb, Pronoun) ),
        in_previous_sentence(last_topic(Earlier))
    ->  Concept = Earlier
    ;   whole(Whole) -> Concept = Whole
    ;   Concept = aspect
    ).

last_topic(Concept) :-
    findall(Named, ( names(Noun, Named), once(prominent(Noun)), \+ is_attribute(Named) ), All),
    last(All, Concept).

% A known aspect with no known opinion, or an unknown one with an unknown adjective.

mention(Target) :-
    (   names(Noun, _), upos(Noun, ['NOUN', 'PROPN'])
    ;   dep(Adjective, nsubj, Noun), upos(Adjective, 'ADJ'), \+ names(Noun, _)
    ),
    \+ ( dep(Head, compound, Noun), upos(Head, ['NOUN', 'PROPN']) ),
    once(prominent(Noun)),
    nameable(Noun),
    \+ ( dep(_, obj, Noun), dep(Noun, 'nmod:poss', Owner), lemma(Owner, [my, i]) ),
    \+ ( feature_of(Noun, Owner), nameable(Owner) ),
    noun_phrase(Noun, Target),
    \+ named_candidate(Target, _, _).

prominent(Noun) :- root(Noun).
prominent(Noun) :- dep(_, [nsubj, 'nsubj:pass', 'nsubj:outer'], Noun).
prominent(Noun) :- dep(Verb, obj, Noun), ( definite(Noun) ; is_a(Verb, choosing) ), \+ xpos(Verb, 'VBG').
prominent(Noun) :- dep(Noun, det, This), word(This, this).
prominent(Noun) :- dep(Noun, amod, Adjective), xpos(Adjective, 'JJ'), \+ is_a(Adjective, function_word).
prominent(Noun) :- dep(First, [conj, appos, parataxis], Noun), prominent(First).

% "They sent me round in circles": no aspect and no opinion word, but a user's clause may judge it.

unexplained(Concept) :-
    \+ named_candidate(_, _, _),
    \+ implied_candidate(_, _),
    \+ mention(_),
    once(upos(_, ['VERB', 'ADJ'])),
    unnamed_subject(Concept).
