% Constructions that make an opinion out of plain words, or turn one around.

remember(request/2).

%!  construction(?Word, ?Polarity) is nondet.
%   Word carries an opinion that the lexicon need not know.

construction(Word, negative) :-
    rule(excess, "{Too} says that there is more of {Word} than is wanted"),
    is_a(Too, excess_word),
    next(Too, Degree),
    upos(Degree, ['ADJ', 'ADV']),
    \+ in_class(Degree, afterthought),
    \+ negated_by(Degree, _),
    (   in_class(Degree, quantity), dep(Head, [amod, advmod], Degree), before(Degree, Head)
    ->  Word = Head
    ;   word(Degree, much), dep(Verb, [obj, advmod], Degree), upos(Verb, 'VERB')
    ->  Word = Verb
    ;   Word = Degree
    ),
    \+ negated_by(Word, _),
    \+ ( phrase_word(Phrase, Word), phrase_word(Phrase, Other), Other \== Word, opinion_type(Phrase, _) ).
construction(Enough, negative) :-
    rule(lack, "{Negator} with {Enough} says that something falls short"),
    is_a(Enough, sufficiency_word),
    ( Head = Enough ; dep(Head, _, Enough) ),
    \+ ( upos(Head, 'VERB'), polarity(Head, aspect, positive) ),
    negated_by(Head, Negator),
    Enough - Negator =< 5.
construction(Word, negative) :-
    rule(could_be_better, "{Modal} with {Word} says that it is not so"),
    is_a(Modal, unreal_modal),
    in_class(Modal, could_have),
    dep(Verb, aux, Modal),
    \+ negated_by(Verb, _),
    ( Word = Verb ; dep(Verb, [advmod, xcomp], Word) ; dep(Verb, obj, Noun), modifies(Word, Noun) ),
    comparative(Word),
    \+ in_class(Word, no_improvement).
construction(Word, negative) :-
    rule(need, "{Need} with {Word} says that something is missing"),
    is_a(Need, needing),
    \+ negated_by(Need, _),
    \+ ( subject(Need, Subject), is_a(Subject, speaker) ),
    dominates(Need, Word),
    comparative(Word),
    frames(Need, Word).
construction(Wish, negative) :-
    rule(wish, "{Wish} says that things are not as the writer wants them"),
    is_a(Wish, wishing),
    dep(Wish, ccomp, Clause),
    \+ ( subject(Clause, Subject), is_a(Subject, speaker) ),
    \+ ( dominates(Clause, Word), in_class(Word, generality), dep(Noun, _, Word), dep(_, nsubj, Noun) ).
construction(Verb, negative) :-
    rule(request, "{Please} asks the business to {Verb}, which is a complaint"),
    request(Please, Verb).
construction(Better, negative) :-
    rule(short_request, "{Please} asks for {Better}, which is a complaint"),
    is_a(Please, request_word),
    \+ upos(_, ['VERB', 'AUX']),
    opinion_type(Better, _),
    \+ polarity(Better, aspect, negative).
construction(Even, negative) :-
    rule(not_even, "{Negator} with {Even} says that less than the least was done"),
    word(Even, even),
    next(Negator, Even),
    is_a(Negator, negator),
    dep(Verb, advmod, Even),
    upos(Verb, 'VERB'),
    \+ is_a(Verb, [believing, having, needing, wanting]),
    \+ ( dominates(Verb, Word), opinion_type(Word, _) ).
construction(Return, negative) :-
    rule(sent_back, "{Return} with {Thing} is about sending a thing back, not about coming back"),
    lemma(Return, return),
    opinion_type(Return, _),
    \+ ( next(Return, To), word(To, to) ),
    (   dep(Return, obj, Thing), ( in_class(Thing, thing_bought) ; definite(Thing) )
    ;   dep(Return, obl, Thing), in_class(Thing, redress)
    ),
    \+ in_class(Thing, no_goods),
    \+ negated_by(Return, _).
construction(Verb, negative) :-
    rule(abandoned, "{Verb} says that the writer has had enough of {Thing}"),
    dep(Thing, det, This),
    in_class(This, the_reviewed),
    dep(Verb, obj, Thing),
    in_class(Verb, abandoning),
    root(Verb),
    \+ negated_by(Verb, _),
    \+ dep(Verb, advmod, _).
