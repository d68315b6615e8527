:- module(classes,
          [ build_classes/3,            % +KB, +Facts, -Others
            forget_classes/1,           % +KB
            with_classes/3,             % +KB, +Sentences, :Goal
            in_class/2                  % ?Word, ?Class
          ]).
:- use_module(library(assoc)).
:- use_module(authorship).
:- use_module(phrases).
:- use_module(proof).
:- use_module(sentence).

/** <module> Word classes: the lists of words that the grammar looks for

Unlike a concept, a class says nothing of what a word means. Its words hide no other phrase,
and count even inside one, unless it is an opinion of the user's.
*/

:- meta_predicate with_classes(+, +, 0).

:- dynamic member_piece/5, word_in/3, class_in/4.

%!  build_classes(+KB, +Facts, -Others) is det.
%!  forget_classes(+KB) is det.
%   Others are the facts that are not about a class.

build_classes(KB, Facts, Others) :-
    findall(Class-class, member(word_class(Class)-_, Facts), Pairs),
    sort(Pairs, Distinct),
    list_to_assoc(Distinct, Classes),
    findall(Name, ( member(declared(Name)-_, Facts), get_assoc(Name, Classes, _) ), Concepts),
    partition(fills(Classes, Concepts), Facts, Members, Others),
    forall(( member(lex(Class, word(Name, Limit))-Where, Members),
             atomic_list_concat(Pieces, '_', Name),
             append(Front, [Piece|After], Pieces),
             Piece \== (*),
             reverse(Front, Before) ),
           assertz(member_piece(Piece, Class, around(Before, After, Limit), Where, KB))).

%   A pack may have a concept that is named like a class of the grammar, and then its `lex` facts mean the concept.

fills(Classes, Concepts, lex(Class, _)-at(Layer, _, _)) :-
    get_assoc(Class, Classes, _),
    ( Layer =:= 0 -> true ; \+ memberchk(Class, Concepts) ).

forget_classes(KB) :- retractall(member_piece(_, _, _, _, KB)).

%!  with_classes(+KB, +Sentences, :Goal) is semidet.
%   Calls Goal once, with the classes of the current review's words known.

with_classes(KB, Sentences, Goal) :-
    setup_call_cleanup(forall(member(Sentence, Sentences), classify(KB, Sentence)),
                       once(Goal),
                       maplist(retractall, [word_in(_, _, _), class_in(_, _, _, _)])).

classify(KB, First-Last) :-
    enter(First-Last),
    findall((Word-Class)-Where, ( position(Word), \+ in_own_phrase(KB, Word), listed(KB, Word, Class, Where) ), All),
    sort(1, @<, All, Distinct),
    forall(member((Word-Class)-Where, Distinct),
           ( assertz(word_in(Word, Class, Where)), assertz(class_in(First, Class, Word, Where)) )).

%!  in_class(?Word, ?Class) is nondet.
%   Word is a word of Class, or any word of one of its phrases.

in_class(Word, Class) :-
    (   nonvar(Word)
    ->  word_in(Word, Class, Where)
    ;   current_range(First-Last),
        ( one_sentence(First-Last) -> class_in(First, Class, Word, Where) ; position(Word), word_in(Word, Class, Where) )
    ),
    (   Where = at(0, _, _) -> true ; note(spelled(Word, Class, Where)) ).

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
