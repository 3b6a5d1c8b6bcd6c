## Shared

title = Snake
language-name = English
verbatim = { $text }
play = Play
continue = Continue
back = Back
menu = Menu
quit = Quit
on = On
off = Off
previous = Previous
next = Next
stars = { $count } of 3 stars
spoken-button = { $label }, button
spoken-switch = { $label }, switch, { $value }
spoken-slider = { $label }, slider, { $value }
level-and-score = { $level } · { $score } points
untitled = Untitled
by-author = by { $author }
watch-autopilot = Autopilot

## Modes

modes-title = Modes
level-arcade = Arcade
about-arcade = A snug board at a lively pace. Start here.
level-classic = Classic
about-classic = Set your own speed. Faster scores more.
level-steady = Steady
about-steady = One slow pace, and a point for each food.
level-pocket = Pocket
about-pocket = A small board, and a tail you may not chase.
level-sprint = Sprint
about-sprint = Wide and fast, with a tail you may not chase.
level-zen = Zen
about-zen = No walls, and nothing can hurt you.

## Twists

twists-title = Twists
twists-none = None
twists-mode = Mode
twists-surprise = Surprise me
twists-best = { $level } · best { $score }
twists-clash = Does not go with { $twist }.
twist-stones = Stones
rule-stones = Every second food drops a stone.
twist-swap = Swap
rule-swap = Eat, and your tail becomes your head.
twist-warp = Warp
rule-warp = Eat one of a pair, land on the other.
twist-drift = Drift
rule-drift = Food floats about and bounces.
twist-crates = Crates
rule-crates = Push the crate onto its target.
twist-keys = Keys
rule-keys = Fetch the key to unlock the food.
twist-shields = Shields
rule-shields = Enter food by an open side.
twist-poison = Poison
rule-poison = Toadstools cost length and points.
twist-holes = Holes
rule-holes = Cross any body through its holes.
twist-mirror = Mirror
rule-mirror = Avoid your image, and the middle.
twist-trail = Trail
rule-trail = Your tail stays, so every step counts.
twist-dark = Dark
rule-dark = Your light fades until you eat.

## In play

score = Score
best = Best
food-worth = Per food
speed = Speed
speed-fixed = Fixed
length = Length
goal = Goal
steps-and-par = Steps / par
ghost = Ghost
ghost-ahead = { $points } ahead
ghost-behind = { $points } behind
ghost-level = Tied
details-head = Head
details-fps = Frames/s
start-keys = Steer to start: { $keys }
start-touch = Swipe to start
get-ready = Get ready
loading = Loading…
paused = Paused
resume = Resume
leave = Leave
sound-on = Sound on
sound-off = Sound off

## The result

result-wall = You hit a wall
result-self = You bit yourself
hit-stone = You hit a stone
hit-lock = You hit a lock
hit-crate = You hit a stuck crate
hit-shield = You hit a shield
hit-image = You hit your mirror image
result-left = You left the game
result-filled = The board is full!
result-goal = Goal reached!
result-campaign = The last maze is won!
result-gave-up = The autopilot gave up
result-autopilot-wall = The autopilot hit a wall
result-autopilot-self = The autopilot bit itself
race-won = You beat the ghost by { $points }
race-lost = The ghost won by { $points }
race-tied = A tie with the ghost
result-record = New record!
result-place = Place
result-gap = vs best
result-par = { $steps } steps, par { $par }
split-at = { $foods } foods
split-latest = Split
result-spoken = { $reason }. Score: { $score }.
play-again = Again
next-maze = Next maze
next-round = Next round

## Replays

watch = Watch
race = Race
save-file = Save file
copy-link = Copy link
saved-as = Saved as { $path }
link-copied = Link copied
link-copy-by-hand = Copy this link:
text-copied = Copied. Paste it anywhere.
text-copy-by-hand = Copy this text:
cannot-copy = Cannot copy ({ $detail }).
offer-title = A shared run
offer-result = { $score } points in { $ticks } steps
replay-position = Step { $tick } of { $ticks }
autopilot-position = Autopilot, step { $tick }
replay-step = Jump or step
replay-timeline = Timeline
replay-ended = End of the replay

## Scores

