% Algorithm 1 of Schouten and Frasincar, "Ontology-Driven Sentiment Analysis of Product and Service
% Aspects" (ESWC 2018). The scope of a sentiment word is its whole sentence, and nothing abstains.

evidence(_, Word, Polarity) :-
    rule(type_1, "{Word} has one polarity, which counts for every aspect of the sentence"),
    opinion_type(Word, 1),
    found(Word, aspect, [Word], Polarity).
evidence(Aspect, Word, Polarity) :-
    rule(type_2, "{Word} speaks of this aspect's category"),
    opinion_type(Word, 2),
    speaks_of(Word, Topic),
    once(in_category(Aspect, Topic)),
    found(Word, Topic, [Word], Polarity).
evidence(_, Word, Polarity) :-
    rule(type_3, "{Word} takes its polarity from {Mention}, its neighbour in the parse"),
    opinion_type(Word, 3),
    ( dep(Word, _, Mention) ; dep(Mention, _, Word) ),
    names(Mention, Concept),
    found(Word, Concept, [Word, Mention], Polarity).

example("We had the [soup] and the waiter was great.", positive, [by(type_1)]).
example("We had the [soup]. The waiter was great.", undecided, [not_by(type_1)]).
example("The [soup] came and it was delicious.", positive, [category('FOOD#QUALITY'), by(type_2)]).
example("The [waiter] said it was delicious.", undecided, [category('SERVICE#GENERAL'), not_by(type_2)]).
example("The [price] is high.", negative, [by(type_3)]).
example("The [shelf] is high.", undecided, [not_by(type_3)]).

% The paper's ontology knows only Positive and Negative.

found(Word, Concept, Involved, Polarity) :-
    polarity(Word, Concept, Stated),
    memberchk(Stated, [positive, negative]),
    (   member(One, Involved), paper_negates(One)
    ->  once(negation(Word, Stated, Polarity)),
        memberchk(Polarity, [positive, negative])
    ;   Polarity = Stated
    ).

in_category(Aspect, Topic) :-
    (   aspect_category(Aspect, Category)
    ->  (   concept_category(Topic, Category)
        ;   category_attribute(Category, Attribute), kind_of(Topic, Attribute)
        ;   category_concept(Category, Entity), kind_of(Entity, Topic)
        )
    ;   aspect_is(Aspect, Topic)
    ).

% Universal Dependencies 2 writes the paper's `neg` relation as `advmod` or `det`.

paper_negates(Word) :-
    rule(window_negation, "{Negator} negates {Word}"),
    (   dep(Word, [advmod, det], Negator), lemma(Negator, [not, never, no])
    ;   before(Negator, Word), Word - Negator =< 3, lemma(Negator, [not, never])
    ),
    \+ phrase_word(Word, Negator).

example("The [soup] was not very good.", negative, [by(window_negation)]).
example("I did not know that the [soup] here was good.", positive, [not_by(window_negation)]).

% The paper is given its aspects. Where none are, the ontology's mentions stand in.

candidate(Word, aspect, none) :- names(Word, _).

keep_aspect(Aspect) :- aspect_evidence(Aspect, _).

tone(Word, Polarity) :- found(Word, aspect, [Word], Polarity).
