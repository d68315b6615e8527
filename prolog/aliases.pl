:- module(aliases, [resolved/2]).        % +Facts, -Resolved
:- use_module(library(assoc)).
:- use_module(library(pairs)).
:- use_module(forms).

/** <module> Facts that speak of a concept by another name: by one of its words, or through `same_as` */

%!  resolved(+Facts, -Resolved) is det.
%   Both are lists of Fact-Where.

resolved(Facts, Resolved) :-
    findall(From-(Into-Where), ( member(same_as(From, Into)-Where, Facts), From \== Into ), Merges),
    foldl(merged, Merges, Facts, Merged),
    promoted(Merged, New),
    append(Merged, New, Resolved).

%   All that is said of From is said of Into, and From's words become words for Into.
%   Its own `subclass` and `category` facts become `abstract`, so that it stays declared but names nothing.

merged(From-(Into-Where), Facts, [lex(Into, word(From, any))-Where|Merged]) :-
    ( memberchk(subclass(word(Into, _), From)-_, Facts) -> Below = true ; Below = false ),
    convlist(moved(From, Into, Where, Below), Facts, Merged).

moved(From, Into, Where, Below, Fact-At, Moved) :-
    (   Fact = lex(From, Word) -> Moved = lex(Into, Word)-Where
    ;   Fact = subclass(word(From, Limit), Parent)
    ->  (   Below == true -> Moved = subclass(word(Into, Limit), Parent)-At ; Moved = abstract(From)-At )
    ;   Fact = subclass(Word, From) -> Word \= word(Into, _), Moved = subclass(Word, Into)-At
    ;   Fact = sentiment(Word, From, Polarity) -> Moved = sentiment(Word, Into, Polarity)-At
    ;   Fact = about(Word, From) -> Moved = about(Word, Into)-At
    ;   Fact = same_as(Other, From) -> Moved = lex(Into, word(Other, any))-At
    ;   Fact = category(From, Category) -> ( Below == true -> Moved = category(Into, Category)-At ; Moved = abstract(From)-At )
    ;   Moved = Fact-At
    ).

%   A word of a `lex` fact that is given a fact of its own becomes a concept, under the one that it named.

promoted(Facts, New) :-
    findall(Concept-known, ( member(Fact-_, Facts), Fact \= category(_, _), fact_declares(Fact, Concept) ), Pairs),
    sort(Pairs, Distinct),
    list_to_assoc(Distinct, Concepts),
    findall(Name-Where,
            ( member(Fact-Where, Facts), spoken_of(Fact, Name), \+ get_assoc(Name, Concepts, _) ),
            Wanted),
    sort(1, @<, Wanted, Once),
    list_to_assoc(Once, Places),
    findall(subclass(word(Name, Limit), Concept)-Where,
            ( member(lex(Concept, word(Name, Limit))-_, Facts),
              get_assoc(Name, Places, Where),
              get_assoc(Concept, Concepts, _) ),
            New).

spoken_of(category(Name, _), Name).
spoken_of(Fact, Name) :- Fact \= lex(_, _), Fact \= same_as(_, _), fact_needs(Fact, Name).