scores-title = Scores
scores-level = Choose a level
scores-time = Time
scores-date = Date
scores-none = No scores here yet.
scores-latest = Watch the latest game
scores-no-replay = No replay of that game is stored.

## Awards

unlocked = Unlocked: { $look }
unlocked-several = New looks unlocked
awards-title = Awards
awards-about = { $earned } of { $all } earned. Each unlocks a look.
awards-wear = Use
awards-worn = In use
award-peckish = Peckish
award-regular = Regular
award-podium = On the podium
award-explorer = Explorer
award-exorcist = Ghost hunter
award-high-roller = High roller
award-old-school = Old school
award-habit = A habit
award-tight-fit = Tight fit
award-sprinter = Sprinter
award-serene = Serene
award-pathfinder = Pathfinder
award-full-house = Full house
award-flat-out = Flat out
award-top-step = Top step
award-week = A full week
award-apex = Apex
award-centipede = Centipede
award-maze-master = Maze master
award-perfect = Every star
task-length = Reach length { $count } in any mode
task-length-in = Reach length { $count } in { $mode }
task-top-speed = Reach length { $count } in a mode, all at speed 10
task-fill = Fill a board of 5×5 or more, not a peaceful one
task-ghost = Race a run that scored, and beat it
task-rival = Win a match against a hard rival
task-mazes = Win { $count } mazes of the campaign
task-stars = Earn all { $count } stars
task-medal = Win { $medal } in a daily challenge
task-streak = Play the daily { $count } days in a row
look-coral = Coral
look-bee = Bee
look-candy = Candy
look-comet = Comet
look-ember = Ember
look-frost = Frost
look-tiger = Tiger
look-rainbow = Rainbow
look-dragon = Dragon
look-gold = Gold
look-strawberry = Strawberry
look-dumpling = Dumpling
look-mushroom = Mushroom
look-cherries = Cherries
look-melon = Melon
look-doughnut = Doughnut

## How to play

help-title = How to play
help-aim = Steer to the food. Each one makes you longer. Fill the board to win.
help-deaths = Hitting a wall or a snake, even yourself, ends the game.
help-speed = The higher the speed, the more a food is worth.
help-touch = Swipe anywhere to steer.
help-gamepad = Gamepad: the pad or left stick steers, Start pauses, and the shoulder buttons change speed.

## Settings

settings-title = Settings
settings-language = Language
settings-theme = Theme
settings-sound = Sound
settings-volume = Volume
settings-motion = Less motion
settings-splits = Live split times
settings-pad = On-screen pad
theme-meadow = Meadow
theme-contrast = High contrast
theme-blocks = Blocks
theme-console = Console
theme-hanzi = Hanzi
theme-beach = Beach
theme-snow = Snowfield
theme-moon = Moon
theme-lcd = Phone LCD

## Keys

keys-title = Keys
keys-about = Choose a key to change it.
keys-waiting = Press the new key, or Esc to keep the old one.
keys-press = Press a key…
keys-reset = Reset all keys
key-space = Space
key-escape = Esc
key-taken = { $key } is already used for “{ $action }”. Press another key.
key-reserved = { $key } is kept for menus or the browser. Press another key.
action-steer = Steer
action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-faster = Faster
action-slower = Slower
action-pause = Pause
action-restart = Restart
action-mute = Mute
action-details = Details
action-fullscreen = Full screen

## Custom games and own levels

custom-title = Custom game
custom-short = Custom
custom-width = Width
custom-height = Height
custom-walls = Walls
custom-food = Foods
custom-bonus = Bonus
custom-peaceful = Peaceful
own-title = Own levels
own-drop = Drop a level (.toml, .nsnake or .gnl) or a replay here to open it.
own-folder = Levels in this folder are listed below: { $path }
own-choose = Choose a file…

## The daily challenge

daily-title = Daily challenge
daily-short = Daily
daily-level = Daily { $date }
daily-about = { $date }: the same maze and food for everybody. A new one comes at midnight UTC.
daily-best = Today’s best
daily-streak = Days in a row
daily-days = { $days }-day streak
daily-to-go = { $medal } at { $points }
daily-next = Next medal
daily-share = Share
daily-line = Snake daily { $date }: { $score } points{ $medal }, { $streak }
daily-month = Month
mix-title = Daily mix
mix-level = Mix { $date }
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold

