% Who an opinion is about.

public([said_of/2, feature_of/2]).
remember([said_of/2]).

%!  said_of(+Opinion, ?Thing) is nondet.
%   The opinion word describes that thing.

said_of(Opinion, Thing) :-
    describes(Opinion, Near),
    stands_for(Opinion, Near, Thing),
    \+ ( phrase_word(Opinion, Thing), Thing \== Opinion ),
    \+ is_a(Thing, speaker).

describes(Opinion, Thing) :-
    rule(attribute, "{Opinion} describes {Thing}"),
    modifies(Opinion, Thing).
describes(Opinion, Thing) :-
    rule(predicate, "{Opinion} is said of its subject, {Thing}"),
    subject(Opinion, Thing),
    \+ feeling_towards(Opinion, _),
    \+ ( is_a(Opinion, liking), \+ xpos(Opinion, 'VBN') ).
describes(Opinion, Thing) :-
    rule(denied_predicate, "{Negator} {Opinion} is said of the subject, {Thing}"),
    dep(Head, [nmod, obl, conj], Opinion),
    upos(Opinion, 'ADJ'),
    phrase_word(Negator, Head),
    is_a(Negator, negator),
    subject(Head, Thing).
describes(Opinion, Thing) :-
    rule(predicate_noun, "{Thing} is said to be {Noun}, which {Opinion} describes"),
    modifies(Opinion, Noun),
    ( dep(Noun, cop, _) ; dep(_, xcomp, Noun) ),
    subject(Noun, Thing).
describes(Opinion, Thing) :-
    rule(named_as, "{Thing} is named as the {Noun} that {Opinion} describes"),
    ( modifies(Opinion, Noun) ; nominal(Opinion), Noun = Opinion ),
    dep(Thing, nsubj, Noun),
    dep(Thing, cop, _),
    upos(Thing, ['NOUN', 'PROPN']),
    \+ dep(Thing, case, _),
    \+ names(Noun, _).
describes(Opinion, Thing) :-
    rule(feeling, "{Opinion} is the writer's feeling towards {Thing}"),
    feeling_towards(Opinion, Thing).
describes(Opinion, Thing) :-
    rule(ground, "{Thing} is the reason for {Opinion}"),
    is_a(Opinion, liking),
    object(Opinion, Object),
    ( dep(Opinion, obl, Thing) ; dep(Object, nmod, Thing) ),
    preposition(Thing, for),
    definite(Thing),
    once(names(Thing, _)),
    \+ ( paid_for(Sum), is_a(Thing, Sum) ).
describes(Opinion, Thing) :-
    rule(manner, "{Opinion} says how {Verb} applies to {Thing}"),
    manner(Opinion, Verb),
    (   subject(Verb, Thing), \+ is_a(Thing, speaker)
    ;   object(Verb, Thing), \+ ( subject(Verb, Doer), names(Doer, _) )
    ;   dep(Thing, amod, Verb)
    ;   names(Verb, _), Thing = Verb
    ).
describes(Opinion, Thing) :-
    rule(source, "{Opinion} lies in {Thing}"),
    upos(Opinion, 'NOUN'),
    ( dep(Opinion, nmod, Thing) ; dep(Verb, obj, Opinion), dep(Verb, obl, Thing) ),
    linked_by(Thing, source_link).
describes(Opinion, Thing) :-
    rule(kind_of_trouble, "{Thing} says what kind of {Opinion} it is"),
    upos(Opinion, 'NOUN'),
    dep(Opinion, compound, Thing),
    names(Thing, _).
describes(Opinion, Thing) :-
    rule(possession, "{Thing} has {Noun}, which is where {Opinion} applies"),
    (   nominal(Opinion), Noun = Opinion
    ;   modifies(Opinion, Noun), ( names(Noun, Concept), is_attribute(Concept) ; is_a(Noun, vague_noun) )
    ),
    dep(Verb, obj, Noun),
    is_a(Verb, having),
    subject(Verb, Thing).
describes(Opinion, Thing) :-
    rule(ellipsis, "{As} says that {Opinion} also holds of {Thing}"),
    upos(Opinion, 'ADJ'),
    own_subject(Opinion, _),
    in_class(As, likewise),
    before(Opinion, As),
    next(As, Be),
    lemma(Be, be),
    \+ ( between_words(Opinion, As, Other), opinion_type(Other, _), own_subject(Other, _) ),
    once(( before(Be, Thing), upos(Thing, ['NOUN', 'PROPN']), \+ dep(_, compound, Thing) )).
describes(Opinion, Thing) :-
    rule(instance, "{Thing} is singled out as a case of {Opinion}"),
    in_class(Especially, singling_out),
    before(Opinion, Especially),
    dep(Thing, advmod, Especially),
    nominal(Thing),
    \+ dep(Thing, [cop, case], _),
    \+ ( between_words(Opinion, Thing, Other), opinion_type(Other, _) ).
