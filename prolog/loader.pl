:- module(loader,
          [ text_parents/2,             % +Text, -Parents
            text_problems/2,            % +Text, -Causes
            build/4,                    % +KB, +Files, +Own, -Problems
            forget/1,                   % +KB
            loaded/3                    % +KB, ?Fact, ?Where
          ]).
:- use_module(library(assoc)).
:- use_module(library(pairs)).
:- use_module(aliases).
:- use_module(authorship).
:- use_module(classes).
:- use_module(clauses).
:- use_module(forms).
:- use_module(goals).
:- use_module(meaning).
:- use_module(messages).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(program).
:- use_module(questions).
:- use_module(reader).
:- use_module(topics).

/** <module> From the text of rule files to a knowledge base: all of it, or none

The files are checked together, and installed only if there is no problem in any.
*/

:- dynamic kept/3.

%!  text_parents(+Text, -Parents) is det.
%   Parents are the Pack-Line pairs of a file's `extends` facts.

text_parents(Text, Parents) :-
    text_items(Text, Items),
    findall(Pack-Line, member(fact(extends(Pack))-Line, Items), Parents).

%!  text_problems(+Text, -Causes) is det.
%   What is wrong with Text by itself, whatever it is loaded with.

text_problems(Text, Causes) :-
    text_items(Text, Items),
    findall(Cause, member(problem(Cause)-_, Items), Causes).

text_items(Text, Items) :-
    text_terms(Text, Terms),
    foldl(term_items, Terms, Items, []).

term_items(problem(Line, Cause), [problem(Cause)-Line|Tail], Tail).
term_items(term(Term, Names, Line), Items, Tail) :-
    attempt(Names, term_meaning(Term, Names, Meanings), Problem),
    (   var(Problem) -> Found = Meanings ; Found = [problem(Problem)] ),
    findall(Meaning-Line, member(Meaning, Found), Items, Tail).

term_meaning(Term, Names, Meanings) :-
    (   term_facts(Term, Facts)
    ->  findall(fact(Fact), member(Fact, Facts), Meanings)
    ;   clause_parts(Term, Names, Head, Body, Rule),
        functor(Head, Name, Arity),
        functor(Skeleton, Name, Arity),
        (   form(Skeleton) -> throw(refused(form_with_body(Name/Arity)))
        ;   engine_goal(Skeleton, _, _, _) -> throw(refused(built_in(Name/Arity)))
        ;   hook_polarity(Head, Polarity), nonvar(Polarity), \+ memberchk(Polarity, [positive, negative, neutral])
        ->  throw(refused(unknown(polarity, Polarity, [positive, negative, neutral])))
        ;   Meanings = [clause(Head, Body, Rule)]
        )
    ).

hook_polarity(evidence(_, _, Polarity), Polarity).
hook_polarity(verdict(_, Polarity), Polarity).

attempt(Names, Goal, Problem) :-
    catch(Goal, refused(Cause), true),
    (   var(Cause) -> true
    ;   Cause = variable(_), member(Name = _, Names) -> Problem = variable(Name)
    ;   Problem = Cause
    ).

%!  build(+KB, +Files, +Own, -Problems) is det.
%   Each file is file(Layer, Number, Text); layer 0 is the strategy, and Own are the user's layers.
%   See problem_json/2 for Problems.

build(KB, Files, Own, Problems) :-
    findall(Meaning-at(Layer, File, Line),
            ( member(file(Layer, File, Text), Files), text_items(Text, Items), member(Meaning-Line, Items) ),
            All),
    findall(Fact-Where, member(fact(Fact)-Where, All), Stated),
    findall(Pattern-Where, member(remove(Pattern)-Where, Stated), Removals),
    exclude(removed(Removals), Stated, Left),
    resolved(Left, Facts),
    findall(Concept-at(0, 0, 0),
            ( root_concept(Concept) ; ( member(Fact-_, Stated) ; member(Fact-_, Facts) ), fact_declares(Fact, Concept) ),
            Pairs),
    sort(Pairs, Declared),
    list_to_assoc(Declared, Concepts),
    findall(Name, member(takes_concepts(Name/1)-_, Facts), Policies),
    findall(Item-Where, ( member(Meaning-Where, All), Meaning \= fact(_), spread(Policies, Meaning, Item) ), Items),
    findall(Clause-Where, ( member(Clause-Where, Items), Clause = clause(_, _, _) ), Clauses),
    compile_program(KB, Clauses, Facts, Program, Called, ProgramProblems),
    findall(concept(Name)-Where, member(concept(Name)-Where, Items), Needs, Called),
    findall(Cause-Where, member(problem(Cause)-Where, Items), Unread),
    findall(Problem, problem(Stated, Facts, Removals, Needs, Concepts, Problem), Others),
    append([Unread, ProgramProblems, Others], Found),
    (   Found == []
    ->  findall(declared(Concept)-Where, member(Concept-Where, Declared), Known, Facts),
        build_authorship(KB, Own, Known, Clauses),
        install(KB, Own, Known, Program)
    ;   true
    ),
    pairs_keys(Declared, Names),
    findall(Class, member(word_class(Class)-_, Facts), Vocabulary, Names),
    problems_json(Found, Vocabulary, Problems).

%   The strategy says which of its predicates are stated of concepts, as the forms are.

