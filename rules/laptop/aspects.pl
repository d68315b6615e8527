% Laptops, with the entity and attribute names of SemEval 2015 and 2016.

extends(general).
remove(category(_, _)).
remove(category(_, _, _)).

% Attributes of laptops

subclass([portability, connectivity], attribute).
lex(connectivity, ["wifi", "wi fi", noun(wireless), "bluetooth", "connection", "ethernet", "signal"]).
lex(performance, ["multitasking", "processing"]).
subclass([battery_life, boot_time], performance).
lex(boot_time, ["boot up", "startup", "start up", "startup time", "load time", "loading time"]).
lex(quality, ["resolution", "picture quality", "viewing angle"]).

% The machine and its parts

subclass(laptop, product).
lex(laptop, ["computer", "notebook", "netbook", "machine", "pc", "macbook", "macbook pro", "macbook air"]).
lex(laptop, ["mac", "chromebook", "ultrabook", "lap top", "thinkpad", "mbp"]).
subclass([keyboard, mouse, cpu, memory, hard_disc, graphics, motherboard, noun(port)], product).
subclass([optical_drive, hardware, os], product).
abstract([os, optical_drive]).
lex(keyboard, [noun(key), "keypad", "key board", "number pad", "backlight", "space bar", "spacebar"]).
lex(mouse, ["trackpad", "touchpad", "track pad", "touch pad", "mousepad", "mouse pad", "cursor"]).
lex(cpu, ["processor", "chipset"]).
lex(memory, ["ram"]).
lex(hard_disc, ["hard drive", "hard disk", "harddrive", "ssd", "hdd", "storage", "solid state drive"]).
lex(graphics, ["graphics card", "video card", "gpu", "graphic card"]).
lex(motherboard, ["mother board", "logic board", "mainboard"]).
lex(port, ["usb", "usb port", "hdmi", "headphone jack", "card reader", "thunderbolt"]).
lex(optical_drive, ["dvd drive", "cd drive", "disc drive", "optical drive", "dvd burner", "dvd player"]).
lex(hardware, ["hinge", "chassis", "casing", "lid", "bezel"]).
lex(charger, ["power supply", "power cord", "adapter", "power adapter", "ac adapter"]).
lex(fan, ["cooling", "vent", "cooling system"]).
lex(camera, ["webcam", "web cam"]).
lex(sound, ["microphone", "mic"]).
lex(screen, ["retina display"]).
lex(os, ["os", "operating system", exact(windows), "windows 7", "windows 8", "windows 10", "windows 11"]).
lex(os, ["vista", "xp", "os x", "osx", "macos", "linux", "ubuntu", "chrome os"]).
lex(software, ["browser", noun(driver), "antivirus", "itunes", "photoshop", "microsoft office", "bios"]).
lex(company, ["apple", "dell", "hp", "lenovo", "asus", "acer", "toshiba", "samsung", "sony", "microsoft"]).
lex(support, ["service center", "repair center", "repair service", "applecare", "apple care"]).

% Categories

category([laptop, product], 'LAPTOP#GENERAL').
category(price, 'LAPTOP#PRICE').
category(quality, 'LAPTOP#QUALITY').
category(performance, 'LAPTOP#OPERATION_PERFORMANCE').
category(usability, 'LAPTOP#USABILITY').
category(style, 'LAPTOP#DESIGN_FEATURES').
category(portability, 'LAPTOP#PORTABILITY').
category(connectivity, 'LAPTOP#CONNECTIVITY').
category(laptop, price, 'LAPTOP#PRICE').
category(laptop, quality, 'LAPTOP#QUALITY').
category(laptop, performance, 'LAPTOP#OPERATION_PERFORMANCE').
category(laptop, usability, 'LAPTOP#USABILITY').
category(laptop, style, 'LAPTOP#DESIGN_FEATURES').
category(laptop, portability, 'LAPTOP#PORTABILITY').
category(laptop, connectivity, 'LAPTOP#CONNECTIVITY').

category([battery, battery_life], 'BATTERY#OPERATION_PERFORMANCE').
category(battery, quality, 'BATTERY#QUALITY').
category(screen, 'DISPLAY#QUALITY').
category(screen, 'DISPLAY#GENERAL').
category(screen, style, 'DISPLAY#DESIGN_FEATURES').
category(screen, performance, 'DISPLAY#OPERATION_PERFORMANCE').
category(screen, usability, 'DISPLAY#USABILITY').
category(keyboard, 'KEYBOARD#GENERAL').
category(keyboard, style, 'KEYBOARD#DESIGN_FEATURES').
category(keyboard, [usability, comfort], 'KEYBOARD#USABILITY').
category(keyboard, quality, 'KEYBOARD#QUALITY').
category(keyboard, performance, 'KEYBOARD#OPERATION_PERFORMANCE').
category(mouse, 'MOUSE#GENERAL').
category(mouse, style, 'MOUSE#DESIGN_FEATURES').
category(mouse, usability, 'MOUSE#USABILITY').
category(mouse, quality, 'MOUSE#QUALITY').
category(mouse, performance, 'MOUSE#OPERATION_PERFORMANCE').
category(cpu, 'CPU#OPERATION_PERFORMANCE').
category(memory, 'MEMORY#DESIGN_FEATURES').
category(hard_disc, 'HARD_DISC#DESIGN_FEATURES').
category(hard_disc, quality, 'HARD_DISC#QUALITY').
category(graphics, 'GRAPHICS#GENERAL').
category(graphics, quality, 'GRAPHICS#QUALITY').
category(motherboard, 'MOTHERBOARD#QUALITY').
category(port, 'PORTS#QUALITY').
category(optical_drive, 'OPTICAL_DRIVES#QUALITY').
category(hardware, 'HARDWARE#QUALITY').
category(charger, 'POWER_SUPPLY#QUALITY').
category(fan, 'FANS_COOLING#QUALITY').
category([sound, camera], 'MULTIMEDIA_DEVICES#QUALITY').
category([sound, camera], 'MULTIMEDIA_DEVICES#GENERAL').
category(os, 'OS#GENERAL').
category(os, usability, 'OS#USABILITY').
category(os, performance, 'OS#OPERATION_PERFORMANCE').
category(software, 'SOFTWARE#GENERAL').
category(software, usability, 'SOFTWARE#USABILITY').
category(software, performance, 'SOFTWARE#OPERATION_PERFORMANCE').
category(service, 'SUPPORT#QUALITY').
category(service, price, 'SUPPORT#PRICE').
category(warranty, 'WARRANTY#GENERAL').
category(delivery, 'SHIPPING#QUALITY').
category(delivery, price, 'SHIPPING#PRICE').
category(company, 'COMPANY#GENERAL').

whole(laptop).
weight([keyboard, mouse, cpu, memory, hard_disc, graphics, motherboard, port, optical_drive, hardware, os], 1).
