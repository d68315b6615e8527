% Which negations reach an opinion. They pass down into complements, and never across "but".

public(negates/2).
remember([negates/2, unsaid/2]).

%!  negates(?Negator, +Word) is nondet.

negates(Negator, Word) :-
    rule(negation, "{Negator} negates {Word}"),
    (   marked(Word, negator, Negator)
    ;   dep(Word, [advmod, aux, cop], Modifier), marked(Modifier, negator, Negator)
    ;   phrase_word(Word, Part), Part \== Word, marked(Part, negator, Negator)
    ;   negator_just_before(Word, Negator)
    ),
    Negator \== Word,
    \+ corrects(Negator, Word).
negates(Negator, Word) :-
    rule(negative_subject, "{Negator} denies {Word}"),
    own_subject(Word, Subject),
    (   is_a(Subject, negative_pronoun), Negator = Subject
    ;   dep(Subject, [det, 'cc:preconj'], Negator), is_a(Negator, negator)
    ;   word(Subject, neither), Negator = Subject
    ).
negates(Negator, Word) :-
    rule(negative_pronoun, "{Negator} denies {Word}"),
    (   dep(Negator, [amod, acl], Word)
    ;   upos(Word, 'VERB'), dep(Word, obj, Negator)
    ),
    is_a(Negator, negative_pronoun).
negates(Negator, Word) :-
    rule(absence, "{Negator} says that {Word} is absent"),
    marked(Word, negating_preposition, Negator).
negates(Verb, Word) :-
    rule(failure, "{Verb} says that {Word} does not happen"),
    dep(Verb, [xcomp, ccomp, advcl, csubj], Word),
    is_a(Verb, negating_verb),
    before(Verb, Word),
    \+ own_subject(Word, _),
    upos(Word, 'VERB'),
    \+ ( lemma(Verb, stop), xpos(Word, 'VB') ).
negates(Negator, Word) :-
    rule(negation_scope, "the negation of {Head} reaches {Word}"),
    dep(Head, Relation, Word),
    reaches(Relation, Head, Word),
    negates(Negator, Head),
    Negator \== Word.
negates(Negator, Word) :-
    rule(will_not_say, "with {Negator} and {Verb} the writer declines to say {Word}"),
    unsaid(Negator, Verb),
    before(Verb, Word),
    opinion_type(Word, _),
    in_what_is_unsaid(Verb, Word).

% "I would NOT, in all honesty, CALL it good"

unsaid(Negator, Verb) :-
    is_a(Negator, negator),
    before(Negator, Verb),
    xpos(Verb, 'VB'),
    in_class(Verb, asserting),
    once(( before(Writer, Verb), in_class(Writer, writer) )),
    once(( next(Helper, Negator), upos(Helper, 'AUX'), \+ lemma(Helper, do) )),
    \+ ( between_words(Negator, Verb, Break), ends_a_thought(Break) ),
    \+ ( before(Verb, Word), in_class(Word, no_assertion) ).

in_what_is_unsaid(Verb, Word) :-
    \+ ( between_words(Verb, Word, Break), ( ends_a_thought(Break) ; is_a(Break, negator) ) ),
    forall(( between_words(Verb, Word, Comma), word(Comma, ',') ), ( between_words(Comma, Word, That), word(That, that) )).

ends_a_thought(Word) :- is_a(Word, contrast_word).
ends_a_thought(Word) :- in_class(Word, long_pause).
ends_a_thought(Word) :- word(Word, because).

example("I cannot honestly tell you that the [fish] was fresh.", negative, [by(will_not_say)]).
example("I would not, in all honesty, call the [staff] friendly.", negative).
example("I cannot say where it came from, but the [fish] was fresh.", positive, [not_by(will_not_say)]).
example("The [risotto] wasn’t tasty.", negative, [by(negation)]).
example("The bread was not fresh but I adored the [curry].", positive, [not_by(negation)]).
example("The [lamb] is without question superb.", positive, [not_by(absence)]).
example("The [staff] are not only friendly, they are wonderful.", positive, [not_by(negation)]).
example("Nobody at our table enjoyed the [soup].", negative, [by(negative_subject)]).
example("Nobody left early and we enjoyed the [soup].", positive, [not_by(negative_subject)]).
example("The [wine] was nothing remarkable.", negative, [by(negative_pronoun)]).
example("Nothing was left, as the [wine] was remarkable.", positive, [not_by(negative_pronoun)]).
example("The [soup] is to die for, the salad not so much.", undecided, [not_by(negation)]).
example("The [printer] runs without problems.", positive, [by(absence)]).
example("The [dessert] failed to impress.", negative, [by(failure)]).
example("The [dessert] never fails to impress.", positive, [by(negation)]).
example("We stopped to enjoy the [view].", positive, [not_by(failure)]).
example("They do not serve good [coffee].", negative, [by(negation_scope)]).
example("I don't think the [soup] was good.", negative, [by(negation_scope)]).
example("We did not appreciate that the [waiter] was rude.", negative, [not_by(negation_scope)]).

negator_just_before(Word, Negator) :-
    findall(Part, phrase_word(Word, Part), Parts),
    ( Parts = [First|_] -> true ; First = Word ),
    next(Previous, First),
    (   phrase_word(Negator, Previous), is_a(Negator, negator)
    ->  true
    ;   ( in_class(Previous, passes_negation) ),
        negator_just_before(Previous, Negator)
    ).

% In "fresh, not greasy" the parse may hang the "not" on "fresh".

corrects(Negator, Word) :-
    before(Word, Negator),
    (   upos(Word, ['VERB', 'AUX']) -> between_words(Word, Negator, Comma), word(Comma, ',') ; true ).

reaches(amod, Head, _) :- \+ ( dep(Verb, obj, Head), xpos(Verb, 'VBG'), \+ in_class(Verb, getting) ).
reaches(compound, _, _).
reaches(advmod, Head, Word) :- before(Head, Word).
reaches(advmod, Head, _) :- xpos(Head, ['VBN', 'JJ']).
reaches(xcomp, Head, _) :- \+ opinion_type(Head, _).
reaches(xcomp, Head, _) :- is_a(Head, negating_verb).
reaches(xcomp, Head, _) :- polarity(Head, aspect, none).
reaches(ccomp, Head, _) :- is_a(Head, believing), \+ marked_never(Head).
reaches(obj, Head, Word) :- is_a(Head, having), \+ definite(Word).
reaches(nsubj, Head, Word) :- dep(Head, expl, _), \+ definite(Word).
reaches(nmod, Head, Word) :- is_a(Head, partitive), preposition(Word, of).
reaches(conj, Head, Word) :-
    \+ own_subject(Word, _),
    dep(Head, conj, Last),
    \+ before(Last, Word),
    dep(Last, cc, Joint),
    in_class(Joint, alternative).

% "I never thought that it could be this good" says that it is.

marked_never(Verb) :- dep(Verb, advmod, Never), word(Never, never).

definite(Noun) :-
    dep(Noun, [det, 'nmod:poss'], Word),
    \+ in_class(Word, indefinite),
    \+ ( dep(Noun, amod, Adjective), superlative(Adjective) ).

%!  negated_by(+Word, -Negator) is semidet.
%   Two negations cancel only where one is a verb: "never fails to please". Others reinforce.

negated_by(Word, Negator) :-
    (   negates(Verb, Word), is_a(Verb, negating_verb)
    ->  \+ negates(_, Verb),
        Negator = Verb
    ;   once(negates(Negator, Word))
    ).
