% Opinions that the writer does not assert. Each gives the reason that the record shows.

remember(catch_after/1).

%!  doubt(+Opinion, +Meant, -Reason) is semidet.

doubt(Opinion, _, condition) :-
    rule(condition, "{Opinion} stands in a condition, after {If}"),
    dominates(Clause, Opinion),
    dep(Clause, [mark, advmod], If),
    is_a(If, condition_word),
    \+ crosses_clause(Clause, Opinion).
doubt(Opinion, Meant, unreal) :-
    rule(unreal, "{Modal} makes {Opinion} a mere possibility"),
    \+ construction(Opinion, _),
    \+ ( Meant == negative, polarity(Opinion, aspect, positive), counterfactual(Opinion, _) ),
    frames(Verb, Opinion),
    marked(Verb, unreal_modal, Modal),
    \+ \+ dep(Verb, [aux, advmod], Modal),
    \+ ( in_class(Modal, would), is_a(Verb, advice) ),
    \+ ( word(Modal, could), negated_by(Verb, _) ),
    \+ ( is_a(Verb, believing), Verb \== Opinion ).
doubt(Opinion, _, question) :-
    rule(question, "{Opinion} stands in a question"),
    before(Opinion, Mark),
    word(Mark, ?),
    \+ ( between_words(Opinion, Mark, Stop), in_class(Stop, full_stop) ).
doubt(Opinion, _, hearsay) :-
    rule(hearsay, "{Opinion} is only reported or expected, as {Frame} shows"),
    (   frames(Frame, Opinion), Frame \== Opinion
    ;   frames(Verb, Opinion), marked(Verb, reporting, Frame), \+ upos(Frame, 'VERB')
    ),
    (   is_a(Frame, reporting)
    ;   is_a(Frame, believing), subject(Frame, Source), \+ in_class(Source, writer), \+ unsaid(_, Frame)
    ;   word(Frame, thought), \+ ( dominates(Frame, Be), in_class(Be, past_be) )
    ).
doubt(Opinion, _, hearsay) :-
    rule(others_advice, "{Opinion} is someone else's advice"),
    is_a(Opinion, advice),
    xpos(Opinion, ['VBD', 'VBN', 'VBZ']),
    (   subject(Opinion, Source), \+ in_class(Source, writer), dep(Opinion, nsubj, Source)
    ;   dep(Opinion, ['obl:agent', obl], Source), ( preposition(Source, by) ; preposition(Source, to) )
    ;   modifies(Opinion, _)
    ).
doubt(Opinion, _, wish) :-
    rule(desire, "{Opinion} is only wanted, as {Frame} shows"),
    \+ construction(Opinion, _),
    (   frames(Frame, Opinion), ( is_a(Frame, wanting) ; is_a(Frame, needing) )
    ;   is_a(Frame, wishing),
        before(Frame, Opinion),
        \+ ( between_words(Frame, Opinion, Joint), ( is_a(Joint, contrast_word) ; in_class(Joint, long_pause) ) )
    ;   comparative(Opinion), is_a(Frame, needing), before(Frame, Opinion)
    ),
    Frame \== Opinion.
doubt(Opinion, _, other_subject) :-
    rule(rival, "{Opinion} is about something else, as {Other} shows"),
    \+ ( superlative(Opinion) ; subject(Opinion, _), dominates(Opinion, Than), word(Than, than) ),
    (   ( said_of(Opinion, Thing) ; Thing = Opinion ),
        (   Owner = Thing
        ;   dep(Thing, nmod, Owner)
        ;   dep(Owner, 'acl:relcl', Thing)
        ;   dep(Verb, obj, Thing), is_a(Verb, having), subject(Verb, Owner)
        ),
        ( marked(Owner, rival_word, Other) ; is_a(Owner, rival_word), Other = Owner )
    ;   dominates(Phrase, Opinion),
        ( marked(Phrase, rival_link, Other) ; dep(Phrase, [case, mark], Other), word(Other, than) ),
        before(Other, Opinion),
        \+ is_a(Other, negator),
        \+ ( phrase_word(Idiom, Other), ( is_a(Idiom, emphasis) ; is_a(Idiom, negator) ) )
    ;   frames(Verb, Opinion), dep(Verb, advmod, Other), is_a(Other, rival_word)
    ).
