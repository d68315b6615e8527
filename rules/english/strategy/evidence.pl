% Which opinions count for an aspect. The closest kind that is there shuts out the others:
% a survey's question, a turn of thought, those said of its target, then those on its category's topic, then the whole sentence's.

remember([basis/2, bears_on/4]).

evidence(Aspect, Opinion, Polarity) :-
    counted(Aspect, Opinion, Polarity),
    firm(Polarity).
evidence(Aspect, Verb, neutral) :-
    rule(mere_mention, "{Verb} only says that the writer had {Head}"),
    plain_mention(Aspect, Head, Verb),
    \+ basis(Aspect, _),
    \+ ( evidence(Aspect, _, positive) ; evidence(Aspect, _, negative) ),
    \+ in_next_sentence(( opinion(Opinion), \+ ( said_of(Opinion, Thing), names(Thing, _) ) )).

counted(Aspect, Opinion, Reading) :-
    basis(Aspect, Basis),
    bears_on(Basis, Aspect, Opinion, Reading).

% On these two, the rest of the sentence has already been weighed.

settled(answer).
settled(turn).

basis(Aspect, Basis) :-
    once(( member(Closest, [answer, turn, target, topic, sentence, context]), \+ \+ bears_on(Closest, Aspect, _, _) )),
    Basis = Closest.

%!  bears_on(+Basis, +Aspect, ?Opinion, ?Reading) is nondet.

bears_on(answer, Aspect, Word, Polarity) :-
    as_asked(Aspect, Word, Polarity).
bears_on(turn, Aspect, Opinion, Reading) :-
    last_word_on(Aspect, Opinion, Reading).
bears_on(target, Aspect, Opinion, Reading) :-
    target(Aspect, Head),
    opinion(Opinion),
    ( \+ in_target(Aspect, Opinion) ; Opinion == Head, said_of(Head, Head) ),
    said_of(Opinion, Thing),
    (   is_target(Aspect, Thing)
    ->  aspect_concept(Aspect, Concept)
    ;   feature_of(Thing, Owner),
        is_target(Aspect, Owner),
        names(Thing, Concept)
    ),
    right_attribute(Aspect, Opinion, Concept),
    reading(Opinion, Concept, Reading).
bears_on(target, Aspect, Opinion, Reading) :-
    rule(within_phrase, "the target is part of {Opinion}"),
    target(Aspect, Head),
    phrase_word(Opinion, Head),
    opinion_type(Opinion, _),
    once(( phrase_word(Opinion, Word), \+ in_target(Aspect, Word) )),
    once(view(Opinion, _, Reading)).
bears_on(target, Aspect, Opinion, Reading) :-
    rule(losing_side, "{Loser} comes off worse in the comparison {Opinion}"),
    target(Aspect, Loser),
    dep(Loser, case, Than),
    word(Than, than),
    dep(Head, _, Loser),
    ( Opinion = Head ; modifies(Opinion, Head) ; dep(Head, advmod, Opinion) ),
    comparative(Opinion),
    \+ negated_by(Opinion, _),
    \+ aspect_category(Aspect, _),
    view(Opinion, _, positive),
    Reading = negative.
bears_on(target, Aspect, Opinion, Reading) :-
    rule(exception, "{Head} is the exception to {Opinion}"),
    target(Aspect, Head),
    excepted(Head, Except),
    \+ word(Except, besides),
    \+ ( modifies(Own, Head), opinion(Own) ),
    view(Opinion, All, Rest),
    opposite(Rest, Reading),
    All \== nothing,
    in_class(All, totality).
bears_on(topic, Aspect, Opinion, Reading) :-
    rule(topic, "{Opinion} is on the topic of this aspect"),
    view(Opinion, Thing, Reading),
    \+ in_target(Aspect, Opinion),
    in_reach(Aspect, Opinion),
    on_topic(Aspect, Opinion, Thing).
bears_on(sentence, Aspect, Opinion, Reading) :-
    rule(whole_sentence, "{Opinion} sets the tone of the whole sentence"),
    ( \+ target(Aspect, _) ; aspect_category(Aspect, _) ),
    view(Opinion, _, Reading),
    \+ in_target(Aspect, Opinion),
    in_reach(Aspect, Opinion),
    (   target(Aspect, Head)
    ->  clause_head(Head, Clause),
        \+ \+ ( view(Any, Thing, _), \+ in_target(Aspect, Any), ( \+ separate(Aspect, Thing) ; clause_head(Any, Clause) ) )
    ;   true
    ).
