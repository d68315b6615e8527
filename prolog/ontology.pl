:- module(ontology,
          [ root_concept/1,             % ?Concept
            build_ontology/2,           % +KB, +Facts
            forget_ontology/1,          % +KB
            concept_text/2,             % +Concept, -Text
            concept/2,                  % +KB, ?Concept
            has_axiom/2,                % +KB, ?Concept
            concept_label/3,            % +KB, +Concept, -Text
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
:- use_module(library(assoc)).
:- use_module(library(pairs)).

/** <module> The class hierarchy, and what a concept inherits through it

KB is the number of a knowledge base; several can be loaded at once. Facts come from the loader as
`Fact-Where` pairs, with every name normalised and every list spread out.
*/

:- dynamic parent/4, ancestor/3, aspect/2, abstract/2, states/3, categorised/4, inheritable/3, known_traits/4,
           worked_out/4.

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
fact_statement(label(Concept, Text), Concept, label(Text)).
fact_statement(weight(Concept, Weight), Concept, weight(Weight)).
fact_statement(category(Concept, Category), Concept, category(aspect, Category)).
fact_statement(category(Concept, Attribute, Category), Concept, category(Attribute, Category)).

index_category(Statement, Concept, KB) :-
    (   Statement = category(Attribute, Category)
    ->  assertz(categorised(Category, Concept, Attribute, KB))
    ;   true
    ).

%   A concept is an aspect unless it is an opinion or a function word; `aspect` above it overrides that.
%   What lies above a concept is stored, or where that is too much, worked out when it is asked for.

close_over(KB, Concept) :-
    traits(KB, Concept, Size, Traits),
    (   memberchk(wordlike, Traits), \+ memberchk(thing, Traits) -> true ; assertz(aspect(Concept, KB)) ),
    (   Size =< 50
    ->  ancestors(KB, Concept, Ancestors),
        forall(member(Above, Ancestors), assertz(ancestor(Concept, Above, KB))),
        forall(stated_above(KB, Ancestors, Fact), assertz(inheritable(Concept, Fact, KB)))
    ;   assertz(( ancestor(Concept, Above, KB) :- deep(KB, Concept, All, _), one_of(Above, All) )),
        assertz(( inheritable(Concept, Fact, KB) :- deep(KB, Concept, _, Facts), member(Fact, Facts) ))
    ).

deep(KB, Concept, Ancestors, Facts) :-
    (   worked_out(Concept, Ancestors, Facts, KB)
    ->  true
    ;   ancestors(KB, Concept, Ancestors),
        findall(Fact, stated_above(KB, Ancestors, Fact), Facts),
        assertz(worked_out(Concept, Ancestors, Facts, KB))
    ).

one_of(Member, List) :- ( var(Member) -> member(Member, List) ; memberchk(Member, List) ).

stated_above(KB, Ancestors, fact(Statement, Above, Where)) :-
    member(Above, Ancestors),
    states(Above, Statement-Where, KB).

%   Size is no less than the number of its ancestors, up to 100.

traits(KB, Concept, Size, Traits) :-
    (   known_traits(Concept, Size, Traits, KB)
    ->  true
    ;   findall(Parent, parent(Concept, Parent, _, KB), Parents),
        maplist(traits(KB), Parents, Sizes, Inherited),
        findall(Trait, own_trait(KB, Concept, Trait), Own),
        append([Own|Inherited], All),
        sort(All, Traits),
        sum_list([1|Sizes], Sum),
        Size is min(Sum, 100),
        assertz(known_traits(Concept, Size, Traits, KB))
    ).

own_trait(KB, Concept, wordlike) :- once(( Concept == function_word ; states(Concept, axiom(_, _, _)-_, KB) )).
own_trait(KB, Concept, thing) :- once(( memberchk(Concept, [aspect, attribute]) ; states(Concept, category(_, _)-_, KB) )).

ancestors(KB, Concept, Ancestors) :-
    generations([Concept], KB, t, Stated),
    (   aspect(Concept, KB), \+ memberchk(aspect, Stated) -> append(Stated, [aspect], Ancestors) ; Ancestors = Stated ).

generations([], _, _, []) :- !.
generations(Generation, KB, Seen0, All) :-
    foldl(unseen, Generation, Seen0-New, Seen-[]),
    findall(Parent, ( member(Concept, New), parent(Concept, Parent, _, KB) ), Parents),
    append(New, Further, All),
    generations(Parents, KB, Seen, Further).

unseen(Concept, Seen0-New, Seen-Rest) :-
    (   get_assoc(Concept, Seen0, _) -> Seen = Seen0, New = Rest ; put_assoc(Concept, Seen0, seen, Seen), New = [Concept|Rest] ).

%!  forget_ontology(+KB) is det.

forget_ontology(KB) :-
    maplist(retractall, [ parent(_,_,_,KB), ancestor(_,_,KB), aspect(_,KB), abstract(_,KB),
                          states(_,_,KB), categorised(_,_,_,KB), inheritable(_,_,KB), known_traits(_,_,_,KB),
                          worked_out(_,_,_,KB) ]).

%!  concept_text(+Concept, -Text) is det.

concept_text(Concept, Text) :-
    atomic_list_concat(Pieces, '_', Concept),
    atomic_list_concat(Pieces, ' ', Spaced),
    atom_string(Spaced, Text).

%!  concept(+KB, ?Concept) is nondet.
%!  has_axiom(+KB, ?Concept) is nondet.
%   It has an axiom of its own, or several parents whose axioms may meet in it.

concept(KB, Concept) :- known_traits(Concept, _, _, KB).

has_axiom(KB, Concept) :-
    known_traits(Concept, _, Traits, KB),
    memberchk(wordlike, Traits),
    once(( states(Concept, axiom(_, _, _)-_, KB) ; findall(Parent, parent(Concept, Parent, _, KB), [_, _|_]) )).

%!  concept_label(+KB, +Concept, -Text) is semidet.

concept_label(KB, Concept, Text) :-
    findall(Where-Label, states(Concept, label(Label)-Where, KB), Labels),
    max_member(_-Text, Labels).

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
%   Ancestor must be one of Concept's.

subclass_chain(KB, Concept, Ancestor, Links) :-
    (   Concept \== Ancestor,
        Ancestor \== aspect,
        parent(Concept, Parent, Where, KB),
        ( \+ ( parent(Concept, Other, _, KB), Other \== Parent ) ; ancestor(Parent, Ancestor, KB) )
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
