% The words that say an opinion as the writer meant it: "NOT very GOOD", "WOULD have been GREAT".

%!  evidence_wording(+Aspect, +Opinion, -Word) is nondet.

evidence_wording(Aspect, Opinion, Word) :-
    turns(Aspect, Opinion, Turn),
    ( Word = Turn ; contracted(Word, Turn) ).

% Whatever the proof of its meaning quotes, so a new construction brings its own words.

turns(Aspect, Opinion, Word) :-
    once(( aspect_concept(Aspect, Own), member(Concept, [Own, aspect]), meant(Opinion, Concept, _) )),
    proof_cites(meant(Opinion, Concept, _), Word).
turns(Aspect, _, Than) :-                       % "tastier THAN the rice"
    target(Aspect, Loser),
    dep(Loser, case, Than),
    word(Than, than).
turns(Aspect, Opinion, Except) :-               % "all delicious EXCEPT the soup"
    target(Aspect, Head),
    excepted(Head, Except),
    \+ said_of(Opinion, Head).

contracted(Auxiliary, Negator) :-               % "WASn't"
    glued(Negator),
    next(Auxiliary, Negator),
    \+ upos(Auxiliary, 'PUNCT').