doubt(Opinion, positive, other_subject) :-
    rule(outdone, "{Opinion} seems to praise something other than the thing reviewed"),
    comparative(Opinion),
    \+ negated_by(Opinion, _),
    (   before(Opinion, Than), word(Than, than)
    ->  next(Than, This), in_class(This, the_reviewed)
    ;   points_away(Opinion)
    ).
doubt(Opinion, _, past) :-
    rule(at_first, "{Time} says that {Opinion} may no longer hold"),
    clause_head(Opinion, Clause),
    marked(Clause, past_habit, Time),
    \+ word(Time, used).
doubt(Opinion, positive, contrast) :-
    rule(undone, "{Catch} may take back {Opinion}"),
    catch_after(Catch),
    Opinion < Catch,
    Catch - Opinion =< 8.
doubt(Opinion, _, hearsay) :-
    rule(framed, "{Opinion} is only claimed or feared, as {Frame} shows"),
    frames(Frame, Opinion),
    Frame < Opinion,
    in_class(Frame, framing),
    \+ word(Frame, thought).
doubt(Opinion, positive, other_subject) :-
    rule(left_for, "{Opinion} describes what the writer has left for, as {Leave} shows"),
    before(Leave, Opinion),
    upos(Leave, 'VERB'),
    in_class(Leave, leaving),
    \+ ( between_words(Leave, Opinion, Word), ( in_class(Word, the_reviewed) ; upos(Word, ['PUNCT', 'PROPN']) ) ).
doubt(Opinion, negative, negation) :-
    rule(never_before, "{Never} belongs with {Degree}, and does not deny {Opinion}"),
    word(Never, never),
    upos(Opinion, 'VERB'),
    negated_by(Opinion, Never),
    before(Opinion, Degree),
    to_such_a_degree(Never, Degree).
doubt(Opinion, positive, irony) :-
    rule(scare_quotes, "{Opinion} stands in quotation marks"),
    word(Open, '"'),
    before(Open, Opinion),
    \+ first_word(Open),
    count(( word(Mark, '"'), before(Mark, Opinion) ), 1),
    word(Close, '"'),
    before(Opinion, Close).
doubt(Opinion, negative, faint) :-
    rule(softened, "{Word} takes the edge off {Opinion}"),
    (   upos(Opinion, 'NOUN')
    ->  marked(Opinion, belittler, Word), \+ word(Word, only), \+ negated_by(Opinion, _)
    ;   next(Before, Opinion), phrase_word(Word, Before), is_a(Word, softener),
        \+ construction(Opinion, _),
        ( is_a(_, contrast_word) ; is_a(_, concession_word) )
    ).
doubt(Opinion, negative, past) :-
    rule(remedy, "{Opinion} may be over, as {Cure} shows"),
    upos(Opinion, 'NOUN'),
    ( frames(Cure, Opinion) ; dep(Cure, 'nsubj:pass', Opinion) ),
    is_a(Cure, curing),
    \+ negated_by(Cure, _).
doubt(Opinion, positive, negation) :-
    rule(warning, "{Negator} warns against {Opinion}, and does not deny it"),
    negated_by(Opinion, Negator),
    frames(Verb, Opinion),
    imperative(Verb).
doubt(Opinion, _, negation) :-
    rule(denial, "{Denial} may deny {Opinion}"),
    is_a(Denial, denial),
    before(Denial, Opinion),
    \+ ( between_words(Denial, Opinion, Joint), ( is_a(Joint, contrast_word) ; upos(Joint, 'PUNCT') ) ).
doubt(Opinion, _, negation) :-
    rule(unclear_negation, "it is unclear whether {Negator} reaches {Opinion}"),
    \+ negates(_, Opinion),
    \+ construction(Opinion, _),
    (   dep(First, conj, Opinion),
        \+ opens_clause(conj, Opinion),
        \+ dep(Opinion, [cop, aux], _),
        negates(Negator, First)
    ;   Near is Opinion - 4,
        between_words(Near, Opinion, Negator),
        ( is_a(Negator, negator) ; is_a(Negator, negative_pronoun) ; is_a(Negator, negating_preposition) ),
        \+ ( between_words(Negator, Opinion, Break), ( upos(Break, ['PUNCT', 'CCONJ', 'SCONJ']) ; opinion(Break) ) )
    ).

