:- module(sentence,
          [ with_review/3,              % +Words, +Sentences, :Goal
            enter/1,                    % +Range
            one_sentence/1,             % +Range
            current_range/1,            % -Range
            in_previous_sentence/1,     % :Goal
            in_next_sentence/1,         % :Goal
            is_word/1,                  % @Term
            position/1,                 % ?Word
            word/2, lemma/2, upos/2, xpos/2, number/2, fraction/3, judged/2, blamed/2,
            dep/3, root/1, glued/1, line_start/1, capitalised/1,
            next/2, before/2, first_word/1, last_word/1,
            dominates/2
          ]).

/** <module> The parse, as facts

A word is its position in the review, counted from 1. A range is `First-Last`, both included.
The facts of a whole review are held at once, so a known word can be looked up anywhere in it,
while an unknown one ranges over the current sentence only.
*/

:- meta_predicate with_review(+, +, 0), in_previous_sentence(0), in_next_sentence(0).

:- dynamic token/5, parent/3, child/3, value/2, mark/2, sentence_from/2, sentence_to/2.

%!  with_review(+Words, +Sentences, :Goal) is semidet.
%   Calls Goal once while the review's facts are true. Each of Words is
%   w(Position, Form, Lemma, UPOS, XPOS, Head, Relation, Marks); Sentences are ranges.

with_review(Words, Sentences, Goal) :-
    setup_call_cleanup(( maplist(assert_word, Words), maplist(assert_sentence, Sentences) ),
                       once(Goal),
                       forget_review).

assert_word(w(Word, Form, Lemma, UPOS, XPOS, Head, Relation, Marks)) :-
    assertz(token(Word, Form, Lemma, UPOS, XPOS)),
    (   Head =:= 0
    ->  true
    ;   assertz(parent(Word, Relation, Head)),
        assertz(child(Head, Relation, Word))
    ),
    maplist(assert_mark(Word), Marks).

assert_mark(Word, Mark) :-
    (   number(Mark)
    ->  assertz(value(Word, Mark))
    ;   assertz(mark(Word, Mark))
    ).

assert_sentence(First-Last) :-
    assertz(sentence_from(First, Last)),
    assertz(sentence_to(Last, First)).

forget_review :-
    maplist(retractall, [ token(_,_,_,_,_), parent(_,_,_), child(_,_,_), value(_,_), mark(_,_),
                          sentence_from(_,_), sentence_to(_,_) ]).

%!  enter(+Range) is det.
%!  current_range(-Range) is det.
%   Range is the current sentence, until backtracking.

enter(Range) :- b_setval(sentence, Range).

current_range(Range) :- b_getval(sentence, Range).

%!  one_sentence(+Range) is semidet.
%   A given aspect may be judged on a stretch of several.

one_sentence(First-Last) :- sentence_from(First, Last).

%!  in_previous_sentence(:Goal) is nondet.
%!  in_next_sentence(:Goal) is nondet.

in_previous_sentence(Goal) :-
    current_range(First-_),
    Last is First - 1,
    sentence_to(Last, Start),
    within(Start-Last, Goal).

in_next_sentence(Goal) :-
    current_range(_-Last),
    First is Last + 1,
    sentence_from(First, End),
    within(First-End, Goal).

within(Range, Goal) :-
    current_range(Here),
    enter(Range),
    call(Goal),
    enter(Here).

%!  is_word(@Term) is semidet.

is_word(Word) :- integer(Word), token(Word, _, _, _, _).

%!  position(?Word) is nondet.

position(Word) :-
    (   var(Word)
    ->  b_getval(sentence, First-Last),
        between(First, Last, Word)
    ;   true
    ).

%!  word(?Word, ?Form) is nondet.
%!  lemma(?Word, ?Lemma) is nondet.
%!  upos(?Word, ?Tag) is nondet.
%!  xpos(?Word, ?Tag) is nondet.
%!  number(?Word, ?Value) is nondet.
%   Forms and lemmas are in lower case.

word(Word, Form)    :- position(Word), token(Word, Form, _, _, _).
lemma(Word, Lemma)  :- position(Word), token(Word, _, Lemma, _, _).
upos(Word, Tag)     :- position(Word), token(Word, _, _, Tag, _).
xpos(Word, Tag)     :- position(Word), token(Word, _, _, _, Tag).
number(Word, Value) :- position(Word), value(Word, Value).

%!  fraction(?Word, ?Numerator, ?Denominator) is nondet.
%   Something like 4/5 begins at Word, however it was tokenised.

fraction(Word, Numerator, Denominator) :- position(Word), mark(Word, Numerator/Denominator).

%!  judged(?Word, ?Chance) is nondet.
%   The reader's chance that this noun is judged, and not only mentioned.

judged(Word, Chance) :- position(Word), mark(Word, judged(Chance)).

%!  blamed(?Word, ?Chance) is nondet.
%   The reader's chance that the given target which begins here is blamed, if it is judged at all.

blamed(Word, Chance) :- position(Word), mark(Word, blamed(Chance)).

%!  capitalised(?Word) is nondet.

capitalised(Word) :- position(Word), mark(Word, capitalised).

%!  glued(?Word) is nondet.
%!  line_start(?Word) is nondet.
%   No space, or a line break, stands before Word.

glued(Word)      :- position(Word), mark(Word, glued).
line_start(Word) :- position(Word), mark(Word, line_start).

%!  dep(?Head, ?Relation, ?Dependent) is nondet.

dep(Head, Relation, Dependent) :-
    (   nonvar(Head), var(Dependent)
    ->  child(Head, Relation, Dependent)
    ;   position(Dependent),
        parent(Dependent, Relation, Head)
    ).

%!  root(?Word) is nondet.

root(Word) :- position(Word), token(Word, _, _, _, _), \+ parent(Word, _, _).

%!  dominates(?Top, ?Word) is nondet.
%   Word is Top, or depends on it at some remove.

dominates(Top, Word) :-
    (   nonvar(Top), var(Word)
    ->  below(Top, Word)
    ;   position(Word),
        above(Word, Top)
    ).

below(Word, Word).
below(Top, Word) :- child(Top, _, Child), below(Child, Word).

above(Word, Word).
above(Word, Top) :- parent(Word, _, Head), above(Head, Top).

%!  next(?Word, ?Next) is nondet.
%!  before(?Earlier, ?Later) is nondet.
%!  first_word(?Word) is semidet.
%!  last_word(?Word) is semidet.

next(Word, Next) :-
    b_getval(sentence, First-Last),
    (   var(Word), nonvar(Next)
    ->  Word is Next - 1
    ;   position(Word),
        Next is Word + 1
    ),
    Word >= First,
    Next =< Last.

before(Earlier, Later) :- position(Earlier), position(Later), Earlier < Later.

first_word(Word) :- b_getval(sentence, Word-_).
last_word(Word)  :- b_getval(sentence, _-Word).
