:- module(proposals,
          [ with_proposals/2,           % +Aspects, :Goal
            reader_ran/0,
            proposal/4,                 % ?Proposal, ?Target, ?Polarity, ?Chance
            proposal_word/2,            % ?Proposal, ?Word
            proposal_held/2,            % +Proposal, ?Chance
            proposal_quote/2,           % +Proposal, ?Range
            proposal_category/2,        % +Proposal, ?Category
            proposal_number/2           % +Proposal, -Number
          ]).
:- use_module(proof).
:- use_module(sentence).

/** <module> What the reader proposes, as facts

To a rule, a proposal is a handle. Those of the current sentence are in view.
*/

:- meta_predicate with_proposals(+, 0).

:- dynamic reader_ran/0, proposed/5, detailed/4, worded/3, proposal_held/2.

%!  with_proposals(+Aspects, :Goal) is semidet.
%   Calls Goal once. There are proposals where Aspects is find(List), and each of them is
%   p(Number, Sentence, Target, Polarity, Chance, Held, Quote, OpinionRanges, Category).

with_proposals(Aspects, Goal) :-
    setup_call_cleanup(ignore(( Aspects = find(All), is_list(All), assertz(reader_ran), maplist(add, All) )),
                       once(Goal),
                       maplist(retractall, [reader_ran, proposed(_,_,_,_,_), detailed(_,_,_,_),
                                            worded(_,_,_), proposal_held(_,_)])).

add(p(Number, Start-_, Target, Polarity, Chance, Held, Quote, Opinions, Category)) :-
    atom_concat(p, Number, Proposal),
    assertz(proposed(Start, Proposal, Target, Polarity, Chance)),
    assertz(detailed(Proposal, Number, Quote, Category)),
    assertz(proposal_held(Proposal, Held)),
    forall(( member(First-Last, Opinions), between(First, Last, Word) ), assertz(worded(Start, Proposal, Word))).

%!  proposal(?Proposal, ?Target, ?Polarity, ?Chance) is nondet.
%   Target is a range, or `none`. A candidate whose proof calls this is found by the reader.

proposal(Proposal, Target, Polarity, Chance) :-
    current_range(Start-_),
    proposed(Start, Proposal, Target, Polarity, Chance),
    note(proposed(Proposal)).

%!  proposal_word(?Proposal, ?Word) is nondet.
%!  proposal_quote(+Proposal, ?Range) is semidet.
%!  proposal_category(+Proposal, ?Category) is semidet.
%!  proposal_number(+Proposal, -Number) is det.

proposal_word(Proposal, Word) :- current_range(Start-_), worded(Start, Proposal, Word).

proposal_quote(Proposal, Range) :- detailed(Proposal, _, Range, _).

proposal_category(Proposal, Category) :- detailed(Proposal, _, _, Category), Category \== none.

proposal_number(Proposal, Number) :- detailed(Proposal, Number, _, _).