example("If the [soup] is good, I will come back.", undecided, [by(condition)]).
example("If you ask me, the [soup] is good.", positive, [not_by(condition)]).
example("A [terrace] would be lovely.", undecided, [by(unreal)]).
example("I would recommend the [soup].", positive, [not_by(unreal)]).
example("Is the [soup] good?", undecided, [by(question)]).
example("The [soup] is good. Why look further?", positive, [not_by(question)]).
example("I heard that the [soup] is excellent.", undecided, [by(hearsay)]).
example("I think that the [soup] is excellent.", positive, [not_by(hearsay)]).
example("A friend recommended the [soup].", undecided, [by(others_advice)]).
example("I have always recommended the [soup].", positive, [not_by(others_advice)]).
example("The [room] was a bit noisy, but we slept.", undecided, [by(softened)]).
example("The [room] was very noisy.", negative, [not_by(softened)]).
example("They are solving my problem with the [printer].", undecided, [by(remedy)]).
example("They caused my problem with the [printer].", negative, [not_by(remedy)]).
example("Do not waste money on the [dessert].", undecided, [by(warning)]).
example("The [dessert] did not disappoint.", positive, [not_by(warning)]).
example("I doubt that the [fish] was fresh.", undecided, [by(denial)]).
example("No doubt the [fish] was fresh.", positive, [not_by(denial)]).
example("We wanted a good [steak].", undecided, [by(desire)]).
example("We got a good [steak].", positive, [not_by(desire)]).
example("The [coffee] at other places is wonderful.", undecided, [by(rival)]).
example("My old phone had a great [battery].", undecided, [by(rival)]).
example("Unlike other places, the [coffee] here is wonderful.", positive, [not_by(rival)]).
example("Any street [stall] is better than this.", undecided, [by(outdone)]).
example("Spend more and buy a better [phone].", undecided, [by(outdone)]).
example("Better go to the [shop] next door.", undecided, [category('PLACE#GENERAL'), by(outdone)]).
example("It has a better [screen].", positive, [not_by(outdone)]).
example("At first the [printer] was great.", undecided, [by(at_first)]).
example("The first [printer] was great.", positive, [not_by(at_first)]).
example("Then came their \"fresh\" [bread].", undecided, [by(scare_quotes)]).
example("Then came their fresh [bread].", positive, [not_by(scare_quotes)]).
example("The [room] was not clean and comfortable.", undecided, [by(unclear_negation)]).
example("The [room] was not clean or comfortable.", negative, [not_by(unclear_negation)]).

example("Nice [cocktails], if you enjoy ice.", undecided, [by(undone)]).
example("If you enjoy ice, they have nice [cocktails].", positive, [not_by(undone)]).
example("They insisted that the [speakers] were superb.", undecided, [by(framed)]).
example("I insisted, and the [speakers] were superb.", positive, [not_by(framed)]).
example("I switched to a reliable [company].", undecided, [by(left_for)]).
example("I switched to this reliable [company].", positive, [not_by(left_for)]).
example("I will find a more competent [company].", undecided, [by(outdone)]).
example("It never worked this smoothly.", undecided, [category('PRODUCT#GENERAL'), by(never_before)]).
example("The [printer] never worked.", negative, [not_by(never_before)]).

catch_after(Catch) :- in_class(Catch, undoing).

% "BETTER go next door" and "buy a BETTER phone", but not "this has a better screen".

points_away(Better) :-
    word(Better, better),
    next(Better, Next),
    ( xpos(Next, 'VB') ; word(Next, to) ).
points_away(Better) :-
    modifies(Better, Noun),
    \+ dep(Noun, cop, _),
    \+ definite(Noun),
    ( word(Better, better) ; dep(Head, [obj, obl], Noun), upos(Head, 'VERB') ),
    \+ ( dep(Verb, obj, Noun),
         subject(Verb, Owner),
         ( in_class(Owner, reviewed_subject) ; dep(Owner, det, This), word(This, this) ) ).

crosses_clause(Top, Word) :-
    dominates(Middle, Word),
    Middle \== Top,
    dominates(Top, Middle),
    dep(_, parataxis, Middle).
