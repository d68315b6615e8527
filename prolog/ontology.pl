:- module(ontology,
          [ root_concept/1,             % ?Concept
            build_ontology/2,           % +KB, +Facts
            forget_ontology/1,          % +KB
            concept_text/2,             % +Concept, -Text
            kind_of/3,                  % +KB, ?Concept, ?Ancestor
            subclass_chain/4,           % +KB, +Concept, +Ancestor, -Links
            aspect_class/2,             % +KB, ?Concept
            concept_path/3,             % +KB, +Concept, -Path
            concept_weight/3,           % +KB, +Concept, -Weight
            concept_category/3,         % +KB, +Concept, ?Category
            attribute_category/4,       % +KB, +Concept, +Attribute, ?Category
            category_concept/3,         % +KB, ?Category, ?Concept
            category_attribute/3,       % +KB, ?Category, ?Attribute
            attribute_class/2,          % +KB, +Concept
            inherited/3,                % +KB, +Concept, ?Fact
            winners/3                   % +KB, +Candidates, -Winners
          ]).
:- use_module(library(pairs)).

/** <module> The class hierarchy, and what a concept inherits through it

KB is the number of a knowledge base; several can be loaded at once. Facts come from the loader as
`Fact-Where` pairs, with every name normalised and every list spread out.
*/

:- dynamic parent/4, ancestor/3, aspect/2, abstract/2, states/3, categorised/4, inheritable/3.

%!  root_concept(?Concept) is nondet.
%   The concepts that need no declaration.

root_concept(aspect).
root_concept(attribute).
root_concept(function_word).

%!  build_ontology(+KB, +Facts) is det.
%   The hierarchy must have no cycle.

build_ontology(KB, Facts) :-
    forall(member(Fact-Where, Facts), store(Fact, Where, KB)),
    findall(Concept, ( root_concept(Concept) ; member(declared(Concept)-_, Facts) ), Declared),
    sort(Declared, Concepts),
    maplist(close_over(KB), Concepts).

store(Fact, Where, KB) :-
    (   Fact = subclass(word(Child, _), Parent)
    ->  assertz(parent(Child, Parent, Where, KB))
    ;   Fact = abstract(Concept)
    ->  assertz(abstract(Concept, KB))
    ;   fact_statement(Fact, Concept, Statement)
    ->  assertz(states(Concept, Statement-Where, KB)),
        index_category(Statement, Concept, KB)
    ;   true
    ).

fact_statement(sentiment(word(Concept, Limit), Thing, Polarity), Concept, axiom(Limit, Thing, Polarity)).
fact_statement(about(word(Concept, _), Thing), Concept, about(Thing)).
fact_statement(negated(word(Concept, _), Polarity), Concept, negated(Polarity)).
fact_statement(weight(Concept, Weight), Concept, weight(Weight)).
fact_statement(category(Concept, Category), Concept, category(aspect, Category)).
fact_statement(category(Concept, Attribute, Category), Concept, category(Attribute, Category)).

index_category(Statement, Concept, KB) :-
    (   Statement = category(Attribute, Category)
    ->  assertz(categorised(Category, Concept, Attribute, KB))
    ;   true
    ).

%   A concept is an aspect unless it is an opinion or a function word; `aspect` above it overrides that.

close_over(KB, Concept) :-
    reachable([Concept], KB, [], Reversed),
    reverse(Reversed, Stated),
    (   \+ memberchk(aspect, Stated),
        member(Ancestor, Stated),
        ( Ancestor == function_word ; states(Ancestor, axiom(_, _, _)-_, KB) ),
        \+ ( member(Other, Stated), ( Other == attribute ; states(Other, category(_, _)-_, KB) ) )
    ->  Ancestors = Stated
    ;   union(Stated, [aspect], Ancestors),
        assertz(aspect(Concept, KB))
    ),
    forall(member(Above, Ancestors), assertz(ancestor(Concept, Above, KB))),
    forall(( member(Above, Ancestors), states(Above, Statement-Where, KB) ),
           assertz(inheritable(Concept, fact(Statement, Above, Where), KB))).

reachable([], _, Seen, Seen).
reachable([Concept|Queue], KB, Seen, All) :-
    (   memberchk(Concept, Seen)
    ->  reachable(Queue, KB, Seen, All)
    ;   findall(Parent, parent(Concept, Parent, _, KB), Parents),
        append(Queue, Parents, Longer),
        reachable(Longer, KB, [Concept|Seen], All)
    ).

%!  forget_ontology(+KB) is det.

forget_ontology(KB) :-
    maplist(retractall, [ parent(_,_,_,KB), ancestor(_,_,KB), aspect(_,KB), abstract(_,KB),
                          states(_,_,KB), categorised(_,_,_,KB), inheritable(_,_,KB) ]).

%!  concept_text(+Concept, -Text) is det.

