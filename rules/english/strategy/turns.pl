% Turns of thought: an opinion is put forward without being asserted, and then the writer takes it up.

remember([retort/2, mended/2, spoiler/1]).

%!  taken_up(+Opinion, +Meant, -Final) is semidet.

taken_up(Opinion, Meant, Final) :-
    rule(own_question, "{Opinion} is asked, and {Answer} is the writer's own answer"),
    opposite(Meant, Opposite),
    yes_or_no_question(Opinion, Mark),
    answer_to(Mark, Answer, Given),
    ( Given == yes -> Final = Meant ; Final = Opposite ).
taken_up(Opinion, Meant, Opposite) :-
    rule(rejected, "{Opinion} was only said or expected, and {Retort} rejects it"),
    opposite(Meant, Opposite),
    retort(Retort, no),
    Opinion < Retort,
    put_forward(Opinion, Retort).
taken_up(Opinion, Meant, Meant) :-
    rule(confirmed, "{Opinion} was only said or expected, and {Retort} confirms it"),
    opposite(Meant, _),
    retort(Retort, yes),
    Opinion < Retort,
    put_forward(Opinion, Retort).
taken_up(Opinion, positive, negative) :-
    rule(spoilt, "{Catch} takes back {Opinion}"),
    spoiler(Catch),
    Opinion < Catch,
    Catch - Opinion =< 6,
    \+ negated_by(Catch, _),
    \+ ( between_words(Opinion, Catch, Other), ( own_subject(_, Other) ; is_a(Other, negator) ), \+ in_class(Other, spoiling) ).

spoiler(Catch) :- in_class(Catch, spoiling).

example("A lovely [room], ruined by the smell.", negative, [by(spoilt)]).
example("A lovely [room], not ruined by any smell.", positive, [not_by(spoilt)]).
example("Was the [steak] good? No.", negative, [by(own_question)]).
example("Were the [staff] helpful? Absolutely.", positive, [by(own_question)]).
example("Was the [steak] good? Nobody knows, as it never came.", undecided, [not_by(own_question)]).
example("They say the [soup] is wonderful, but I disagree.", negative, [by(rejected), not_by(confirmed)]).
example("I assumed the [staff] would be rude, but I was wrong.", positive, [by(rejected)]).
example("I hoped the [bread] would be fresh. It was not.", negative, [by(rejected)]).
example("They say the [soup] is wonderful, and they are not wrong.", positive, [not_by(rejected)]).
example("I thought the [soup] was wonderful, but the bill was wrong.", positive, [not_by(rejected)]).
example("Was the [soup] good? No complaints.", undecided, [not_by(own_question)]).
example("I heard that the [soup] is wonderful, and it is.", positive, [by(confirmed), not_by(rejected)]).

% A question that the writer answers

yes_or_no_question(Opinion, Mark) :-
    once(( before(Opinion, Mark), word(Mark, ?) )),
    first_word(First),
    ( upos(First, 'AUX') ; \+ own_subject(_, _) ),
    \+ xpos(_, ['WP', 'WRB']),
    \+ comparative(Opinion),
    \+ negated_by(Opinion, _).

answer_to(Mark, Answer, Given) :- next(Mark, Start), short_answer(Start, Answer, Given).
answer_to(Mark, Answer, Given) :- last_word(Mark), in_next_sentence(( first_word(Start), short_answer(Start, Answer, Given) )).

short_answer(Start, Answer, Given) :-
    once(( between(0, 7, Length), End is Start + Length, ( last_word(End) ; next(End, Stop), upos(Stop, 'PUNCT') ) )),
    \+ ( before(Start, Joint), ( is_a(Joint, contrast_word) ; is_a(Joint, condition_word) ) ),
    forall(between(Start, End, Word), says_only_yes_or_no(Word)),
    \+ ( before(End, Word), word(Word, right) ),
    once(answer_word(Start, End, Answer, Given)).

says_only_yes_or_no(Word) :- in_class(Word, [yes, flat_no, blank_answer]).
says_only_yes_or_no(Word) :- \+ upos(Word, ['NOUN', 'PROPN', 'VERB', 'ADJ', 'CCONJ', 'NUM']), \+ opinion(Word).

answer_word(Start, End, No, no) :- between(Start, End, No), ( is_a(No, negator) ; in_class(No, [blank_answer, flat_no]) ), \+ in_class(No, yes).
answer_word(Start, End, Yes, yes) :- between(Start, End, Yes), in_class(Yes, yes).

% What others say, or what the writer expected

put_forward(Opinion, Retort) :-
    \+ in_class(Opinion, [rejection, framing]),
    \+ ( between_words(Opinion, Retort, Other), opinion(Other), \+ in_class(Other, [rejection, agreement]), \+ beside(Opinion, Other) ),
    once(( unasserted(Opinion) ; form_item(Opinion, Retort) )).

