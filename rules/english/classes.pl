% The lists of words that the grammar looks for, with `in_class`. Add to one with a `lex` line.
% These words keep whatever else they mean, and count even inside a longer phrase.

% Declining to answer a question

word_class([blank_answer, formality, interjection, answer_word, glowing]).

lex(blank_answer, ["n/a", "n / a", "n.a.", "n.a", exact(na), no, not, nothing, none, nil, nope, nada, idk, dunno, zilch]).
lex(blank_answer, ["hard to say", "too early", "too soon", "not sure", "do not know"]).
lex(formality, [thanks, "thank you", thx, cheers, yes, yeah, ok, okay, "see above", "as above", same, ditto]).
lex(interjection, [well, oh, hmm, um, wow, sorry, please, sure, hi, hello]).
lex(answer_word, ["first visit", "first time", tell, talk, job, "con's", con, cons, pro, pros, negative, negatives, positive, downside, drawback, complaint, issue, problem]).
lex(answer_word, [comment, suggestion, advice, idea, thing, anything, one, none, nothing, mind, moment, date, time, point]).
lex(answer_word, [bad, wrong, much, many, major, particular, specific, real, significant, applicable, available, else]).
lex(answer_word, [be, have, do, come, add, mention, report, note, list, share, see, complain, improve, change, dislike]).
lex(answer_word, [like, fault, need, experience, encounter, face, speak, "stand out", "jump out", "stick out", worth]).

% Praise that nobody would write as a wish

lex(glowing, [great, excellent, lovely, amazing, perfect, wonderful, fantastic, superb, brilliant, awesome, fabulous]).
lex(glowing, [outstanding, delicious, love, happy, satisfied, "all good", "all fine", "very good", "good job", "good work"]).
lex(glowing, ["keep it up", "keep up", "well done", thanks, "thank you", "keep doing"]).