## Versus

versus-title = Versus
versus-about = Outlast the others, or have the best score when the goal is reached. First to { $rounds } rounds.
versus-arena = Arena
versus-add = Add a snake
versus-empty = Nobody
versus-gamepad = Gamepad
versus-no-gamepad = Plug in a gamepad for each gamepad seat, and press a button on it.
versus-touch = Touch
versus-on = Versus · { $level }
versus-no-keyboard = Touch steers one snake. For another person, connect a gamepad, or a keyboard and press a key.
versus-key-shared = Two snakes would share the key { $key }. Choose other keys for one of them.
versus-own = Open a level of your own with several starts, and it joins the arenas.
versus-round = Round { $number }
versus-skip = Skip to the end of the round
snake-number = Snake { $number }
rival-easy = Easy rival
rival-normal = Normal rival
rival-hard = Hard rival
result-round = Snake { $number } takes the round
result-match = Snake { $number } wins the match!
result-draw = A draw
crash-wall = Snake { $number } hit a wall
crash-self = Snake { $number } bit itself
crash-stone = Snake { $number } hit a stone
crash-lock = Snake { $number } hit a lock
crash-crate = Snake { $number } hit a stuck crate
crash-shield = Snake { $number } hit a shield
crash-image = Snake { $number } hit its mirror image
crash-snake = Snake { $number } ran into snake { $other }
crash-head-on = Snake { $number } met snake { $other } head-on
level-arena-open = Open Field
level-arena-pillars = Pillars
level-arena-cross = Crossroads
level-arena-portals = Wormholes

## The campaign

campaign-title = Campaign
campaign-mazes = Mazes
campaign-goal = Eat { $goal }. Three stars within { $par } steps.
campaign-locked = Locked: win maze { $number } first.
campaign-stars = { $stars } of { $all } stars
campaign-won = Campaign complete · { $stars }
level-maze-01 = First Bite
level-maze-02 = The Boulder
level-maze-03 = Four Posts
level-maze-04 = The Fence
level-maze-05 = Orchard
level-maze-06 = Side Doors
level-maze-07 = Four Doors
level-maze-08 = The Divide
level-maze-09 = Inside Out
level-maze-10 = Staircase
level-maze-11 = Ring Road
level-maze-12 = Switchback
level-maze-13 = Four Rooms
level-maze-14 = The Comb
level-maze-15 = Old Town
level-maze-16 = Shortcut
level-maze-17 = Two Islands
level-maze-18 = The Vault
level-maze-19 = Three Floors
level-maze-20 = Archipelago
level-maze-21 = Picnic
level-maze-22 = Treasure Hunt
level-maze-23 = Market Day
level-maze-24 = The Feast
level-maze-25 = Mind the Tail
level-maze-26 = Racetrack
level-maze-27 = Slalom
level-maze-28 = Windmill
level-maze-29 = The Citadel
level-maze-30 = Ouroboros
level-twist-01 = Rockfall
level-twist-02 = About Turn
level-twist-03 = Next Door
level-twist-04 = Billiards
level-twist-05 = The Depot
level-twist-06 = The Gatehouse
level-twist-07 = The Joust
level-twist-08 = Fairy Ring
level-twist-09 = Figure of Eight
level-twist-10 = Looking Glass
level-twist-11 = Wet Paint
level-twist-12 = The Cellar
level-twist-13 = The Quarry
level-twist-14 = Hopscotch
level-twist-15 = The Marsh
level-twist-16 = Customs House
level-twist-17 = The Ballroom
level-twist-18 = Fireflies
level-twist-19 = The Loom
level-twist-20 = The Duel
level-twist-21 = Night Shift
level-twist-22 = Needle and Thread
level-twist-23 = Rock Garden
level-twist-24 = The Keep

## Saving