describes(Opinion, Thing) :-
    rule(fragment, "{Opinion} follows {Thing} in a sentence with no verb"),
    \+ modifies(Opinion, _),
    \+ subject(Opinion, _),
    \+ upos(Opinion, 'VERB'),
    \+ ( manner(Opinion, Verb), upos(Verb, 'VERB') ),
    label_before(Opinion, Thing).

example("They have a cheerful [manager].", positive, [by(attribute)]).
example("The [manager] spoke to a cheerful waiter.", undecided, [not_by(attribute)]).
example("The [staff] were friendly but the food was bland.", positive, [by(predicate)]).
example("The waiter who brought the [bill] was rude.", undecided, [not_by(predicate)]).
example("The [wine] was anything but tasty.", negative, [by(denied_predicate)]).
example("The [wine] came with anything but tasty bread.", undecided, [not_by(denied_predicate)]).
example("The [pizza] is a wonderful creation.", positive, [by(predicate_noun)]).
example("The [pizza] came with a wonderful salad.", undecided, [not_by(predicate_noun)]).
example("My favorite thing was the [bread].", positive, [by(named_as)]).
example("The best table is near the [kitchen].", undecided, [not_by(named_as)]).
example("We adored the [soup].", positive, [by(feeling)]).
example("We fell in love with the [garden].", positive, [by(feeling)]).
example("We were unhappy with the [delivery].", negative, [by(feeling)]).
example("We adored the soup at the [bar].", undecided, [not_by(feeling)]).
example("I love this shop for its [staff].", positive, [by(ground)]).
example("I love this shop for a weekday [lunch].", undecided, [not_by(ground)]).
example("The [printer] works flawlessly.", positive, [by(manner)]).
example("The [printer] stands beside a lamp that works flawlessly.", undecided, [not_by(manner)]).
example("We had endless trouble with the [router].", negative, [by(source)]).
example("We had trouble after the [meal].", undecided, [not_by(source)]).
example("There were [delivery] problems.", negative, [by(kind_of_trouble)]).
example("There were problems before the [delivery].", undecided, [not_by(kind_of_trouble)]).
example("The [soup] had a wonderful flavor.", positive, [by(possession)]).
example("The [soup] had a wonderful waiter behind it.", undecided, [not_by(possession)]).
example("The soup was superb, as was the [bread].", positive, [by(ellipsis)]).
example("The soup was superb, as the [waiter] had said.", undecided, [not_by(ellipsis)]).
example("Everything was delicious, especially the [soup].", positive, [by(instance)]).
example("It was delicious, especially with [bread].", undecided, [not_by(instance)]).
example("The [ramen] 😍", positive, [by(fragment)]).
example("[Service] is included. Dreadful.", undecided, [not_by(fragment)]).

modifies(Opinion, Thing) :-
    dep(Head, Relation, Opinion),
    (   memberchk(Relation, [amod, compound])
    ->  (   nominal(Head) -> Thing = Head ; modifies(Head, Thing) )
    ;   Relation == conj,
        \+ nominal(Head),
        \+ own_subject(Opinion, _),
        modifies(Head, Thing)
    ).

% The writer, or nobody in particular, likes the object: "we LOVED the SOUP", "HAPPY with the SOUP".

feeling_towards(Opinion, Thing) :-
    upos(Opinion, ['VERB', 'ADJ']),
    \+ modifies(Opinion, _),
    forall(subject(Opinion, Subject), ( is_a(Subject, speaker) ; is_a(Subject, negative_pronoun) )),
    (   object(Opinion, Object), \+ phrase_word(Opinion, Object)
    ->  object(Opinion, Thing)
    ;   dep(Opinion, [obl, 'obl:agent'], Thing),
        linked_by(Thing, feeling_link)
    ;   dep(Opinion, xcomp, Verb),
        object(Verb, Thing)
    ).

% "works FLAWLESSLY", "cooked to PERFECTION"

manner(Opinion, Verb) :-
    dep(Head, Relation, Opinion),
    (   Relation == conj
    ->  \+ upos(Opinion, 'VERB'), \+ own_subject(Opinion, _), manner(Head, Verb)
    ;   upos(Head, ['VERB', 'ADJ']),
        (   Relation == advmod
        ->  \+ ( own_subject(Head, Subject), before(Opinion, Subject) )      % "Sadly, the soup ..."
        ;   Relation == xcomp
        ->  upos(Opinion, 'ADJ'), names(Head, _)                              % "tastes great"
        ;   Relation == obl,
            \+ dep(Opinion, 'nmod:poss', _),
            \+ linked_by(Opinion, circumstance_link)
        ),
        Verb = Head
    ).

% "SERVICE: very slow", "the RAMEN 😍😍"

label_before(Word, Thing) :-
    next(Previous, Word),
    \+ line_start(Word),
    (   upos(Previous, ['NOUN', 'PROPN']), \+ opinion_type(Previous, _)
    ->  Thing = Previous,
        \+ preposition(Thing, _)
    ;   ( in_class(Previous, label_mark) ; upos(Previous, 'ADV') ; is_a(Previous, negator) )
    ->  label_before(Previous, Thing)
    ).

