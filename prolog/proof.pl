:- module(proof,
          [ note/1,                     % +Step
            proved/2,                   % :Goal, -Steps
            proof_cites/2,              % :Goal, -Word
            refuse/2,                   % +Steps, +Answer
            with_memory/1,              % :Goal
            remembered/1,               % :Goal
            step_json/3                 % +KB, +Step, -Lines
          ]).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(sentence).

/** <module> Proofs, gathered while the rules run

Each clause that succeeds notes a step in a backtrackable list, so what remains when a goal has
succeeded is the derivation that produced it. A step is one of:

  - said(Rule, Parts, Where): Parts are strings, text(Atom), concepts, word positions and ranges;
  - kind(Concept, Ancestor): stands for the subclass facts between the two;
  - spelled(Word, Concept, Where): a lex fact;
  - proposed(Proposal): a proposal of the reader's was used. It has no line of its own.

Where is at(Layer, File, Line), and File is the number that Python gave the file.
*/

:- meta_predicate proved(0, -), proof_cites(0, -), with_memory(0), remembered(0).

%!  note(+Step) is det.

note(Step) :-
    b_getval(steps, Steps),
    b_setval(steps, [Step|Steps]).

%!  proved(:Goal, -Steps) is nondet.
%   Steps, the last one first, are kept out of the enclosing proof.

proved(Goal, Steps) :-
    b_getval(steps, Outer),
    b_setval(steps, []),
    call(Goal),
    b_getval(steps, Steps),
    b_setval(steps, Outer).

%!  proof_cites(:Goal, -Word) is nondet.
%   A step of Goal's first proof quotes Word.

proof_cites(Goal, Word) :-
    once(proved(Goal, Steps)),
    flatten(Steps, Flat),
    member(said(_, Parts, _), Flat),
    member(Word, Parts),
    integer(Word).

%!  refuse(+Steps, +Answer).
%   Stops at an answer that makes no sense. The last step of a proof is the clause that drew the conclusion.

refuse(Steps, Answer) :-
    (   Steps = [said(_, _, Where)|_] -> true ; Where = at(0, 0, 0) ),
    throw(stopped(Where, answer(Answer))).

%!  with_memory(:Goal) is semidet.
%!  remembered(:Goal) is nondet.
%   Within with_memory/1, a remembered goal is worked out once for each sentence,
%   and keeps one proof of each answer.

with_memory(Goal) :-
    setup_call_cleanup(trie_new(Memory),
                       ( b_setval(memory, Memory), b_setval(steps, []), once(Goal) ),
                       trie_destroy(Memory)).

remembered(Module:Goal) :-
    (   compound(Goal), arg(_, Goal, Argument), compound(Argument)
    ->  call(Module:Goal)
    ;   b_getval(memory, Memory),
        current_range(Range),
        (   trie_lookup(Memory, Range-Goal, Answers)
        ->  true
        ;   findall(Goal-Steps, proved(Module:Goal, Steps), All),
            sort(1, @<, All, Answers),
            trie_update(Memory, Range-Goal, Answers)
        ),
        member(Goal-Steps, Answers),
        (   Steps == [] -> true ; note(Steps) )
    ).

%!  step_json(+KB, +Step, -Lines) is det.
%   Each line is [Rule, Parts, File, Line]; a part is a string, or the first and last word of a phrase.

step_json(_, said(Rule, Parts, at(_, File, Line)), [[Name, Shown, File, Line]]) :-
    atom_string(Rule, Name),
    maplist(part_json, Parts, Shown).
step_json(_, proposed(_), []).
step_json(KB, spelled(Word, Concept, Where), Lines) :-
    step_json(KB, said(lex, [Word, " is a word for ", Concept], Where), Lines).
step_json(KB, kind(Concept, Ancestor), Lines) :-
    subclass_chain(KB, Concept, Ancestor, Links),
    maplist(link_json(KB), Links, Lines).

link_json(KB, link(Child, Parent, Where), Line) :-
    step_json(KB, said(subclass, [Child, " is a kind of ", Parent], Where), [Line]).

part_json(Part, Shown) :-
    (   integer(Part), word(Part, _)
    ->  phrase_range(Part, First, Last),
        Shown = [First, Last]
    ;   nonvar(Part), Part = First-Last, is_word(First), is_word(Last), First =< Last
    ->  Shown = [First, Last]
    ;   nonvar(Part), Part = text(Text), atomic(Text)
    ->  atom_string(Text, Shown)
    ;   atom(Part)
    ->  concept_text(Part, Shown)
    ;   atomic(Part)
    ->  atom_string(Part, Shown)
    ;   Shown = "something"
    ).
