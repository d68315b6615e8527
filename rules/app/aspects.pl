% Mobile and web apps.

extends(general).
remove(lex(software, ["app", "application"])).

subclass(app, product).
abstract(product).
remove(lex(product, _)).
lex(app, ["application", noun(game), "platform", "website"]).

% Its parts

subclass([noun(account), noun(update), notification, advert, noun(content), noun(search), privacy], aspect).
lex(account, [noun(profile), "username"]).
subclass(noun(login), account).
lex(login, ["log in", "sign in", "sign up", "signup", "password", "verification", "authentication"]).
lex(update, ["version", noun(release), "redesign", "upgrade"]).
lex(notification, [noun(alert), "reminder"]).
lex(advert, ["ad", exact(ads), "advertisement", "advertising", "commercial", "pop up", "popup"]).
lex(content, [noun(feed), noun(post), "timeline", "algorithm", "recommendation"]).
subclass([noun(photo), video, noun(message), noun(map)], content).
lex(photo, [noun(picture), "pic", noun(image)]).
lex(message, [noun(chat), "messaging", noun(comment)]).
lex(privacy, ["security", "permission", "personal data"]).

% What it is judged on

subclass([subscription, payment], price).
lex(subscription, ["membership", noun(premium), "free trial", "in app purchase"]).
subclass([noun(filter), widget, noun(sync), noun(upload), noun(download), dark_mode], feature).
lex(feature, [noun(tool), exact(settings)]).
lex(usability, ["ui", "ux", "user experience"]).
lex(performance, ["loading time", "load time", "stability"]).
lex(support, ["developer", "devs"]).

% Categories

category([app, product], 'APP#GENERAL').
category(price, 'APP#PRICES').
category(feature, 'APP#FEATURES').
category(style, 'APP#DESIGN').
category([performance, quality], 'APP#PERFORMANCE').
category(usability, 'APP#USABILITY').
category(app, price, 'APP#PRICES').
category(app, style, 'APP#DESIGN').
category(app, [performance, quality], 'APP#PERFORMANCE').
category(app, usability, 'APP#USABILITY').
category(account, 'ACCOUNT#GENERAL').
category(update, 'UPDATE#GENERAL').
category(notification, 'NOTIFICATIONS#GENERAL').
category(advert, 'ADS#GENERAL').
category([content, search], 'CONTENT#GENERAL').
category(privacy, 'PRIVACY#GENERAL').

whole(app).
