//! Random journeys through the whole app, in two windows, on which nothing earned or drawn may go unasked.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    window::WindowFocused,
};

use crate::client::tests::harness::*;
use crate::{
    client::{
        storage::{Records, SavedRun},
        ui::Control,
    },
    game::{Cell, Dice, Game, Stream},
    level::{FOOD, Sketch, WALL},
};

const JOURNEYS: u64 = 3;
const STEPS: usize = 400;

/// One thing that a player may do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Press(KeyCode),
    /// Any one of the buttons with this label.
    Choose(&'static str),
    Wait,
    GoHome,
    Draw,
    Rename,
    Export,
    Import,
    Restart,
    Midnight,
    SwitchWindow,
    BreakDisk,
    MendDisk,
}

use Step::*;

/// These may come at any moment.
const INTERRUPTIONS: [Step; 8] = [
    Export,
    Import,
    Restart,
    Midnight,
    SwitchWindow,
    SwitchWindow,
    BreakDisk,
    MendDisk,
];

/// Chance alone would seldom have both windows draw on one draft, so a journey sometimes sets out to.
const DRAWING_IN_BOTH_WINDOWS: [Step; 9] = [
    Draw,
    SwitchWindow,
    GoHome,
    Choose("Own levels"),
    Choose("Continue"),
    Draw,
    SwitchWindow,
    Draw,
    SwitchWindow,
];

/// Snakes only ever go straight on, so that two copies of one run differ only in how far they have got.
fn steps_on(page: &str) -> &'static [Step] {
    match page {
        "Welcome" => &[
            Choose("Play"),
            Choose("Continue"),
            Choose("Daily"),
            Choose("Versus"),
            Choose("Saved games"),
            Choose("Own levels"),
            Choose("Own levels"),
            Choose("Own levels"),
        ],
        "Daily" | "Versus" => &[Choose("Play"), Choose("Continue"), Press(Escape)],
        "SavedGames" => &[Press(Enter), Press(Escape)],
        "SavedGame" => &[
            Choose("Continue"),
            Choose("New game"),
            Choose("End game"),
            Press(Escape),
        ],
        "Waiting" => &[Press(RIGHT)],
        "Running" | "Countdown" => &[Wait, Wait, Press(Escape)],
        "Paused" => &[
            Press(Space),
            Press(Escape),
            Press(Escape),
            Press(KeyCode::KeyR),
            Choose("End game"),
        ],
        "Result" => &[
            Press(Enter),
            Choose("Watch"),
            Choose("Race"),
            Press(Escape),
            Press(Escape),
        ],
        "OwnLevels" => &[
            Choose("Play"),
            Choose("Edit"),
            Choose("Edit"),
            Choose("Continue"),
            Choose("Continue"),
            Choose("Make a level"),
            Choose("Delete"),
            Choose("Undo"),
            Press(Escape),
        ],
        "Editor" => &[
            Draw,
            Draw,
            Rename,
            Choose("Try it"),
            Choose("Save"),
            Choose("Back"),
        ],
        "Overwrite" => &[Choose("Keep both"), Press(Escape)],
        _ => &[Press(Escape)],
    }
}

/// Every cell on which a journey may draw a wall. Each is used once, so that it can be found again.
fn marks() -> Vec<Cell> {
    let mut cells = Vec::new();
    for y in (1..=5).chain(9..=13) {
        cells.extend((2..=12).map(|x| Cell::new(x, y)));
    }
    cells
}

/// A level that is won by going straight on.
fn easy_level() -> Level {
    let mut sketch = Sketch::blank("Easy".into());
    for x in [5, 7, 9, 11] {
        let index = sketch.index(Cell::new(x, 7));
        sketch.symbols[index] = FOOD;
    }
    sketch.rules.goal = Some(4);
    sketch.level().unwrap()
}

/// All that a player has earned or drawn, as one window sees it.
struct Belongings {
    records: Records,
    runs: BTreeMap<u64, SavedRun>,
    files: usize,
    marks: Vec<Cell>,
    /// The maps that have a win: in a draft, or in the table of a level in the library.
    won_maps: BTreeSet<Vec<char>>,
}

impl Belongings {
    fn of(player: &Player) -> Self {
        let mut store = player.app.world().resource::<SharedStore>().lock();
        let (records, runs) = store.load_progress();
        let (mut sketches, mut won_maps) = (Vec::new(), BTreeSet::new());
        for level in store.levels().into_iter().map(|file| file.level.unwrap()) {
            if records.best_win(&level.id()).is_some() {
                won_maps.insert(Sketch::of(&level).symbols);
            }
            sketches.push(Sketch::of(&level));
        }
        for draft in store.drafts() {
            if draft.won_trial.is_some_and(|trial| {
                Sketch::of(&trial.replay.level).symbols == draft.sketch.symbols
            }) {
                won_maps.insert(draft.sketch.symbols.clone());
            }
            sketches.push(draft.sketch);
        }
        let is_drawn = |cell: &Cell| sketches.iter().any(|sketch| sketch.at(*cell) == WALL);
        Self {
            records,
            runs: runs.into_iter().map(|run| (run.id, run)).collect(),
            files: sketches.len(),
            marks: marks().into_iter().filter(is_drawn).collect(),
            won_maps,
        }
    }

