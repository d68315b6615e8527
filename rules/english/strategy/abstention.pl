% When the evidence is not enough. The looser its tie to the aspect, the less it takes to abstain.

remember(stray_negator/1).

%!  abstain(+Aspect, -Word, -Reason) is nondet.

abstain(Aspect, Opinion, Reason) :-
    counted(Aspect, Opinion, Reason),
    \+ firm(Reason),
    \+ outweighed(Aspect, Reason).
abstain(Aspect, Opinion, conflict) :-
    rule(counter_opinion, "{Opinion} points the other way, and may be about the same thing"),
    basis(Aspect, Basis),
    memberchk(Basis, [target, topic]),
    once(counted(Aspect, _, Polarity)),
    view(Opinion, _, Other),
    Other \== Polarity,
    \+ counted(Aspect, Opinion, _),
    \+ in_target(Aspect, Opinion),
    \+ elsewhere(Aspect, Opinion).
abstain(Aspect, Joint, contrast) :-
    rule(contrast, "{Joint} sets something against the opinion, and the rules cannot tell what"),
    basis(Aspect, Basis),
    \+ settled(Basis),
    ( is_a(Joint, contrast_word) ; is_a(Joint, concession_word) ; is_a(Joint, exception_word) ),
    (   Basis == sentence -> true ; \+ explained(Aspect, Joint) ).
abstain(Aspect, Word, unknown_word) :-
    rule(unknown_word, "{Word} is said of the target itself, and no pack knows what it means there"),
    basis(Aspect, Basis),
    memberchk(Basis, [topic, sentence]),
    target(Aspect, _),
    gap(Aspect, Word),
    upos(Word, 'ADJ'),
    \+ modifies(Word, _).
abstain(Aspect, Opinion, conflict) :-
    rule(against_context, "{Opinion} is only loosely tied to the aspect, and the sentences around it say the opposite"),
    basis(Aspect, sentence),
    once(counted(Aspect, Opinion, Polarity)),
    once(neighbouring_tone(_)),
    \+ neighbouring_tone(Polarity).
abstain(Aspect, Opinion, faint) :-
    rule(long_sentence, "{Opinion} is the only opinion of a long sentence, and is not said of the aspect"),
    basis(Aspect, sentence),
    first_word(First),
    last_word(Last),
    Last - First >= 40,
    findall(Word, counted(Aspect, Word, _), [Opinion]).
abstain(Aspect, Word, faint) :-
    rule(yardstick, "{Word} is only the yardstick for something else"),
    basis(Aspect, sentence),
    aspect_category(Aspect, Category),
    category_attribute(Category, Attribute),
    is_a(Word, Attribute),
    preposition(Word, for).
abstain(Aspect, Negator, negation) :-
    rule(stray_negation, "{Negator} negates something that the rules do not understand"),
    basis(Aspect, Basis),
    \+ settled(Basis),
    stray_negator(Negator),
    (   Basis == target
    ->  counted(Aspect, Opinion, _),
        clause_head(Opinion, Clause),
        clause_head(Negator, Clause)
    ;   counted(Aspect, _, positive)
    ).
abstain(Aspect, Opinion, irony) :-
    rule(mock_praise, "the writer goes on after {Opinion}, and the reader takes the whole for blame"),
    reader_blames(Aspect),
    basis(Aspect, Basis),
    \+ settled(Basis),
    once(counted(Aspect, Opinion, positive)),
    goes_on,
    \+ by_own_line(Aspect).

reader_blames(Aspect) :- chance(Aspect, negative, _), \+ leaning(positive).
reader_blames(Aspect) :- in_target(Aspect, Word), reader_blamed(Word, Chance), Chance >= 0.8.

goes_on :- once(( word(Comma, ','), next(Comma, Word), \+ opinion(Word) ; dep(_, [advcl, parataxis, 'acl:relcl', ccomp], _) )).

