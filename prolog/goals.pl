:- module(goals,
          [ hook/1,                     % ?Name/Arity
            engine_goal/4,              % ?Goal, +KB, -Call, -Types
            library_goal/2,             % ?Goal, -Call
            label/2,                    % ?Type, ?Label
            comparison/1,               % ?Name
            function/1                  % ?Name/Arity
          ]).
:- use_module(library(lists)).

/** <module> What a clause in a rule file may define and call

Nothing listed here has a side effect, and each call does a bounded amount of work for each inference
that it counts. docs/reference.md describes every entry.
*/

%!  hook(?Predicate) is nondet.
%   The engine asks these of the rules.

hook(evidence/3).
hook(abstain/3).
hook(abstain/2).
hook(verdict/2).
hook(cue/3).
hook(tone/2).
hook(candidate/3).
hook(keep_aspect/1).
hook(drop_aspect/1).
hook(aspect_focus/2).
hook(aspect_topic/2).
hook(gap/2).
hook(evidence_wording/3).
hook(contribution/2).

%!  engine_goal(?Goal, +KB, -Call, -Types) is nondet.
%   Types has one entry for each argument: all but `any` are normalised where they are written out,
%   and may then be lists, which stand for any of their members.

engine_goal(word(W, X),                  _,  sentence:word(W, X),         [any, form]).
engine_goal(lemma(W, X),                 _,  sentence:lemma(W, X),        [any, form]).
engine_goal(upos(W, X),                  _,  sentence:upos(W, X),         [any, upos]).
engine_goal(xpos(W, X),                  _,  sentence:xpos(W, X),         [any, tag]).
engine_goal(number(W, X),                _,  sentence:number(W, X),       [any, any]).
engine_goal(fraction(W, N, D),           _,  sentence:fraction(W, N, D),  [any, any, any]).
engine_goal(dep(H, R, D),                _,  sentence:dep(H, R, D),       [any, relation, any]).
engine_goal(root(W),                     _,  sentence:root(W),            [any]).
engine_goal(dominates(T, W),             _,  sentence:dominates(T, W),    [any, any]).
engine_goal(next(A, B),                  _,  sentence:next(A, B),         [any, any]).
engine_goal(before(A, B),                _,  sentence:before(A, B),       [any, any]).
engine_goal(first_word(W),               _,  sentence:first_word(W),      [any]).
engine_goal(last_word(W),                _,  sentence:last_word(W),       [any]).
engine_goal(glued(W),                    _,  sentence:glued(W),           [any]).
engine_goal(capitalised(W),              _,  sentence:capitalised(W),     [any]).
engine_goal(line_start(W),               _,  sentence:line_start(W),      [any]).
engine_goal(phrase_word(H, W),           _,  phrases:phrase_word(H, W),   [any, any]).
engine_goal(is_a(W, C),                  KB, meaning:is_a(KB, W, C),      [any, concept]).
engine_goal(in_class(W, C),              _,  classes:in_class(W, C),      [any, class]).
engine_goal(names(W, C),                 KB, meaning:names(KB, W, C),     [any, concept]).
engine_goal(opinion_type(W, T),          KB, meaning:opinion_type(KB, W, T), [any, any]).
engine_goal(speaks_of(W, C),             KB, meaning:speaks_of(KB, W, C), [any, concept]).
engine_goal(polarity(W, C, P),           KB, meaning:polarity(KB, W, C, P), [any, concept, any]).
engine_goal(negation(W, P, N),           KB, meaning:negation(KB, W, P, N), [any, any, any]).
engine_goal(kind_of(C, A),               KB, ontology:kind_of(KB, C, A),  [concept, concept]).
engine_goal(is_attribute(C),             KB, ontology:attribute_class(KB, C), [concept]).
engine_goal(concept_category(C, K),      KB, ontology:concept_category(KB, C, K), [concept, tag]).
engine_goal(attribute_category(C, A, K), KB, ontology:attribute_category(KB, C, A, K), [concept, concept, tag]).
engine_goal(category_concept(K, C),      KB, ontology:category_concept(KB, K, C), [tag, concept]).
engine_goal(category_attribute(K, A),    KB, ontology:category_attribute(KB, K, A), [tag, concept]).
engine_goal(target(A, W),                _,  aspects:target(A, W),        [any, any]).
engine_goal(in_target(A, W),             _,  aspects:in_target(A, W),     [any, any]).
engine_goal(aspect_concept(A, C),        _,  aspects:aspect_concept(A, C), [any, concept]).
engine_goal(aspect_category(A, K),       _,  aspects:aspect_category(A, K), [any, tag]).
engine_goal(aspect_is(A, C),             KB, aspects:aspect_is(KB, A, C), [any, concept]).
engine_goal(aspect_proposal(A, P),       _,  aspects:aspect_proposal(A, P), [any, any]).
engine_goal(aspect_decided(A, P),        _,  aspects:decided(A, P),       [any, any]).
engine_goal(aspect_undecided(A, R),      _,  aspects:undecided(A, R),     [any, any]).
engine_goal(aspect_evidence(A, W),       _,  aspects:evidence_word(A, W), [any, any]).
engine_goal(by_own_line(A),              KB, aspects:by_own_line(KB, A),  [any]).
engine_goal(user_has_rules,              KB, authorship:has_rules(KB),    []).
engine_goal(user_declared(W),            KB, authorship:declared(KB, W),  [any]).
engine_goal(user_categorised(C),         KB, authorship:declared_category(KB, C), [concept]).
engine_goal(keyword_match(T, R),         KB, topics:keyword_match(KB, T, R), [any, any]).
engine_goal(keyword_aspect(A),           _,  aspects:keyword_aspect(A),   [any]).
engine_goal(in_answer(R),                _,  questions:answer(R),         [any]).
engine_goal(question_word(X),            _,  questions:question_word(X),  [form]).
engine_goal(question_invites(P),         KB, questions:question_invites(KB, P), [any]).
engine_goal(range_head(R, W),            _,  phrases:range_head(R, W),    [any, any]).
engine_goal(reader_ran,                  _,  proposals:reader_ran,        []).
engine_goal(reader_proposal(P, T, S, C), _,  proposals:proposal(P, T, S, C), [any, any, any, any]).
engine_goal(proposal_word(P, W),         _,  proposals:proposal_word(P, W), [any, any]).
engine_goal(proposal_held(P, C),         _,  proposals:proposal_held(P, C), [any, any]).
engine_goal(proposal_quote(P, R),        _,  proposals:proposal_quote(P, R), [any, any]).
engine_goal(proposal_category(P, K),     _,  proposals:proposal_category(P, K), [any, tag]).
engine_goal(reader_blamed(W, C),         _,  sentence:blamed(W, C),       [any, any]).
engine_goal(reader_judged(W, C),         _,  sentence:judged(W, C),       [any, any]).