    /// Whether a run has a row of at least this score, or ten better runs have taken its table.
    fn has_row(&self, level_id: &str, run_id: u64, score: u64) -> bool {
        let mut rows = self.records.tables.values().flatten();
        let tenth = self.records.table(level_id).get(9);
        rows.any(|row| row.id == run_id && row.score >= score)
            || tenth.is_some_and(|row| row.score >= score)
    }
}

fn position(run: &SavedRun) -> (u32, u64) {
    (
        run.contest
            .as_ref()
            .map_or(0, |contest| contest.rounds_played),
        run.replay.result.ticks,
    )
}

struct Journey {
    front: Player,
    back: Player,
    dice: Dice,
    planned: VecDeque<Step>,
    today: NaiveDate,
    exports: Vec<String>,
    unused_marks: Vec<Cell>,
    /// How far each run had got when it ended. The other window may still have it on its board.
    ended_runs: BTreeMap<u64, (u32, u64)>,
    /// The id and score of each row whose replay has been played through.
    verified_rows: BTreeSet<(u64, u64)>,
}

impl Journey {
    fn new(seed: u64) -> Self {
        let mut front = Player::at_welcome();
        front.put_in_library("easy.toml", &easy_level().to_toml());
        Self {
            back: front.relaunch(),
            front,
            dice: Dice::new(seed, Stream::Pilot, 0),
            planned: VecDeque::new(),
            today: TODAY,
            exports: Vec::new(),
            unused_marks: marks(),
            ended_runs: BTreeMap::new(),
            verified_rows: BTreeSet::new(),
        }
    }

    fn next_step(&mut self) -> Step {
        if self.planned.is_empty() && self.front.page() == "Editor" && self.dice.below(15) == 0 {
            self.planned.extend(DRAWING_IN_BOTH_WINDOWS);
        }
        if let Some(step) = self.planned.pop_front() {
            return step;
        }
        let steps = if self.dice.below(6) == 0 {
            &INTERRUPTIONS
        } else {
            steps_on(self.front.page())
        };
        steps[self.dice.below(steps.len())]
    }

    /// Returns whether the step could be taken.
    fn take(&mut self, step: Step) -> bool {
        // A game that ended on the way to the menus would be gone from the board before it could be checked.
        if matches!(step, GoHome | Export) && matches!(self.front.page(), "Running" | "Countdown") {
            self.front.keys(&[Escape]);
        }
        match step {
            Press(key) => {
                self.front.keys(&[key]);
            }
            Choose(label) => return self.choose(label),
            Wait => {
                for _ in 0..12 {
                    self.front.frame(200);
                }
            }
            GoHome => {
                self.front.go_home();
            }
            Draw if self.front.page() != "Editor" => return false,
            Draw => {
                let Some(cell) = self.unused_marks.pop() else {
                    return false;
                };
                self.front.draw(&[(cell.x, cell.y)]);
            }
            Rename => {
                let name = format!("Level {}", self.dice.below(1000));
                self.front.fill_in("Name", &name);
            }
            Export => {
                self.exports.push(self.front.export());
                self.front.go_home();
            }
            Import => {
                if self.exports.is_empty() {
                    return false;
                }
                let export = &self.exports[self.dice.below(self.exports.len())];
                self.front.import(export);
            }
            // What a broken disk refused is gone with its window, as the player was told. So it is mended first.
            Restart => {
                self.front = self.front.set_disk_broken(false).close().relaunch();
                self.front.on_date(self.today);
            }
            Midnight => {
                self.today = self.today.succ_opt().unwrap();
                self.front.on_date(self.today);
            }
            SwitchWindow => {
                set_focus(self.front.set_disk_broken(false), false).close();
                std::mem::swap(&mut self.front, &mut self.back);
                set_focus(self.front.on_date(self.today), true);
            }
            BreakDisk | MendDisk => {
                self.front.set_disk_broken(step == BreakDisk);
            }
        }
        true
    }

    fn choose(&mut self, label: &str) -> bool {
        let world = self.front.world();
        let mut controls = world.query::<(Entity, &Control)>();
        let mut found = Vec::new();
        for (entity, Control(phrase)) in controls.iter(world) {
            // The library's buttons add their level's name.
            let full_label = phrase.to_string();
            if full_label.split(" · ").next() == Some(label) {
                found.push((full_label, entity));
            }
        }
        if found.is_empty() {
            return false;
        }
        found.sort();
        let (_, button) = found[self.dice.below(found.len())];
        world
            .resource_mut::<InputFocus>()
            .set(button, FocusCause::Navigated);
        self.front.keys(&[Enter]);
        true
    }

