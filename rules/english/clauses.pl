% The shape of a sentence: subjects, objects and clauses. These draw no conclusion of their own.

public([subject/2, object/2, clause_head/2]).
remember([subject/2, clause_head/2]).

%!  subject(+Predicate, ?Subject) is nondet.
%   Its own subject, or the one that it shares with the word that it hangs from.

subject(Predicate, Subject) :-
    (   own_subject(Predicate, _)
    ->  own_subject(Predicate, Subject)
    ;   dep(Head, Relation, Predicate),
        shared_subject(Relation, Head, Predicate, Subject)
    ).

own_subject(Predicate, Subject) :- dep(Predicate, [nsubj, 'nsubj:pass', 'nsubj:outer', csubj], Subject).
own_subject(Predicate, Subject) :-              % an idiom can draw the subject: "is without doubt superb"
    dep(Predicate, obl, Idiom), is_a(Idiom, emphasis), dep(Idiom, nsubj, Subject).

shared_subject(conj, First, Predicate, Subject) :-
    \+ ( nominal(Predicate), \+ dep(Predicate, cop, _), \+ nominal(First) ),
    subject(First, Subject).
shared_subject(xcomp, Verb, _, Subject) :-
    (   ( object(Verb, Object) ; dep(Verb, iobj, Object) ), \+ is_a(Object, speaker) -> Subject = Object ; subject(Verb, Subject) ).
shared_subject(acl, Noun, _, Noun).
shared_subject(advcl, Verb, Predicate, Object) :-
    dep(Predicate, cop, _), marked(Verb, request_word, _), object(Verb, Object).
shared_subject(advcl, Verb, Predicate, Subject) :-
    \+ upos(Predicate, 'VERB'),
    subject(Verb, Subject),
    \+ is_a(Subject, speaker).
shared_subject(parataxis, First, Predicate, Subject) :-
    upos(Predicate, 'ADJ'),
    subject(First, Subject),
    \+ is_a(Subject, speaker).

%!  object(+Verb, ?Object) is nondet.
%   In "the soup that we loved", the object of "loved" is the soup.

object(Verb, Object) :- dep(Verb, obj, Object).
object(Verb, Object) :-
    dep(Object, 'acl:relcl', Verb),
    \+ dep(Verb, obj, _),
    own_subject(Verb, Subject),
    \+ is_a(Subject, relative_pronoun).

nominal(Word) :- upos(Word, ['NOUN', 'PROPN', 'PRON', 'NUM']).

preposition(Noun, Lemma) :- dep(Noun, case, Preposition), lemma(Preposition, Lemma).

linked_by(Noun, Class) :- once(( dep(Noun, case, Preposition), in_class(Preposition, Class) )).

imperative(Verb) :-
    xpos(Verb, 'VB'),
    \+ subject(Verb, _),
    \+ dep(Verb, mark, _),
    \+ ( dep(Verb, aux, Auxiliary), \+ word(Auxiliary, do) ),
    \+ dep(_, [xcomp, advcl, ccomp], Verb).

comparative(Word) :- xpos(Word, ['JJR', 'RBR']).
comparative(Word) :- dep(Word, [advmod, amod], More), in_class(More, comparing_word).

superlative(Word) :- xpos(Word, ['JJS', 'RBS']).
superlative(Word) :- dep(Word, advmod, Most), word(Most, most).

%!  clause_head(+Word, -Head) is det.
%   The predicate of the smallest clause that holds Word.

clause_head(Word, Head) :-
    (   dep(Above, Relation, Word), \+ opens_clause(Relation, Word)
    ->  clause_head(Above, Head)
    ;   Head = Word
    ).

opens_clause(Relation, _) :- memberchk(Relation, [parataxis, advcl, ccomp, 'acl:relcl', 'advcl:relcl', list]).
opens_clause(conj, Word) :- own_subject(Word, _).
opens_clause(conj, Word) :- upos(Word, 'VERB'), \+ xpos(Word, 'VBN').
opens_clause(conj, Word) :- dep(Word, cc, Joint), is_a(Joint, contrast_word).

%!  frames(?Frame, +Word) is nondet.
%   Word is Frame, or lies in what Frame says, wants or has: "I HEARD that the soup is GOOD".

frames(Word, Word).
frames(Frame, Word) :-
    dep(Head, Relation, Word),
    (   Relation == conj
    ->  \+ opens_clause(conj, Word)
    ;   Relation == advcl
    ->  dep(Word, mark, To), word(To, to)
    ;   \+ memberchk(Relation, [parataxis, discourse, 'acl:relcl', 'advcl:relcl', list, nsubj, 'nsubj:pass'])
    ),
    frames(Frame, Head).

%!  marked(+Word, ?Class, -Marker) is nondet.
%   A function word of that class hangs from Word.

marked(Word, Class, Marker) :-
    dep(Word, _, Part),
    phrase_word(Marker, Part),
    is_a(Marker, Class).

between_words(First, Last, Word) :-
    From is min(First, Last) + 1,
    To is max(First, Last) - 1,
    between(From, To, Word).