%!  label(?Type, ?Label) is nondet.
%   The tags and relations of Universal Dependencies 2. A relation may add a subtype after a colon.

label(upos, Tag) :-
    member(Tag, [ 'ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM', 'PART', 'PRON',
                  'PROPN', 'PUNCT', 'SCONJ', 'SYM', 'VERB', 'X' ]).
label(relation, Relation) :-
    member(Relation, [ acl, advcl, advmod, amod, appos, aux, case, cc, ccomp, clf, compound, conj, cop,
                       csubj, dep, det, discourse, dislocated, expl, fixed, flat, goeswith, iobj, list,
                       mark, nmod, nsubj, nummod, obj, obl, orphan, parataxis, punct, reparandum,
                       vocative, xcomp ]).

%!  library_goal(?Goal, -Call) is nondet.

library_goal(Goal, Goal) :-
    member(Goal, [ true, fail, false, !, _ = _, _ \= _, _ == _, _ \== _, _ @< _, _ @> _,
                   var(_), nonvar(_), atom(_), number(_), integer(_), between(_, _, _),
                   sub_atom(_, _, _, _, _), atom_length(_, _), sort(_, _), msort(_, _), length(_, _) ]).
library_goal(Goal, lists:Goal) :-
    member(Goal, [ member(_, _), memberchk(_, _), append(_, _, _), last(_, _), reverse(_, _) ]).

%!  comparison(?Name) is nondet.
%!  function(?Function) is nondet.
%   Arithmetic, without the powers and shifts that could build a huge number in one step.

comparison(Name) :- member(Name, [<, >, =<, >=, =:=, =\=]).

function(Function) :-
    member(Function, [(+)/2, (-)/2, (*)/2, (/)/2, (//)/2, (mod)/2, min/2, max/2, (-)/1, abs/1, round/1]).
