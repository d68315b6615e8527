:- module(program,
          [ compile_program/6,          % +KB, +Clauses, +Facts, -Program, -Needs, -Problems
            install_program/2,          % +KB, +Program
            forget_program/1,           % +KB
            ask/2,                      % +KB, +Goal
            program_clauses/2,          % +KB, -Clauses
            defines/2,                  % +KB, +Hook
            named_rule/3,               % +KB, ?Name, ?Where
            bounded/3                   % +KB, +Size, :Goal
          ]).
:- use_module(library(time)).
:- use_module(clauses).
:- use_module(forms).
:- use_module(goals).
:- use_module(proof).

/** <module> The clauses of a knowledge base, in a module of their own

The strategy's helper predicates and those of the packs and users are renamed apart, so that neither
side can break the other. Only the hooks, and what the strategy declares `public`, are shared.
*/

:- meta_predicate bounded(+, +, 0).

:- dynamic written/2, code/4, rule_at/3, kb_module/2.

%!  compile_program(+KB, +Clauses, +Facts, -Program, -Needs, -Problems) is det.
%   Needs are concept(Name)-Where pairs, for the loader to check.

compile_program(KB, Clauses, Facts, program(Predicates, Enabled, Written), Needs, Problems) :-
    findall(Predicate, ( hook(Predicate) ; member(public(Predicate)-at(0, _, _), Facts) ), Shared),
    findall(Key,
            ( member(Predicate, Shared), Key = shared-Predicate
            ; member(clause(Head, _, _)-Where, Clauses), goal_key(Shared, Where, Head, Key)
            ),
            Keys),
    sort(Keys, Predicates),
    findall(Key, ( member(remember(Name/Arity)-Where, Facts),
                   functor(Head, Name, Arity),
                   goal_key(Shared, Where, Head, Key) ), Remembered),
    maplist(compile_clause(KB, table(Shared, Predicates, Remembered)), Clauses, Compiled),
    findall(Need-Where, ( member(code(_, _, _, Uses, Where), Compiled), member(Need, Uses) ), Needs),
    findall(Problem, problem(Shared, Clauses, Facts, Compiled, Needs, Problem), Problems),
    findall(Layer-Clause, member(Clause-at(Layer, _, _), Clauses), Written),
    findall(Name, member(disable(Name)-_, Facts), Disabled),
    exclude(disabled(Disabled), Compiled, Enabled).

disabled(Disabled, code(_, _, rule(Name), _, _)) :- memberchk(Name, Disabled).

goal_key(Shared, at(Layer, _, _), Goal, Scope-(Name/Arity)) :-
    functor(Goal, Name, Arity),
    (   memberchk(Name/Arity, Shared) -> Scope = shared
    ;   Layer =:= 0 -> Scope = strategy
    ;   Scope = own
    ).

renamed(Scope, Goal, Renamed) :-
    Goal =.. [Name|Arguments],
    atomic_list_concat([Scope, Name], ' ', Scoped),
    Renamed =.. [Scoped|Arguments].

resolve(table(Shared, Predicates, Remembered), Where, Goal, Call) :-
    goal_key(Shared, Where, Goal, Key),
    memberchk(Key, Predicates),
    Key = Scope-_,
    renamed(Scope, Goal, Plain),
    (   memberchk(Key, Remembered) -> Call = remembered(Plain) ; Call = Plain ).

compile_clause(KB, Table, clause(Head, Body, Stated)-Where, Compiled) :-
    Table = table(Shared, _, _),
    goal_key(Shared, Where, Head, Scope-_),
    renamed(Scope, Head, Renamed),
    clause_rule(Stated, Head, Where, Rule),
    catch(compile_body(Body, context(KB, program:resolve(Table, Where)), Code, Uses, []),
          refused(Cause),
          true),
    (   nonvar(Cause) -> Compiled = problem(Cause, Where)
    ;   Rule = rule(Name, Parts)
    ->  Compiled = code(Renamed, (Code, proof:note(said(Name, Parts, Where))), rule(Name), Uses, Where)
    ;   Compiled = code(Renamed, Code, none, Uses, Where)
    ).

%   A user's clause that bears on a verdict shows in the proof even if it has no name.

clause_rule(Stated, Head, at(Layer, _, _), Rule) :-
    functor(Head, Name, Arity),
    (   Stated == none, Layer > 0, ( hook(Name/Arity) ; Name/Arity == said_of/2 )
    ->  Rule = rule(Name, ["the clause for ", Name, " on this line applies"])
    ;   Rule = Stated
    ).

problem(Shared, Clauses, _, Compiled, _, Cause-Where) :-
    member(problem(Found, Where), Compiled),
    (   Found = predicate(Predicate)
    ->  callable_predicates(Shared, Clauses, Known),
        (   Predicate = Name/Arity, functor(Goal, Name, Arity), predicate_property(user:Goal, defined)
        ->  Cause = impure(Predicate)
        ;   Cause = unknown(predicate, Predicate, Known)
        )
    ;   Cause = Found
    ).
problem(Shared, Clauses, _, Compiled, Needs, unused(Name/Arity, Known)-Where) :-
    \+ memberchk(problem(_, _), Compiled),
    findall(Predicate, ( member(predicate(Predicate)-at(Layer, _, _), Needs), Layer > 0 ), Called),
    member(clause(Head, _, _)-Where, Clauses),
    goal_key(Shared, Where, Head, own-(Name/Arity)),
    \+ memberchk(Name/Arity, Called),
    findall(Form/N, ( member(Form/N, Shared) ; form(Skeleton), functor(Skeleton, Form, N) ), Known).
problem(_, Clauses, Facts, _, _, unknown(rule, Name, Known)-Where) :-
    findall(Rule, member(clause(_, _, rule(Rule, _))-_, Clauses), Known),
    member(disable(Name)-Where, Facts),
    \+ memberchk(Name, Known).