construction(Verb, Polarity) :-
    rule(suggestion, "{Verb} tells the reader what to choose"),
    is_a(Verb, suggesting),
    imperative(Verb),
    suggested(Verb, Thing),
    \+ dep(Thing, 'nmod:poss', _),
    ( definite(Thing) ; upos(Thing, 'PROPN') ),
    \+ in_class(_, instead),
    (   negated_by(Verb, _) -> Polarity = negative ; Polarity = positive ).

example("They did not even greet us.", negative, [category('SERVICE#GENERAL'), by(not_even)]).
example("I did not even notice the [fan].", undecided, [not_by(not_even)]).
example("I will be returning this [phone].", negative, [by(sent_back)]).
example("We will be returning to this [shop].", positive, [category('PLACE#GENERAL'), not_by(sent_back)]).
example("I have deleted this [app].", negative, [by(abandoned)]).
example("I accidentally deleted this [app].", undecided, [not_by(abandoned)]).
example("Try the [dumplings].", positive, [by(suggestion)]).
example("Do not order the [dumplings].", negative, [by(suggestion)]).
example("We will try the [dumplings].", undecided, [not_by(suggestion)]).
example("The [fan] whirs too much.", negative, [by(excess)]).
example("The [sauce] was too sweet.", negative, [by(excess)]).
example("The [cake] is too good.", positive, [not_by(excess)]).
example("The [sauce] was tasty too.", positive, [not_by(excess)]).
example("The [blanket] was not thick enough.", negative, [by(lack)]).
example("I cannot praise the [staff] enough.", positive, [not_by(lack)]).
example("The [broth] could have been tastier.", negative, [by(could_be_better)]).
example("The [broth] could not have been tastier.", positive, [not_by(could_be_better)]).
example("This place needs a friendlier [host].", negative, [by(need)]).
example("I needed a bigger [bag].", undecided, [not_by(need)]).
example("I wish the [screen] had a stand.", negative, [by(wish)]).
example("I wish I had found this [shop] sooner.", undecided, [not_by(wish)]).
example("Kindly train your [staff] to be polite.", negative, [by(request)]).
example("Please wash the [curtains].", negative, [by(request), not_by(short_request)]).
example("Faster [delivery] please", negative, [by(short_request)]).
example("Please note the [address].", undecided, [not_by(request)]).

describes(Enough, Thing) :-
    is_a(Enough, sufficiency_word),
    dep(Head, _, Enough),
    (   nominal(Head) -> Thing = Head ; subject(Head, Thing) ).
describes(Wish, Thing) :-
    is_a(Wish, wishing),
    dep(Wish, ccomp, Clause),
    subject(Clause, Thing).
describes(Verb, Thing) :-
    request(_, Verb),
    dep(Verb, [obj, iobj], Thing).
describes(Verb, Thing) :-
    is_a(Verb, suggesting),
    suggested(Verb, Thing).
describes(Noun, Noun) :-                        % "too many ads", "still no refund"
    nominal(Noun),
    \+ opinion_type(Noun, _).
describes(Noun, Noun) :-
    nominal(Noun),
    \+ \+ ( names(Noun, _), polarity(Noun, aspect, none) ).

% "PLEASE WASH the curtains", "would you KINDLY FIX it"

request(Please, Verb) :-
    is_a(Please, request_word),
    ( dep(Verb, _, Please) ; next(Please, Verb) ),
    xpos(Verb, 'VB'),
    \+ negated_by(Verb, _),
    \+ ( subject(Verb, Subject), in_class(Subject, writer) ),
    \+ ( in_class(Praise, glowing), upos(Praise, 'ADJ') ),
    \+ ( phrase_word(Verb, Part), Part \== Verb, opinion_type(Verb, _) ),
    \+ ( before(Told, Please), xpos(Told, 'VBD') ),
    dep(Verb, [obj, iobj], Object),
    once(( dep(Object, 'nmod:poss', Your), word(Your, your) ; \+ in_class(Verb, no_demand) )).

suggested(Verb, Thing) :- dep(Verb, obj, Thing).
suggested(Verb, Thing) :- dep(Verb, obl, Thing), dep(Thing, case, Link), phrase_word(Verb, Link).

%!  shifted(+Opinion, +Stated, -Meant) is semidet.

shifted(Opinion, Stated, Meant) :-
    rule(never_better, "{Negator} with {Opinion} says that nothing surpasses it"),
    opposite(Stated, Opposite),
    negated_by(Opinion, Negator),
    ( next(Less, Opinion), word(Less, less) -> Meant = Opposite ; Meant = Stated ),
    (   comparative(Opinion),
        \+ ( next(Opinion, Than), word(Than, than), next(Than, Amount), upos(Amount, ['NUM', 'DET']) ),
        (   in_class(Negator, absolute_negator)
        ;   frames(Verb, Opinion), dep(Verb, aux, Modal), in_class(Modal, ability)
        )
    ;   to_such_a_degree(Negator, Opinion)
    ).