concept_text(Concept, Text) :-
    atomic_list_concat(Pieces, '_', Concept),
    atomic_list_concat(Pieces, ' ', Spaced),
    atom_string(Spaced, Text).

%!  kind_of(+KB, ?Concept, ?Ancestor) is nondet.
%   Reflexive and transitive; the nearest ancestors come first.

kind_of(KB, Concept, Ancestor) :- ancestor(Concept, Ancestor, KB).

%!  aspect_class(+KB, ?Concept) is nondet.

aspect_class(KB, Concept) :- aspect(Concept, KB).

%!  attribute_class(+KB, +Concept) is semidet.
%   Things are judged on Concept, as drinks are on price.

attribute_class(KB, Concept) :-
    ancestor(Concept, Above, KB),
    ( Above == attribute ; Above \== aspect, categorised(_, _, Above, KB) ),
    !.

%!  subclass_chain(+KB, +Concept, +Ancestor, -Links) is det.

subclass_chain(KB, Concept, Ancestor, Links) :-
    (   Concept \== Ancestor,
        Ancestor \== aspect,
        parent(Concept, Parent, Where, KB),
        ancestor(Parent, Ancestor, KB)
    ->  Links = [link(Concept, Parent, Where)|Rest],
        subclass_chain(KB, Parent, Ancestor, Rest)
    ;   Links = []
    ).

%!  concept_path(+KB, +Concept, -Path) is det.
%   From the top concept that has a word down to Concept, by the first parent of the highest layer.

concept_path(KB, Concept, Path) :-
    climb(KB, Concept, [], Full),
    (   append(_, [Top|Below], Full),
        \+ abstract(Top, KB)
    ->  Path = [Top|Below]
    ;   Path = [Concept]
    ).

climb(KB, Concept, Below, Path) :-
    findall(Layer-Parent, parent(Concept, Parent, at(Layer, _, _), KB), Parents),
    (   sort(1, @>=, Parents, [_-First|_]),
        \+ root_concept(First)
    ->  climb(KB, First, [Concept|Below], Path)
    ;   Path = [Concept|Below]
    ).

%!  inherited(+KB, +Concept, ?Fact) is nondet.
%   Fact is fact(Statement, Ancestor, Where): Statement was made of Concept or of an ancestor.

inherited(KB, Concept, Fact) :- inheritable(Concept, Fact, KB).

%!  winners(+KB, +Candidates, -Winners) is det.
%   Of the facts that apply, those of the highest layer, and within it the most specific.

winners(_, [], []) :- !.
winners(_, [Only], [Only]) :- !.
winners(KB, Candidates, Winners) :-
    exclude(beaten(KB, Candidates), Candidates, Winners).

beaten(KB, Candidates, fact(Statement, Subject, at(Layer, _, _))) :-
    member(fact(Other, OtherSubject, at(OtherLayer, _, _)), Candidates),
    (   OtherLayer =:= Layer
    ->  statement_object(Statement, Object),
        statement_object(Other, OtherObject),
        OtherSubject-OtherObject \== Subject-Object,
        ancestor(OtherSubject, Subject, KB),
        ancestor(OtherObject, Object, KB)
    ;   OtherLayer > Layer
    ),
    !.

statement_object(Statement, Object) :-
    (   ( Statement = axiom(_, Object, _) ; Statement = category(Object, _) )
    ->  true
    ;   Object = aspect
    ).

winning(KB, Concept, Statement) :-
    findall(fact(Statement, Above, Where), inherited(KB, Concept, fact(Statement, Above, Where)), All),
    winners(KB, All, Winners),
    member(fact(Statement, _, _), Winners).

%!  concept_weight(+KB, +Concept, -Weight) is det.

concept_weight(KB, Concept, Weight) :-
    (   winning(KB, Concept, weight(Stated)) -> Weight = Stated ; Weight = 1 ).

%!  concept_category(+KB, +Concept, ?Category) is nondet.
%   The default comes first.

concept_category(KB, Concept, Category) :-
    winning(KB, Concept, category(aspect, Winner)),
    Category = Winner.

%!  attribute_category(+KB, +Concept, +Attribute, ?Category) is nondet.
%   Concept, judged on Attribute, falls in Category.

attribute_category(KB, Concept, Attribute, Category) :-
    Fact = fact(category(General, _), _, _),
    findall(Fact,
            ( inherited(KB, Concept, Fact), General \== aspect, ancestor(Attribute, General, KB) ),
            All),
    winners(KB, All, Winners),
    member(fact(category(_, Category), _, _), Winners).

%!  category_concept(+KB, ?Category, ?Concept) is nondet.
%!  category_attribute(+KB, ?Category, ?Attribute) is nondet.
%   The two halves of a category, as the category facts state them.

category_concept(KB, Category, Concept) :- categorised(Category, Concept, _, KB).

category_attribute(KB, Category, Attribute) :-
    categorised(Category, _, Attribute, KB),
    Attribute \== aspect.
