:- module(classes,
          [ build_classes/3,            % +KB, +Facts, -Others
            forget_classes/1,           % +KB
            in_class/3                  % +KB, ?Word, ?Class
          ]).
:- use_module(library(assoc)).
:- use_module(phrases).
:- use_module(proof).
:- use_module(sentence).

/** <module> Word classes: the lists of words that the grammar looks for

Unlike a concept, a class says nothing of what a word means. Its words hide no other phrase,
and count even inside one.
*/

:- dynamic member_piece/5.

%!  build_classes(+KB, +Facts, -Others) is det.
%!  forget_classes(+KB) is det.
%   Others are the facts that are not about a class. The words of `ignore` facts are a class of that name.

build_classes(KB, Facts, Others) :-
    findall(Class-class, member(word_class(Class)-_, Facts), Pairs),
    sort(Pairs, Distinct),
    list_to_assoc(Distinct, Classes),
    partition(fills(Classes), Facts, Members, Others),
    findall(lex(ignore, Word)-Where, member(ignore(Word)-Where, Facts), Listed, Members),
    forall(( member(lex(Class, word(Name, Limit))-Where, Listed),
             atomic_list_concat(Pieces, '_', Name),
             append(Front, [Piece|After], Pieces),
             Piece \== (*),
             reverse(Front, Before) ),
           assertz(member_piece(Piece, Class, around(Before, After, Limit), Where, KB))).

fills(Classes, lex(Class, _)-_) :- get_assoc(Class, Classes, _).

forget_classes(KB) :- retractall(member_piece(_, _, _, _, KB)).

%!  in_class(+KB, ?Word, ?Class) is nondet.
%   Word is a word of Class, or any word of one of its phrases.

in_class(KB, Word, Class) :-
    position(Word),
    (   nonvar(Class) -> once(listed(KB, Word, Class, Where)) ; listed(KB, Word, Class, Where) ),
    (   Where = at(0, _, _) -> true ; note_listing(Word, Class, Where) ).

note_listing(Word, Class, Where) :-
    (   Class == ignore -> note(said(ignore, [Word, " is to be ignored"], Where)) ; note(spelled(Word, Class, Where)) ).

listed(KB, Word, Class, Where) :-
    spelt(Limit, Word, Piece),
    member_piece(Piece, Class, around(Before, After, Limit), Where, KB),
    (   Limit = upos(_), Before == [] -> limit_holds(Limit, Word) ; true ),
    runs(Before, -1, Limit, Word),
    runs(After, 1, Limit, Word).

spelt(_, Word, Form) :- word(Word, Form).
spelt(Limit, Word, Lemma) :- lemma(Word, Lemma), \+ word(Word, Lemma), member(Limit, [any, upos(_)]).

%   The pieces follow one another from the word after From, in the direction of Step.

runs([], _, _, _).
runs([Piece|Pieces], Step, Limit, From) :-
    current_range(First-Last),
    (   Piece == (*)
    ->  between(0, 3, Gap), Word is From + Gap * Step
    ;   beside(From, Step, Word), between(First, Last, Word), spelt(Limit, Word, Piece)
    ),
    runs(Pieces, Step, Limit, Word).

beside(From, Step, Word) :- Word is From + Step.
beside(From, Step, Word) :- Hyphen is From + Step, word(Hyphen, -), Word is Hyphen + Step.