example("Lovely [umbrella], it lasted one gust.", undecided, [proposed(negative, 0.9), by(mock_praise)]).
example("Lovely [umbrella], it lasted ten years.", positive, [proposed(positive, 0.9), not_by(mock_praise)]).
example("The [soup] was tasty, and then it was awful.", undecided, [not_by(counter_opinion)]).
example("The [soup] was tasty, which is a shame.", undecided, [by(counter_opinion)]).
example("The [soup] was tasty and the waiter was rude.", positive, [not_by(counter_opinion)]).
example("The [soup] was tasty, but it came in a thimble.", undecided, [by(contrast)]).
example("The [soup] was tasty, but the waiter was rude.", positive, [not_by(contrast)]).
example("Lovely evening, and the [soup] was purple.", undecided, [category('FOOD#QUALITY'), by(unknown_word)]).
example("The purple [soup] was lovely.", positive, [category('FOOD#QUALITY'), not_by(unknown_word)]).
example("A good kettle for the price.", undecided, [category('PRODUCT#PRICES'), by(yardstick)]).
example("A good price for the kettle.", positive, [category('PRODUCT#PRICES'), not_by(yardstick)]).
example("Lovely, they never called us.", undecided, [category('SERVICE#GENERAL'), by(stray_negation)]).
example("We did not book, and the [staff] were lovely.", positive, [not_by(stray_negation)]).

example("We loved it. What a pity about the [soup]. We will be back.", undecided, [category('FOOD#PRICES'), by(against_context)]).
example("We hated it. What a pity about the [soup]. Never again.", negative, [category('FOOD#PRICES'), not_by(against_context)]).
example("We came on a Monday, sat by the window, read the card from the first page to the last one, called the man over to our table, asked him about the day and the town, and had a lovely time.", undecided, [category('SERVICE#GENERAL'), by(long_sentence)]).
example("We came on a Monday and had a lovely time.", positive, [category('SERVICE#GENERAL'), not_by(long_sentence)]).

% "Decent screen, and a great keyboard": a lukewarm word does not unsettle the tone of a whole sentence.

outweighed(Aspect, ambiguous) :- basis(Aspect, sentence), counted(Aspect, _, positive).

neighbouring_tone(Polarity) :- in_previous_sentence(tone(_, Polarity)) ; in_next_sentence(tone(_, Polarity)).

% The opinion is plainly about another thing, or another attribute of this one.

elsewhere(Aspect, Opinion) :-
    target(Aspect, _),
    said_of(Opinion, Thing),
    separate(Aspect, Thing).
elsewhere(Aspect, Opinion) :-
    aspect_category(Aspect, Category),
    view(Opinion, Thing, _),
    (   speaks_of(Opinion, Concept) ; thing_concept(Thing, Concept) ),
    (   concept_category(Concept, _) ; category_attribute(_, Concept) ),
    \+ concept_category(Concept, Category),
    \+ category_attribute(Category, Concept),
    \+ entity_of(Category, Concept).
elsewhere(Aspect, Opinion) :-
    aspect_category(Aspect, Category),
    counted(Aspect, Own, _),
    judges_attribute(Category, Own, aspect),
    speaks_of(Opinion, _),
    \+ judges_attribute(Category, Opinion, aspect).

% The evidence comes after "but", or what stands on the other side is about something else.

explained(Aspect, Joint) :-
    is_a(Joint, contrast_word),
    forall(counted(Aspect, Opinion, _), before(Joint, Opinion)),
    (   target(Aspect, Head) -> before(Joint, Head) ; first_word(Joint) ).
explained(Aspect, Joint) :-                     % "The maps are great though."
    basis(Aspect, target),
    \+ ( before(Joint, Word), \+ upos(Word, 'PUNCT') ).
explained(Aspect, Joint) :-
    target(Aspect, Head),
    excepted(Head, Joint).
explained(Aspect, Joint) :-
    once(counted(Aspect, Own, _)),
    view(Opinion, _, Reading),
    firm(Reading),
    \+ counted(Aspect, Opinion, _),
    elsewhere(Aspect, Opinion),
    (   before(Own, Joint) -> before(Joint, Opinion) ; true ).
explained(Aspect, Joint) :-
    basis(Aspect, target),
    \+ is_a(Joint, exception_word),
    (   forall(counted(Aspect, Opinion, _), before(Joint, Opinion))
    ->  true
    ;   own_topic(Aspect, Joint)
    ).

% The clause that the joint opens has a subject of its own, which is not the target again.

own_topic(Aspect, Joint) :-
    dep(Clause, [cc, mark, advmod], Joint),
    own_subject(Clause, Subject),
    before(Joint, Subject),
    ( separate(Aspect, Subject) ; is_a(Subject, speaker), counted(Aspect, _, negative) ).

stray_negator(Negator) :-
    ( is_a(Negator, negator) ; is_a(Negator, negative_pronoun) ; is_a(Negator, denial) ),
    \+ ( view(Opinion, _, _), ( negates(Negator, Opinion) ; dep(Head, _, Opinion), construction(Opinion, _), negates(Negator, Head) ) ).