cannot-save = Cannot save ({ $detail }). You can still play.
stored-damaged = { $file } was damaged, so it was set aside as { $aside }.
stored-bad-fields = { $file } has values that make no sense, so these keep their defaults: { $fields }
stored-newer = { $file } is from a newer version of Snake. It is left alone, so this version cannot save to it.
data-title = Your data
data-about = One file holds all your scores, settings, replays and levels. Keep it safe, or take it to another browser or computer. Importing adds to what is here; you can also drop the file on the game.
data-export = Export
data-import = Import…
data-imported = Your data was imported.
data-clear = Clear scores…
clear-title = Clear all scores?
clear-about = Every score table, with its replays and split times, will be gone for good. Campaign stars, daily results and awards stay.
clear-no = Keep them
clear-yes = Clear them
clear-done = The scores were cleared.

## Refusals

refused-file = { $file }: { $cause }
refused-place = { $file }: line { $line }, column { $column }: { $cause }
cannot-read = cannot be read: { $detail }
cannot-write = cannot be written: { $detail }
refused-large = too large: the limit is { $mib } MiB
refused-not-text = not text in a known encoding; save it as UTF-8
refused-newer = format { $format } needs a newer version of Snake
refused-damaged = damaged or cut short: { $detail }
refused-syntax = cannot make sense of `{ $text }`: { $detail }
refused-stray = stray character `{ $symbol }`; outside quotes, use plain English punctuation and digits
refused-unclosed = this { $quotes } is never closed; add { $quotes } after the last row
refused-bare-map = this map needs its key: put map = ''' on the line before it, and ''' on the line after
refused-replay-as-level = this is a replay, not a level
refused-key = unknown key `{ $key }`; the keys are { $known }
refused-value = `{ $key }` must be { $expected }, not `{ $found }`
expected-number = a whole number from { $min } to { $max }
expected-flag = true or false
expected-tail = "free" or "solid"
expected-text = text in quotes
expected-names = a list of names in quotes, such as ["stones", "swap"]
refused-two-paces = `step_ms` and `speed` both set the pace; keep one
refused-lone-points = `points` needs `step_ms`; with `speed`, a food is worth twice the speed
refused-no-map = the key `map` is missing
refused-map-small = the `map` is { $width }×{ $height }; it must be from 3×3 to 256×256
refused-map-large = the `map` is larger than { $max }×{ $max }
refused-ragged = this row has { $length } cells, but the others have { $width }
refused-symbol = unknown character `{ $symbol }` in the map; use # . > < ^ v o * or 1 to 9
refused-nibbles-symbol = unknown character `{ $symbol }` in a Nibbles level
refused-no-head = the `map` has no snake; draw a head with > < ^ or v
refused-no-start = there is no start (`{ $symbols }`)
refused-many-heads = `{ $symbol }` is one head too many; the most is { $max }
refused-stray-body = this `o` is not in a chain that begins behind a head
refused-branched-body = the body branches or touches another at this `o`
refused-sealed-food = no snake can reach this `*`
refused-portal-count = portals come in pairs, but the map has { $count } of `{ $symbol }`
refused-portal-beside = portal `{ $symbol }` is beside another portal
refused-missing-line = the line `{ $word }` is missing
refused-seats = this level has starts for { $starts }, not for { $snakes } snakes
refused-unknown-level = there is no level called `{ $name }`; the built-in ones are { $known }
refused-twist = there is no twist called `{ $name }`; the twists are { $known }
refused-clash = the twists `{ $first }` and `{ $second }` cannot be played together; keep one
refused-seed = `{ $found }` is not a seed: use a whole number from 0 to 18446744073709551615
refused-language = `{ $found }` is not a language of this game: use en, zh-Hans or zh-Hant
refused-truncated = the replay is empty or cut short (truncated)
refused-not-replay = not a replay, or a damaged one: { $detail }
refused-altered = the replay was altered or damaged: its checksum does not match
refused-long = too long: { $ticks } ticks, where a replay holds at most { $max }
refused-press = the replay holds an impossible press, `{ $word }`
refused-result = the replay claims { $claimed }, but its game ends as { $actual }
refused-link = The link is damaged or cut short.
warning-goal = the `goal` is { $goal }, but the floor is full after { $room } foods, which wins first
warning-warp-one-way = the one-way or random warp `{ $symbol }` at ({ $x }, { $y }) became floor
warning-warp-unfit = the warp `{ $symbol }` at ({ $x }, { $y }) became floor: there can be nine pairs of portals, none beside another