shifted(Opinion, positive, negative) :-
    rule(asked_for, "{Please} {Verb} only asks for {Opinion}, so it is missing now"),
    request(Please, Verb),
    before(Verb, Opinion),
    frames(Verb, Opinion).
shifted(Opinion, positive, negative) :-
    rule(used_to_be, "{Used} says that {Opinion} is no longer true"),
    frames(Used, Opinion),
    word(Used, used),
    is_a(Used, past_habit),
    \+ negated_by(Opinion, _),
    \+ dep(Used, [cop, 'aux:pass'], _),
    \+ ( next(Got, Used), in_class(Got, getting) ),
    \+ ( frames(Clause, Opinion), dep(_, ccomp, Clause), before(Used, Clause) ),
    \+ word(_, still).
shifted(Opinion, positive, negative) :-
    rule(counterfactual, "{Would} says that {Opinion} did not come about"),
    counterfactual(Opinion, Would).
shifted(Opinion, positive, negative) :-
    rule(so_called, "{Called} says that {Opinion} is not deserved"),
    modifies(Opinion, _),
    between(1, 2, Distance),
    Called is Opinion - Distance,
    in_class(Called, so_called).
shifted(Opinion, Stated, Meant) :-
    rule(less, "{Less} turns {Opinion} around"),
    opposite(Stated, Meant),
    next(Less, Opinion),
    in_class(Less, lessening),
    \+ is_a(Less, emphasis),
    \+ ( phrase_word(Phrase, Less), Phrase \== Less ),
    \+ negated_by(Opinion, _).

% "NEVER been THIS fast", "NEVER owned a phone AS slow as this"

to_such_a_degree(Never, Opinion) :-
    word(Never, never),
    between_words(Never, Opinion, Such),
    Opinion - Such =< 2,
    in_class(Such, to_this_degree),
    \+ ( dep(_, det, Such), \+ word(Such, such), \+ next(Such, Opinion) ),
    \+ ( word(Such, that), \+ xpos(_, 'VBN') ),
    \+ ( word(Such, as), \+ ( next(Opinion, As), next(As, This), in_class(This, the_reviewed) ) ),
    xpos(Opinion, ['JJ', 'RB', 'VBN', 'NN']).

% "WOULD have been GREAT", "I WOULD have LOVED it if ..."

counterfactual(Opinion, Would) :-
    once(( in_class(Would, would) ; word(Would, could), word(_, if) )),
    next(Would, Have),
    in_class(Have, have),
    before(Have, Opinion),
    clause_head(Opinion, Clause),
    clause_head(Would, Clause),
    \+ negated_by(Opinion, _),
    \+ in_class(_, regardless),
    once(unmet(Opinion)).

unmet(Opinion) :- upos(Opinion, 'ADJ'), \+ ( subject(Opinion, Subject), is_a(Subject, speaker) ).
unmet(Opinion) :- before(Opinion, If), is_a(If, condition_word).

example("The [pie] would have been great if it were warm.", negative, [by(counterfactual)]).
example("The [pie] would have been great even cold.", undecided, [not_by(counterfactual)]).
example("I have never had a better [burger].", positive, [by(never_better)]).
example("The [staff] could not have been less helpful.", negative, [by(never_better)]).
example("I have never had a good [burger] here.", negative, [not_by(never_better)]).
example("Please teach your [staff] to be polite.", negative, [by(asked_for)]).
example("The [staff] are taught to be polite.", positive, [not_by(asked_for)]).
example("The [pizza] used to be excellent.", negative, [by(used_to_be)]).
example("The [oil] they used is excellent.", positive, [not_by(used_to_be)]).
example("This so called wonderful [company] sent nothing.", undecided, [by(so_called)]).
example("The [waiter] was so wonderful.", positive, [not_by(so_called)]).
example("The [app] has never been this fast.", positive, [by(never_better)]).
example("The [pie] would've been great if it were warm.", negative, [by(counterfactual)]).
example("I would have loved the [pie] if it were warm.", negative, [by(counterfactual)]).
example("The [dessert] was less impressive.", negative, [by(less)]).
example("The [dessert] was no less impressive.", positive, [not_by(less)]).
