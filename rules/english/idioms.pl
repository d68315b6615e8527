% Idioms that hold an opinion word, a contrast or the name of an aspect, and are none of these.
% The longest phrase wins, so one that is listed here hides the words inside it.

% Turns of phrase

lex(emphasis, ["as well", "as well as", "pretty much", "a great deal of", "a good deal of", "good luck"]).
lex(emphasis, ["kind of", "sort of", "for good", "of course", "at least", "no less", "oh well", "so far"]).
lex(emphasis, ["each other", "every other", "the other day", "the other night", "other half", "as if"]).
lex(emphasis, ["significant other", "would like", "'d like", "must have been", "must have had", "feel like", "look like", "more than"]).
lex(emphasis, ["just enough", "to be fair", "to be honest", "right now", "right away", "as long as", "best friend"]).
lex(emphasis, ["good friend", "had better", "you better", "best of luck", "thank god", "better half"]).

% Names of things

abstract(no_opinion).
sentiment(no_opinion, none).
lex(no_opinion, ["fast food", "quick bite", "slow cooked", "slow roasted", "happy hour", "good morning"]).
lex(no_opinion, ["best buy", "take a break", "fine dining", "solid state", "fresh air", "at best"]).
lex(no_opinion, ["big deal", "better off", "dead center", "happy birthday", "well done", "well known", "well over", "might as well"]).

% Where a word that names an aspect means something else

lex(emphasis, ["on line", "off line", "bottom line", "down the line", "along the line", "in line with"]).
lex(emphasis, ["in order to", "in charge", "in the first place", "all over the place", "take place", "point of view"]).