bears_on(context, Aspect, Heading, Polarity) :-
    rule(heading, "it is listed under {Heading}"),
    \+ ( target(Aspect, Head), dep(Head, case, _) ),
    heading(Heading, Polarity).
bears_on(context, Aspect, Opinion, Reading) :-
    rule(next_sentence, "{Pronoun} in the next sentence stands for {Head}"),
    plain_mention(Aspect, Head, _),
    \+ dep(Head, conj, _),
    \+ dep(_, conj, Head),
    aspect_concept(Aspect, Concept),
    in_next_sentence(( first_word(Pronoun),
                       in_class(Pronoun, subject_pronoun),
                       opinion(Opinion),
                       said_of(Opinion, Pronoun),
                       reading(Opinion, Concept, Reading),
                       \+ ( is_a(_, contrast_word) ; is_a(_, concession_word) ) )).
bears_on(context, Aspect, Opinion, Polarity) :-
    rule(one_voice, "the input says that it is judged, and like {Opinion}, every opinion around it is {Polarity}"),
    \+ reader_ran,
    aspect_category(Aspect, _),
    \+ opinion(_),
    \+ plain_mention(Aspect, _, _),
    \+ is_a(_, [contrast_word, concession_word, exception_word]),
    nearby_tones([Opinion-Polarity|Others]),
    Others \== [],
    forall(member(_-Other, Others), Other == Polarity),
    ( Polarity == negative ; \+ stray_negator(_), \+ is_a(_, [unreal_modal, belittler, needing]) ).

nearby_tones(Tones) :- findall(Word-Tone, ( earlier_tone(3, Word, Tone) ; later_tone(3, Word, Tone) ), Tones).

earlier_tone(Reach, Word, Tone) :- Reach > 0, Left is Reach - 1, in_previous_sentence(( any_tone(Word, Tone) ; earlier_tone(Left, Word, Tone) )).
later_tone(Reach, Word, Tone) :- Reach > 0, Left is Reach - 1, in_next_sentence(( any_tone(Word, Tone) ; later_tone(Left, Word, Tone) )).

any_tone(Word, Tone) :- opinion(Word), once(tone(Word, Tone)).

example("Awful, rude and slow. We asked twice for the [soup].", negative, [category('FOOD#QUALITY'), by(one_voice)]).
example("Lovely, but rude and slow. We asked twice for the [soup].", undecided, [category('FOOD#QUALITY'), not_by(one_voice)]).
example("It is well [built].", positive, [by(within_phrase)]).
example("It was [built] last year.", undecided, [not_by(within_phrase)]).
example("The noodles were much tastier than the [rice].", negative, [by(losing_side)]).
example("The [noodles] were much tastier than the rice.", positive, [not_by(losing_side)]).
example("Everything was delicious except the [soup].", negative, [by(exception)]).
example("Apart from the [soup], everything was awful.", positive, [by(exception)]).
example("Everything was delicious, especially the [soup].", positive, [not_by(exception)]).
example("Tasty, but overpriced.", negative, [category('PRODUCT#PRICES'), by(topic)]).
example("Simply wonderful!", positive, [category('PRODUCT#PRICES'), not_by(topic)]).
example("What a wonderful evening!", positive, [category('SERVICE#GENERAL'), by(whole_sentence)]).
example("I had the [steak] and the waiter was lovely.", undecided, [category('FOOD#QUALITY'), not_by(whole_sentence)]).
example("Pros: the price\nCons: the [battery]", negative, [by(heading)]).
example("Cons: the price\nOverall: I kept the [battery].", undecided, [not_by(heading)]).
example("I ordered the [steak]. It was dreadful.", negative, [by(next_sentence)]).
example("I ordered the [steak]. The waiter was dreadful.", neutral, [not_by(next_sentence)]).
example("I ordered the [steak].", neutral, [by(mere_mention)]).
example("I ordered the [steak].", neutral, [category('FOOD#QUALITY'), by(mere_mention)]).
example("I ordered the [steak] an hour before it came.", undecided, [not_by(mere_mention)]).

% The parse hangs "except" from its noun, but may hang the noun from "apart".

excepted(Noun, Except) :- marked(Noun, exception_word, Except).
excepted(Noun, Except) :- dep(Except, [obl, nmod], Noun), is_a(Except, exception_word).

% "decor" is the target in "the decor/lighting", and "wine" in "the wine list" if only "wine" is given.

is_target(Aspect, Thing) :- in_target(Aspect, Thing).
is_target(Aspect, Thing) :- target(Aspect, Head), phrase_word(Thing, Head).
is_target(Aspect, Thing) :-
    target(Aspect, Head),
    dep(Thing, [compound, flat], Head),
    ( \+ names(Thing, _) ; next(Head, Slash), word(Slash, /) ).

