% What an opinion is about when no noun says: its own topic, the thing last spoken of, or the whole.

implied_candidate(Concept, Category) :-
    implied_topic(Topic),
    topic_category(Topic, Concept, Category).
implied_candidate(Concept, Category) :-
    \+ implied_topic(_),
    \+ \+ loose_view(_, _),
    \+ named_candidate(_, _, _),
    \+ mention(_),
    unnamed_subject(Topic),
    topic_category(Topic, Concept, Category).

loose_view(Opinion, Thing) :-
    view(Opinion, Thing, _),
    \+ ( view(Opinion, Any, _), judged_noun(Opinion, Any, _) ).

implied_topic(Topic) :-
    loose_view(Opinion, Thing),
    opinion_topic(Opinion, Thing, Topic).

opinion_topic(_, Thing, Topic) :- once(thing_concept(Thing, Topic)).
opinion_topic(Opinion, Thing, Topic) :- \+ thing_concept(Thing, _), once(speaks_of(Opinion, Topic)).
opinion_topic(Opinion, Thing, Topic) :-
    \+ thing_concept(Thing, _),
    \+ speaks_of(Opinion, _),
    facet(Opinion, aspect, Topic),
    concept_category(Topic, _).

%!  topic_category(+Topic, -Concept, -Category) is det.

topic_category(Topic, Concept, Category) :-
    once(reported_as(Topic, Concept)),
    once(( owners_category(Concept, Category) ; default_category(Concept, Category) )).

reported_as(Topic, Topic) :- concept_category(Topic, _).
reported_as(Topic, Usual) :- ( usual_implied(Usual) ; usual_target(Usual) ), kind_of(Usual, Topic).
reported_as(Topic, Topic).

% "Good pizza, at a fair price" is about the price of the food; "Good pizza, and the prices are low" is not.

owners_category(Attribute, Category) :-
    is_attribute(Attribute),
    findall(Picked, ( attribute_owner(Attribute, Owner), attribute_category(Owner, Attribute, Picked) ), All),
    sort(All, [Category]).

attribute_owner(Attribute, Owner) :-
    \+ ( loose_view(_, Thing), thing_concept(Thing, Attribute), dep(_, [nsubj, conj], Thing) ),
    named_candidate(_, Owner, _).
attribute_owner(_, Owner) :-
    \+ named_candidate(_, _, _),
    once(in_class(_, subject_pronoun)),
    in_previous_sentence(last_topic(Owner)).

example("We had the pizza. It is overpriced.", negative, [found, category('FOOD#PRICES')]).

%!  unnamed_subject(-Concept) is det.

unnamed_subject(Concept) :- once(subject_guess(Concept)).

subject_guess(Concept) :- names(Verb, Concept), upos(Verb, 'VERB').
subject_guess(Concept) :-
    loose_view(_, Pronoun),
    Pronoun \== nothing,
    in_class(Pronoun, earlier_thing),
    \+ ( is_a(Verb, advice), object(Verb, Pronoun) ),
    in_previous_sentence(last_topic(Concept)).
subject_guess(Whole) :- whole(Whole).
subject_guess(aspect).

last_topic(Concept) :-
    findall(Named, ( names(Noun, Named), once(prominent(Noun)), \+ is_attribute(Named) ), All),
    last(All, Concept).

% "They sent me round in circles": no aspect and no opinion word, but a user's clause may judge it.

unexplained(Concept) :-
    \+ named_candidate(_, _, _),
    \+ implied_candidate(_, _),
    \+ mention(_),
    once(upos(_, ['VERB', 'ADJ'])),
    unnamed_subject(Concept).