    /// Lets loading end, and the result begin to take keys.
    fn settle(&mut self) {
        self.front.until(|player| player.page() != "Loading");
        if self.front.page() == "Result" {
            self.front.frame(200).frame(200).frame(200);
        }
    }

    fn check_runs(&mut self, step: Step, before: &Belongings, after: &Belongings) {
        let was_asked = matches!(step, Choose("New game" | "End game") | Press(KeyCode::KeyR));
        let has_played_out = !self.front.view().is_playing();
        let on_board = self.front.run().id;
        let mut ended = 0;
        for (id, run) in &before.runs {
            if let Some(now) = after.runs.get(id) {
                assert!(position(now) >= position(run), "a saved run went back");
                continue;
            }
            if self
                .ended_runs
                .get(id)
                .is_some_and(|&ended_at| ended_at >= position(run))
            {
                continue;
            }
            self.ended_runs.insert(*id, position(run));
            ended += 1;
            assert!(
                was_asked || (has_played_out && on_board == *id),
                "a saved run ended unasked"
            );
            let score = run.replay.result.score;
            let needs_row = run.contest.is_none() && score > 0;
            assert!(
                !needs_row || after.has_row(&run.replay.level.id(), *id, score),
                "a run ended without its row"
            );
        }
        assert!(ended <= 1, "one step ended {ended} runs");
    }

    fn check_records(&mut self, before: &Belongings, after: &Belongings) {
        for (level_id, table) in &before.records.tables {
            assert!(
                table
                    .iter()
                    .all(|row| after.has_row(level_id, row.id, row.score)),
                "a row is gone"
            );
        }
        for (day, best) in &before.records.daily {
            assert!(
                after.records.daily.get(day) >= Some(best),
                "a day's best is gone"
            );
        }
        let store = self.front.world().resource::<SharedStore>().clone();
        for row in after.records.tables.values().flatten() {
            if self.verified_rows.insert((row.id, row.score)) {
                let replay = store.lock().replay_of(row).expect("a row has its replay");
                let mut game = Game::new(&replay.setup());
                while replay.advance(&mut game) {}
                assert_eq!(game.view().snake(Seat::FIRST).score().points, row.score);
            }
            assert!(
                store.lock().replay_of(row).is_some(),
                "a row has lost its replay"
            );
        }
    }

    fn check_library(&mut self, step: Step, before: &Belongings, after: &Belongings) {
        if step == Choose("Delete") {
            assert!(after.files + 1 >= before.files && self.front.has_text("Undo"));
            return;
        }
        // Saving turns a draft into a level, which may be one that is there already.
        let may_merge = matches!(step, Choose("Save" | "Keep both"));
        assert!(
            after.files + usize::from(may_merge) >= before.files,
            "a level or a draft is gone"
        );
        assert!(
            before.marks.iter().all(|mark| after.marks.contains(mark)),
            "a wall that was drawn is gone"
        );

        // A map that is drawn on is another map, and one that is saved over its original replaces that.
        let maps_changed = usize::from(matches!(step, Draw | Choose("Save")));
        assert!(
            before.won_maps.difference(&after.won_maps).count() <= maps_changed,
            "a win is gone"
        );
        if may_merge && before.won_maps.contains(&self.front.draft().symbols) {
            assert!(
                after.won_maps.contains(&self.front.draft().symbols),
                "saving lost a win"
            );
        }
    }
}

fn set_focus(player: &mut Player, focused: bool) -> &mut Player {
    let event = WindowFocused {
        window: Entity::PLACEHOLDER,
        focused,
    };
    player.world().write_message(event.clone());
    player.send(event).frame(0).frame(0)
}

#[test]
fn nothing_earned_or_drawn_goes_unasked_and_every_row_has_its_replay() {
    let mut taken = BTreeSet::new();
    for seed in 0..JOURNEYS {
        let mut journey = Journey::new(seed);
        let mut before = Belongings::of(&journey.front);
        for _ in 0..STEPS {
            let step = journey.next_step();
            // The output of a failed test tells the way there.
            println!("journey {seed}, {}: {step:?}", journey.front.page());
            if !journey.take(step) {
                continue;
            }
            taken.insert(format!("{step:?}"));
            journey.settle();

            let after = Belongings::of(&journey.front);
            journey.check_runs(step, &before, &after);
            journey.check_records(&before, &after);
            journey.check_library(step, &before, &after);
            before = after;
        }
    }

    let pages = [
        "Welcome",
        "SavedGame",
        "Paused",
        "Result",
        "OwnLevels",
        "Editor",
    ];
    for step in pages.into_iter().flat_map(steps_on).chain(&INTERRUPTIONS) {
        assert!(
            taken.contains(&format!("{step:?}")),
            "no journey came to {step:?}"
        );
    }
}