form_item(Opinion, Retort) :-                   % "The talks were boring: DISAGREE"
    between_words(Opinion, Retort, Mark),
    in_class(Mark, label_mark),
    last_word(Last),
    Last - Mark =< 3.

beside(One, Other) :- clause_head(One, Clause), clause_head(Other, Clause).

unasserted(Opinion) :- before(Frame, Opinion), sets_a_frame(Frame), \+ ( between_words(Frame, Opinion, Joint), is_a(Joint, contrast_word) ).

sets_a_frame(Frame) :- is_a(Frame, [reporting, wanting]).
sets_a_frame(Frame) :- in_class(Frame, framing).
sets_a_frame(Frame) :- dep(_, nsubj, Frame), in_class(Frame, others).
sets_a_frame(Frame) :- is_a(Frame, believing), subject(Frame, Source), \+ in_class(Source, writer).

%!  retort(?Word, ?Answer) is nondet.
%   It ends this sentence, or is the whole of a short next one.

retort(Word, Answer) :- retorts(Word, Answer).
retort(Word, Answer) :-
    in_next_sentence(( first_word(First), last_word(Last), Last - First =< 7, retorts(Word, Answer) )).

retorts(Word, no) :- \+ in_class(_, agreement), once(( closing_rejection(Word) ; bare_denial(Word) )).
retorts(Word, yes) :- once(( in_class(Word, agreement) ; bare_assent(Word) )), \+ retorts(_, no).

closing_rejection(Word) :- in_class(Word, rejection), last_word(Last), Last - Word =< 5, \+ negated_by(Word, _).

bare_denial(Not) :-                             % "but it WASN'T", "I NO LONGER do"
    closing_words(Pronoun, Last),
    between(Pronoun, Last, Not),
    is_a(Not, negator).

bare_assent(Verb) :-                            % "and it WAS"
    closing_words(Pronoun, Verb),
    next(Pronoun, Verb),
    \+ in_class(Pronoun, writer).

closing_words(Pronoun, Last) :-
    last_word(End),
    ( upos(End, 'PUNCT') -> Last is End - 1 ; Last = End ),
    between(1, 3, Length),
    Pronoun is Last - Length,
    ( in_class(Pronoun, subject_pronoun) ; in_class(Pronoun, writer) ),
    ( first_word(Pronoun) ; next(Joint, Pronoun), upos(Joint, ['CCONJ', 'PUNCT']) ),
    forall(( between(Pronoun, Last, Word), Word > Pronoun ), helping_word(Word)).

helping_word(Word) :- upos(Word, 'AUX').
helping_word(Word) :- lemma(Word, do).
helping_word(Word) :- phrase_word(Negator, Word), is_a(Negator, negator).

%!  last_word_on(+Aspect, -Word, -Polarity) is nondet.

last_word_on(Aspect, Opinion, Final) :-
    once(( retort(_, _) ; spoiler(_) ; word(_, ?) )),
    opinion(Opinion),
    once(about_it(Aspect, Opinion)),
    aspect_concept(Aspect, Concept),
    meant(Opinion, Concept, Meant),
    once(taken_up(Opinion, Meant, Final)).
last_word_on(Aspect, Cure, positive) :-
    rule(put_right, "{Cure} says that {Trouble} is over"),
    mended(Cure, Trouble),
    target(Aspect, _),
    once(( subject(Cure, Thing), is_target(Aspect, Thing) ; said_of(Trouble, Thing), is_target(Aspect, Thing) )).

about_it(Aspect, Opinion) :- said_of(Opinion, Thing), is_target(Aspect, Thing).
about_it(Aspect, Opinion) :- target(Aspect, Head), beside(Head, Opinion), \+ ( said_of(Opinion, Thing), separate(Aspect, Thing) ).
about_it(Aspect, Opinion) :- \+ target(Aspect, _), \+ aspect_category(Aspect, _), in_reach(Aspect, Opinion).

% A problem that was solved

mended(Cure, Trouble) :-
    xpos(Cure, ['VBD', 'VBN']),
    in_class(Cure, mending),
    root(Cure),
    ( dep(Cure, [obj, 'nsubj:pass'], Noun) ; dep(Cure, obl, Noun), preposition(Noun, of) ),
    ( Trouble = Noun ; modifies(Trouble, Noun) ),
    polarity(Trouble, aspect, negative),
    \+ ( is_a(_, [negator, negative_pronoun, contrast_word, concession_word, unreal_modal, condition_word]) ),
    \+ ( subject(Cure, Doer), is_a(Doer, speaker) ),
    \+ ( opinion(Other), \+ dominates(Noun, Other), polarity(Other, aspect, negative) ),
    \+ word(_, ?).

example("The [manager] solved our problem.", positive, [by(put_right)]).
example("The [manager] never solved our problem.", undecided, [not_by(put_right)]).