callable_predicates(Shared, Clauses, Known) :-
    findall(Name/Arity,
            (   member(Name/Arity, Shared)
            ;   (   engine_goal(Goal, _, _, _)
                ;   member(clause(Goal, _, _)-at(Layer, _, _), Clauses), Layer > 0
                ),
                functor(Goal, Name, Arity)
            ),
            Known).

%!  install_program(+KB, +Program) is det.

install_program(KB, program(Predicates, Compiled, Written)) :-
    assertz(written(KB, Written)),
    atom_concat(kb_, KB, Module),
    assertz(kb_module(KB, Module)),
    forall(member(Import, [ proof:remembered/1, proof:proof_cites/2,
                            sentence:in_previous_sentence/1, sentence:in_next_sentence/1 ]),
           Module:import(Import)),
    forall(( member(Scope-(Name/Arity), Predicates), functor(Head, Name, Arity) ),
           ( renamed(Scope, Head, Renamed), functor(Renamed, Scoped, _), dynamic(Module:Scoped/Arity) )),
    forall(member(code(Head, Body, Rule, _, Where), Compiled),
           (   assertz(code(KB, Head, Body, Where)),
               ( Rule = rule(Name) -> assertz(rule_at(KB, Name, Where)) ; true )
           )),
    assert_code(KB, plain).

%   The clauses of the higher layers come first, so that they win wherever one answer is taken.

assert_code(KB, Mode) :-
    retract_code(KB, Module),
    findall(Layer-(Head :- Code),
            ( code(KB, Head, Body, Where), Where = at(Layer, _, _), mode_code(Mode, Where, Body, Code) ),
            Pairs),
    sort(1, @>=, Pairs, Sorted),
    forall(member(_-Clause, Sorted), assertz(Module:Clause)).

retract_code(KB, Module) :-
    kb_module(KB, Module),
    forall(( current_predicate(_, Module:Head), \+ predicate_property(Module:Head, imported_from(_)) ),
           retractall(Module:Head)).

mode_code(plain, _, Body, Body).
mode_code(watched, Where, Body, (program:entered(Where, Outer), Body, program:left(Outer))).

%!  forget_program(+KB) is det.

forget_program(KB) :-
    ignore(retract_code(KB, _)),
    retractall(written(KB, _)),
    retractall(code(KB, _, _, _)),
    retractall(rule_at(KB, _, _)),
    retractall(kb_module(KB, _)).

%!  named_rule(+KB, ?Name, ?Where) is nondet.

named_rule(KB, Name, Where) :- rule_at(KB, Name, Where).

%!  program_clauses(+KB, -Clauses) is det.
%   As they were written, in the order in which they are tried.

program_clauses(KB, Clauses) :- written(KB, Clauses).

%!  defines(+KB, +Hook) is semidet.

defines(KB, Hook) :-
    kb_module(KB, Module),
    renamed(shared, Hook, Head),
    \+ \+ clause(Module:Head, _).

%!  ask(+KB, +Goal) is nondet.
%   Goal is a hook or a public predicate.

ask(KB, Goal) :-
    kb_module(KB, Module),
    renamed(shared, Goal, Call),
    call(Module:Call).

%!  bounded(+KB, +Size, :Goal) is semidet.
%   Calls Goal once, within a budget that grows with Size, the words times the aspects to be judged.
%   If Goal overruns it or raises an error, this raises stopped(Where, Cause). To learn Where, Goal
%   runs again with every clause watched, which would be too slow to do always.

bounded(KB, Size, Goal) :-
    Limit is 2 000 000 + 4 000 * Size,
    limited(Limit, Goal, Outcome),
    (   Outcome == done
    ->  true
    ;   nb_setval(suspect, at(0, 0, 0)),
        setup_call_cleanup(assert_code(KB, watched),
                           limited(Limit, ( b_setval(running, running(at(-1, 0, 0), 0, [])), Goal ), _),
                           assert_code(KB, plain)),
        nb_getval(suspect, Where),
        throw(stopped(Where, Outcome))
    ).

%   The clock is for the little that counts as one inference and yet takes long: unifying huge terms.

limited(Limit, Goal, Outcome) :-
    Seconds is 20 + Limit / 500 000,
    catch(( call_with_time_limit(Seconds, call_with_inference_limit(Goal, Limit, Result)),
            ( Result == inference_limit_exceeded -> Outcome = looping ; Outcome = done )
          ),
          Error,
          (   Error = error(Formal, _), Formal \= resource_error(_)
          ->  Outcome = error(Formal)
          ;   ( Error = stopped(_, _) ; Error = error(resource_error(Lack), _), memberchk(Lack, [memory, no_memory]) )
          ->  throw(Error)
          ;   Outcome = looping
          )).

:- public entered/2, left/1.

%   The suspect is the innermost running clause of the highest layer, or one that has recursed deeply.

entered(Where, Outer) :-
    b_getval(running, Outer),
    Outer = running(Blamed0, Depth0, Callers),
    Depth is Depth0 + 1,
    Where = at(Layer, _, _),
    Blamed0 = at(BlamedLayer, _, _),
    (   Layer >= BlamedLayer -> Blamed = Where ; Blamed = Blamed0 ),
    nb_setval(suspect, Blamed),
    (   \+ memberchk(Where, Callers) -> b_setval(running, running(Blamed, Depth, [Where|Callers]))
    ;   Depth > 5000 -> throw(looping)
    ;   b_setval(running, running(Blamed, Depth, Callers))
    ).

left(Outer) :-
    b_setval(running, Outer),
    (   Outer = running(Blamed, Depth, _), Depth > 0 -> nb_setval(suspect, Blamed) ; true ).