%!  stands_for(+Opinion, +Near, ?Thing) is nondet.
%   What is said of Near is said of Thing.

stands_for(_, Thing, Thing).
stands_for(Opinion, First, Thing) :-
    rule(coordination, "what is said of {First} is said of {Second}, which is joined to it"),
    dep(First, conj, Second),
    \+ fraction(Opinion, _, _),
    \+ opens_clause(conj, Second),
    \+ dep(Second, cop, _),
    \+ upos(Second, ['ADJ', 'VERB', 'ADV']),
    \+ opinion_type(Second, _),
    \+ ( dep(Second, [amod, compound, acl, advmod], Own), opinion_type(Own, _) ),
    (   modifies(Opinion, First)
    ->  \+ dep(Second, [det, amod, nummod, 'nmod:poss'], _), before(Opinion, First)
    ;   \+ ( before(First, Opinion), before(Opinion, Second) )
    ),
    stands_for(Opinion, Second, Thing).
stands_for(Opinion, First, Thing) :-
    rule(apposition, "{Second} is another name for {First}"),
    dep(First, appos, Second),
    \+ fraction(Opinion, _, _),
    \+ ( between_words(First, Second, Mark), in_class(Mark, aside_mark) ),
    \+ dep(Second, cop, _),
    \+ ( modifies(Own, Second), opinion_type(Own, _) ),
    stands_for(Opinion, Second, Thing).
stands_for(Opinion, Pronoun, Thing) :-
    rule(relative_clause, "{Pronoun} stands for {Noun}"),
    is_a(Pronoun, relative_pronoun),
    dep(Verb, _, Pronoun),
    dep(Noun, 'acl:relcl', Verb),
    stands_for(Opinion, Noun, Thing).
stands_for(_, Pronoun, Thing) :-
    rule(pronoun, "{Pronoun} stands for {Thing}"),
    is_a(Pronoun, personal_pronoun),
    findall(Noun, ( before(Noun, Pronoun), antecedent(Pronoun, Noun) ), [Thing]).
stands_for(Opinion, Part, Thing) :-
    rule(partitive, "{Part} only measures out {Whole}"),
    is_a(Part, partitive),
    dep(Part, nmod, Whole),
    preposition(Whole, of),
    stands_for(Opinion, Whole, Thing).
stands_for(Opinion, Talk, Thing) :-
    rule(talk, "{Talk} is what is said about {Subject}"),
    is_a(Talk, vague_noun),
    dep(_, obj, Talk),
    dep(Talk, nmod, Subject),
    preposition(Subject, about),
    stands_for(Opinion, Subject, Thing).

example("I cannot say enough good things about the [staff].", positive, [by(talk)]).
example("The best thing about the [shop] is its owner.", undecided, [not_by(talk)]).
example("We loved the soup and the [salad].", positive, [by(coordination)]).
example("The soup was excellent and the [salad] came later.", undecided, [not_by(coordination)]).
example("We loved their signature dish, the [risotto].", positive, [by(apposition)]).
example("We loved the dish before the [risotto].", undecided, [not_by(apposition)]).
example("She chose the [salmon], which was superb.", positive, [by(relative_clause)]).
example("The [salmon] came before a tart, which was superb.", undecided, [not_by(relative_clause)]).
example("I ordered the [soup] and it was awful.", negative, [by(pronoun)]).
example("The waiter carried the [soup] and it was awful.", undecided, [not_by(pronoun)]).
example("We shared a lovely bottle of [wine].", positive, [by(partitive)]).
example("We shared a lovely view of the [garden].", undecided, [not_by(partitive)]).

antecedent(Pronoun, Noun) :-
    upos(Noun, ['NOUN', 'PROPN']),
    dep(_, [nsubj, 'nsubj:pass', obj], Noun),
    \+ is_a(Noun, speaker),
    \+ is_a(Noun, vague_noun),
    (   in_class(Pronoun, singular_pronoun) -> xpos(Noun, ['NN', 'NNP']) ; xpos(Noun, ['NNS', 'NNPS']) ).

%!  feature_of(+Feature, ?Owner) is nondet.
%   Feature is an attribute of Owner, so that to judge it is to judge Owner.

feature_of(Feature, Owner) :-
    rule(feature, "{Feature} is an attribute of {Owner}"),
    once(( names(Feature, Concept), is_attribute(Concept) )),
    (   dep(Feature, [compound, 'nmod:poss'], First)
    ;   dep(Feature, nmod, First), linked_by(First, owner_link)
    ),
    ( Owner = First ; dep(First, conj, Owner) ).

example("The quality of the [fabric] is superb.", positive, [by(feature)]).
example("The owner of the [shop] is superb.", undecided, [not_by(feature)]).
