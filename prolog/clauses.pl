:- module(clauses,
          [ clause_parts/5,             % +Term, +Names, -Head, -Body, -Rule
            compile_body/5              % +Body, +Context, -Code, -Needs, ?Tail
          ]).
:- use_module(library(aggregate)).
:- use_module(goals).
:- use_module(phrases).

/** <module> Turns a clause of a rule file into code that can only reason

The body is rebuilt goal by goal from the tables in goals.pl, so what is not there cannot run.
A mistake raises refused(Cause).
*/

%!  clause_parts(+Term, +Names, -Head, -Body, -Rule) is det.
%   Rule is rule(Name, Parts) if the body opens with rule(Name, "a sentence with {Variables}"),
%   and otherwise `none`.

clause_parts(Term, Names, Head, Body, Rule) :-
    (   var(Term) -> throw(refused(variable(Term)))
    ;   ( Term = (:- _) ; Term = (?- _) ) -> throw(refused(directive))
    ;   Term = (Head :- Whole) -> true
    ;   Head = Term, Whole = true
    ),
    (   callable(Head), \+ is_dict(Head), \+ compound_name_arity_zero(Head), Head \= _:_, Head \= (_, _)
    ->  true
    ;   throw(refused(head(Head)))
    ),
    (   nonvar(Whole),
        ( Whole = (First, Body) ; Whole = First, Body = true ),
        nonvar(First),
        First = rule(Name, Sentence)
    ->  (   atom(Name), string(Sentence) -> true ; throw(refused(rule)) ),
        sentence_parts(Sentence, Names, Parts),
        Rule = rule(Name, Parts)
    ;   Body = Whole, Rule = none
    ).

compound_name_arity_zero(Term) :- compound(Term), compound_name_arity(Term, _, 0).

sentence_parts(Sentence, Names, [Opening|Parts]) :-
    split_string(Sentence, "{}", "", [Opening|Rest]),
    holes(Rest, Names, Parts).

holes([], _, []).
holes([Hole|Rest], Names, [Variable, Text|Parts]) :-
    atom_string(Name, Hole),
    (   Rest = [Text|Later], memberchk(Name = Variable, Names)
    ->  holes(Later, Names, Parts)
    ;   throw(refused(hole(Name)))
    ).

%!  compile_body(+Body, +Context, -Code, -Needs, ?Tail) is det.
%   Context is context(KB, Resolve): call(Resolve, Goal, Call) maps a goal that a rule file defines to
%   its code. Needs lists concept(Name), class(Name) and predicate(Name/Arity) for what the body refers to.

compile_body(Goal, Context, Code, Needs, Tail) :-
    Context = context(KB, Resolve),
    (   ( \+ callable(Goal) ; is_dict(Goal) ; compound_name_arity_zero(Goal) )
    ->  throw(refused(goal(Goal)))
    ;   control(Goal, Code, Inner, Compiled)
    ->  foldl(compile_inner(Context), Inner, Compiled, Needs, Tail)
    ;   call(Resolve, Goal, Code)
    ->  functor(Goal, Name, Arity),
        Needs = [predicate(Name/Arity)|Tail]
    ;   arithmetic(Goal, Expressions)
    ->  maplist(check_expression, Expressions),
        term_variables(Expressions, Variables),
        foldl(guard, Variables, Goal, Code),
        Needs = Tail
    ;   skeleton(Goal, Skeleton), engine_goal(Skeleton, KB, Call, Types)
    ->  Goal =.. [_|Written],
        Skeleton =.. [_|Arguments],
        maplist(normal_argument, Types, Written, Arguments, Choices),
        foldl(choose, Choices, Call, Code),
        foldl(concepts_needed, Types, Choices, Needs, Tail)
    ;   skeleton(Goal, Skeleton), library_goal(Skeleton, Code)
    ->  Skeleton = Goal,
        Needs = Tail
    ;   functor(Goal, Name, Arity),
        throw(refused(predicate(Name/Arity)))
    ).

compile_inner(Context, Goal, Code, Needs, Tail) :- compile_body(Goal, Context, Code, Needs, Tail).

skeleton(Goal, Skeleton) :-
    functor(Goal, Name, Arity),
    functor(Skeleton, Name, Arity).

control((A, B), (X, Y), [A, B], [X, Y]).
control((A ; B), (X ; Y), [A, B], [X, Y]).
control((A -> B), (X -> Y), [A, B], [X, Y]).
control(\+ A, \+ X, [A], [X]).
control(not(A), \+ X, [A], [X]).
control(once(A), ((X -> true), true), [A], [X]).
control(forall(A, B), \+ (X, \+ Y), [A, B], [X, Y]).
control(findall(T, A, L), findall(T, X, L), [A], [X]).
control(count(A, N), aggregate:aggregate_all(count, X, N), [A], [X]).
control(proof_cites(A, W), proof_cites(X, W), [A], [X]).
control(in_previous_sentence(A), in_previous_sentence(X), [A], [X]).
control(in_next_sentence(A), in_next_sentence(X), [A], [X]).

arithmetic(_ is Expression, [Expression]).
arithmetic(Goal, [Left, Right]) :- Goal =.. [Name, Left, Right], comparison(Name).

check_expression(Expression) :-
    (   ( var(Expression) ; small_number(Expression) )
    ->  true
    ;   compound(Expression),
        compound_name_arity(Expression, Name, Arity),
        function(Name/Arity)
    ->  forall(arg(_, Expression, Part), check_expression(Part))
    ;   throw(refused(arithmetic(Expression)))
    ).

guard(Variable, Code, (clauses:operand(Variable), Code)).

:- public operand/1.

operand(Value) :-
    (   small_number(Value) -> true
    ;   var(Value) -> instantiation_error(Value)
    ;   type_error(small_number, Value)
    ).

small_number(Value) :- ( integer(Value) ; float(Value) ), !, abs(Value) < 1.0e15.

%   A choice is one(Value), or any(Variable, Values) where a list was written.

normal_argument(Type, Written, Argument, Choice) :-
    (   ( Type == any ; var(Written) )
    ->  Argument = Written, Choice = open
    ;   is_list(Written)
    ->  maplist(normal_value(Type), Written, Values),
        Choice = any(Argument, Values)
    ;   normal_value(Type, Written, Argument),
        Choice = one(Argument)
    ).

normal_value(Type, Written, Value) :-
    (   \+ atomic(Written) -> throw(refused(type(Type, Written)))
    ;   memberchk(Type, [concept, class]) -> text_name(Written, Value)
    ;   memberchk(Type, [form, relation]) -> downcase_atom(Written, Value)
    ;   upcase_atom(Written, Value)
    ),
    (   findall(Label, label(Type, Label), Labels),
        Labels \== [],
        atomic_list_concat([Main|_], :, Value),
        \+ memberchk(Main, Labels)
    ->  throw(refused(unknown(Type, Value, Labels)))
    ;   true
    ).

choose(Choice, Call, Code) :-
    (   Choice = any(Variable, Values) -> Code = (Call, memberchk(Variable, Values)) ; Code = Call ).

concepts_needed(Type, Choice, Needs, Tail) :-
    findall(Need,
            ( memberchk(Type, [concept, class]),
              ( Choice = one(Name) ; Choice = any(_, Names), member(Name, Names) ),
              Need =.. [Type, Name] ),
            Needs, Tail).
