% What a survey's question, or a column's heading, asks for. The longest phrase wins,
% and a question that asks for both asks for neither.

% Blame

invites([cons, con, negative, negatives, downside, drawback, weakness, disadvantage, lowlight], negative).
invites([dislike, hate, complaint, problem, issue, concern, frustrate, frustration, annoy, disappoint], negative).
invites([worst, bad, wrong, missing, lacking, unhappy, dissatisfied, "least favorite", "least favourite"], negative).
invites(["not * like", "didn't * like", "don't * like", "like * least", "least * like", "like * less"], negative).
invites(["not * enjoy", "didn't * enjoy", "enjoy * least", "least useful", "least helpful", "least valuable"], negative).
invites(["not * well", "didn't * well", "not * go well", "didn't * go well", "not * work well", "didn't * work well"], negative).
invites(["not * good", "not * happy", "not * satisfied", "fall short", "let * down", "least enjoyable"], negative).

% Wishes, which are blame too

invites([improve, improvement, change, fix, suggestion, suggest, advice, differently, wish, recommendation], negative).
invites(["do * better", "done * better", "be better", "been better", "make * better", "even better", "serve * better"], negative).
invites(["better if", "would * made", "would make", "could * made", "would it take"], negative).
invites(["like to see", "like us to", "stop doing", "start doing", "feature request"], negative).

% Why someone left

invites(["why * cancel", "why * leave", "why * leaving", "reason * cancel", "reason * cancelling", "reason * leaving"], negative).
invites(["cancellation reason", "reason * cancellation", "reason * return", "return reason", "why * return"], negative).

% Praise

invites([pros, pro, positive, positives, upside, strength, advantage, highlight, compliment, praise], positive).
invites([like, love, enjoy, appreciate, best, favorite, favourite, "what * good", "good point"], positive).
invites(["do * well", "did * well", "does * well", "went well", "go well", "work well", "keep doing"], positive).
invites(["not * change", "shouldn't * change", "never change", "miss most", "have we improved"], positive).
invites(["most useful", "most helpful", "most valuable", "most enjoyable"], positive).

% These only look so

invites(["would you like", "you would like", "you'd like", "like to", "was * like", "is * like", "look like"], none).
invites(["best describe", "did you enjoy your", "how did you like", "how do you like", "how much * like"], none).
invites(["problem * solve", "problem does", "problem do"], none).
invites(["issue resolved", "problem resolved", "issue * handled", "problem * handled"], none).