spread(Policies, Meaning, Item) :-
    (   Meaning = clause(Head, true, none), Head =.. [Name, Written], memberchk(Name, Policies)
    ->  attempt([], concept_names(Written, Concepts), Problem),
        (   nonvar(Problem)
        ->  Item = problem(Problem)
        ;   member(Concept, Concepts),
            One =.. [Name, Concept],
            member(Item, [clause(One, true, none), concept(Concept)])
        )
    ;   Item = Meaning
    ).

%   A pattern that leaves its subject open clears the packs below, and spares the strategy's grammar.

removed(Removals, Fact-at(Layer, _, _)) :-
    member(Pattern-at(Higher, _, _), Removals),
    Higher > Layer,
    subsumes_term(Pattern, Fact),
    ( Layer > 0 ; arg(1, Pattern, Subject), nonvar(Subject) ),
    !.

problem(_, Facts, _, Needs, Concepts, unknown(concept, Concept, concepts)-Where) :-
    findall(Name, member(word_class(Name)-_, Facts), Classes),
    (   member(Fact-Where, Facts), fact_needs(Fact, Concept)
    ;   member(concept(Concept)-Where, Needs), Fact = none
    ),
    \+ get_assoc(Concept, Concepts, _),
    \+ ( Fact = lex(Concept, _), memberchk(Concept, Classes) ).
problem(_, Facts, _, Needs, _, unknown('word class', Class, Classes)-Where) :-
    findall(Name, member(word_class(Name)-_, Facts), Classes),
    member(class(Class)-Where, Needs),
    \+ memberchk(Class, Classes).
problem(_, Facts, _, _, _, unknown(topic, Name, Known)-Where) :-
    findall(Key-Topic, ( member(topic_name(Topic)-_, Facts), topic_key(Topic, Key) ), Pairs),
    sort(1, @<, Pairs, Distinct),
    list_to_assoc(Distinct, Topics),
    member(Fact-Where, Facts),
    ( topic_fact(Fact, Name, _, _) ; Fact = topic_parent(_, Name) ),
    topic_key(Name, Key),
    \+ get_assoc(Key, Topics, _),
    assoc_to_values(Topics, Known).
problem(Stated, Facts, _, _, _, wordless(Concept)-Where) :-
    findall(Name, member(abstract(Name)-_, Facts), Abstract),
    findall(Name, ( member(Fact-_, Stated), ( Fact = lex(Name, _) ; Fact = subclass(_, Name) ) ), Reached),
    maplist(sort, [Abstract, Reached], [Hidden, Worded]),
    ord_subtract(Hidden, Worded, Wordless),
    Wordless \== [],
    member(sentiment(word(Concept, _), _, _)-Where, Facts),
    ord_memberchk(Concept, Wordless).
problem(_, Facts, _, Needs, _, unknown(predicate, Predicate, [])-Where) :-
    member(remember(Predicate)-Where, Facts),
    \+ memberchk(predicate(Predicate)-_, Needs),
    Where \= at(0, _, _).
problem(Stated, _, Removals, _, _, nothing_removed-Where) :-
    member(Pattern-Where, Removals),
    \+ ( member(Fact, Stated), removed([Pattern-Where], Fact) ).
problem(_, Facts, _, _, _, cycle(Cycle)-Where) :-
    findall(Child-(Parent-At), member(subclass(word(Child, _), Parent)-At, Facts), Edges),
    keysort(Edges, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    list_to_assoc(Grouped, Parents),
    pairs_keys(Grouped, Children),
    catch(( foldl(visit(Parents, []), Children, t, _), fail ), cycle(Links), true),
    pairs_keys_values(Links, Cycle, Places),
    max_member(Where, Places).

visit(Parents, Trail, Concept, Done0, Done) :-
    (   get_assoc(Concept, Done0, State)
    ->  (   State == open, append(Loop, [Concept-At|_], Trail)
        ->  reverse(Loop, Forward),
            throw(cycle([Concept-At|Forward]))
        ;   Done = Done0
        )
    ;   ( get_assoc(Concept, Parents, Edges) -> true ; Edges = [] ),
        put_assoc(Concept, Done0, open, Opened),
        foldl(visit_edge(Parents, Trail, Concept), Edges, Opened, Done1),
        put_assoc(Concept, Done1, done, Done)
    ).

visit_edge(Parents, Trail, Concept, Parent-At, Done0, Done) :-
    visit(Parents, [Concept-At|Trail], Parent, Done0, Done).

install(KB, Own, Facts, Program) :-
    build_classes(KB, Facts, Meanings),
    build_ontology(KB, Meanings),
    build_lexicon(KB, Own, Meanings),
    build_antonyms(KB, Facts),
    build_questions(KB, Facts),
    build_topics(KB, Facts),
    install_program(KB, Program),
    forall(( member(Fact-Where, Facts), Fact \= declared(_) ), assertz(kept(KB, Fact, Where))).

%!  loaded(+KB, ?Fact, ?Where) is nondet.
%   The normalised one-line facts that are in force.

loaded(KB, Fact, Where) :- kept(KB, Fact, Where).

%!  forget(+KB) is det.

forget(KB) :-
    retractall(kept(KB, _, _)),
    forget_authorship(KB),
    forget_classes(KB),
    forget_ontology(KB),
    forget_lexicon(KB),
    forget_antonyms(KB),
    forget_questions(KB),
    forget_topics(KB),
    forget_program(KB).