%!  facet(+Opinion, +Concept, -Attribute) is nondet.
%   The opinion, said of such a thing, judges that attribute: "pricey" and "a high price" judge price.

facet(Opinion, Concept, Attribute) :-
    (   speaks_of(Opinion, Attribute), is_attribute(Attribute)
    ;   is_attribute(Concept), Attribute = Concept
    ;   ( Head = Opinion ; modifies(Opinion, Head) ),                   % "a great place for a date"
        dep(Head, [obl, nmod], Purpose),
        preposition(Purpose, for),
        fitness_for_purpose(Attribute),
        once(purpose(Head, Purpose, Attribute))
    ).

purpose(_, Purpose, Fitness) :- is_a(Purpose, Fitness).
purpose(Place, Purpose, _) :- venue_kind(Kind), is_a(Place, Kind), \+ names(Purpose, _).

judges_attribute(Category, Opinion, Concept) :-
    facet(Opinion, Concept, Facet),
    category_attribute(Category, Attribute),
    kind_of(Facet, Attribute).

% "Tasty but overpriced wine": each category takes the opinion on its own attribute.

right_attribute(Aspect, Opinion, Concept) :- once(attribute_fits(Aspect, Opinion, Concept)).

attribute_fits(Aspect, _, _) :- \+ ( aspect_category(Aspect, Category), category_concept(Category, _) ).
attribute_fits(Aspect, Opinion, Concept) :-
    aspect_category(Aspect, Category),
    judges_attribute(Category, Opinion, Concept).
attribute_fits(Aspect, Opinion, Concept) :-
    aspect_category(Aspect, Category),
    once(aspect_concept(Aspect, Own)),
    in_default_category(Own, Category, Opinion, Concept).

in_default_category(Thing, Category, Opinion, Concept) :-
    concept_category(Thing, Category),
    \+ ( facet(Opinion, Concept, Facet), attribute_category(Thing, Facet, _) ).

on_topic(Aspect, Opinion, Thing) :-
    ( thing_concept(Thing, Concept) ; \+ thing_concept(Thing, _), Concept = aspect ),
    topic_fits(Aspect, Opinion, Concept).

topic_fits(Aspect, Opinion, Concept) :-         % "OVERPRICED", for the category of prices
    aspect_category(Aspect, Category),
    judges_attribute(Category, Opinion, Concept),
    ( Concept == aspect ; is_attribute(Concept) ; \+ target(Aspect, _), entity_of(Category, Concept) ).
topic_fits(Aspect, Opinion, Concept) :-         % "a good SOUP" or "DELICIOUS", for the category of food
    aspect_category(Aspect, Category),
    \+ target(Aspect, _),
    ( Concept == aspect -> speaks_of(Opinion, Topic) ; Topic = Concept ),
    in_default_category(Topic, Category, Opinion, Concept).
topic_fits(Aspect, Opinion, Concept) :-         % the same, where it has only a concept
    \+ aspect_category(Aspect, _),
    \+ target(Aspect, _),
    aspect_concept(Aspect, Topic),
    ( speaks_of(Opinion, Topic) ; Concept == Topic, Topic \== aspect ).

entity_of(Category, Concept) :- category_concept(Category, Entity), kind_of(Concept, Entity).

%!  separate(+Aspect, +Thing) is semidet.
%   Thing is a noun for something other than the aspect or an attribute of it.

separate(Aspect, Thing) :-
    Thing \== nothing,
    upos(Thing, ['NOUN', 'PROPN']),
    \+ is_target(Aspect, Thing),
    \+ is_a(Thing, vague_noun),
    \+ ( names(Thing, Concept), is_attribute(Concept), \+ concept_category(Concept, _) ).

% "I ordered the steak." and nothing more.

plain_mention(Aspect, Head, Verb) :-
    target(Aspect, Head),
    root(Verb),
    is_a(Verb, choosing),
    xpos(Verb, 'VBD'),
    subject(Verb, Subject),
    is_a(Subject, speaker),
    dep(Verb, obj, Object),
    ( is_target(Aspect, Object) ; dep(Object, conj, Head) ),
    \+ opinion(_),
    \+ in_class(_, surprise),
    forall(upos(Word, ['VERB', 'AUX', 'ADV', 'ADJ', 'PART', 'SCONJ']),
           ( Word == Verb ; in_target(Aspect, Word) ; in_name(Word) ; word(Word, also) )),
    !.

in_name(Word) :- phrase_word(Noun, Word), upos(Noun, ['NOUN', 'PROPN']).    % "MAIN course"
