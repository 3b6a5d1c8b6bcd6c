//! Each test is a picture, some strokes and another picture.

use proptest::prelude::*;

use super::{pen::Mirror, *};
use crate::{
    game::{
        Cell,
        tests::{level, seeded},
    },
    level::{Level, Sketch, built_in},
};

struct Table {
    draft: Draft,
    pen: Pen,
}

impl Table {
    fn of(level: &Level) -> Self {
        Self {
            draft: Draft::new(SavedDraft::new(1, Sketch::of(level), None)),
            pen: default(),
        }
    }

    fn with(rows: &str) -> Self {
        Self::of(&level("", rows))
    }

    fn stroke(&mut self, tool: Tool, points: &[(u16, u16)]) -> &mut Self {
        let mut cells = points.iter().map(|&(x, y)| Cell::new(x, y));
        _ = self.pen.press(&mut self.draft, tool, cells.next().unwrap());
        cells.for_each(|cell| self.pen.drag(&mut self.draft, cell));
        self.pen.release(&mut self.draft);
        self
    }

    fn enter(&mut self, field: Field, typed: &str) -> &mut Self {
        self.draft.change(|sketch| _ = field.enter(sketch, typed));
        self
    }

    fn rows(&self) -> String {
        self.draft
            .symbols
            .chunks(self.draft.width)
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

const FIELD: &str = ">.... ..... ..... ..... .....";

#[test]
fn a_quick_drag_leaves_no_gap_and_a_shape_only_its_last_form() {
    assert_eq!(
        Table::with(FIELD)
            .stroke(Tool::Wall, &[(0, 1), (4, 1), (2, 3)])
            .rows(),
        ">.... ##### ...#. ..#.. ....."
    );
    assert_eq!(
        Table::with(FIELD)
            .stroke(Tool::Line, &[(0, 1), (4, 1), (2, 3)])
            .rows(),
        ">.... #.... .#... ..#.. ....."
    );
    assert_eq!(
        Table::with(FIELD)
            .stroke(Tool::Box, &[(1, 1), (4, 4), (3, 3)])
            .rows(),
        ">.... .###. .#.#. .###. ....."
    );
}

#[test]
fn a_fill_stops_at_walls_and_edges_and_clears_a_wall() {
    let mut table = Table::with(">.#.. ..#.* ..#.. ..... .....");
    assert_eq!(
        table.stroke(Tool::Fill, &[(2, 1)]).rows(),
        ">.... ....* ..... ..... ....."
    );
    table.stroke(Tool::Line, &[(2, 0), (2, 4)]);
    assert_eq!(
        table.stroke(Tool::Fill, &[(3, 3)]).rows(),
        ">.### ..##* ..### ..### ..###"
    );
}

#[test]
fn a_mirror_repeats_walls_but_spares_the_snake() {
    let mut table = Table::with(FIELD);
    let pictures = [(); 4].map(|()| {
        table.pen.mirror = table.pen.mirror.next();
        let picture = table.stroke(Tool::Wall, &[(4, 0), (4, 1)]).rows();
        table.draft.undo();
        picture
    });
    let [across, down, both, none] = pictures.each_ref().map(String::as_str);
    assert_eq!(
        [across, down],
        [
            ">...# #...# ..... ..... .....",
            ">...# ....# ..... ....# ....#"
        ]
    );
    assert_eq!(
        [both, none],
        [
            ">...# #...# ..... #...# #...#",
            ">...# ....# ..... ..... ....."
        ]
    );
}

#[test]
fn a_snake_follows_the_drag_but_never_touches_itself() {
    let mut table = Table::with(FIELD);
    assert_eq!(
        table
            .stroke(Tool::Snake, &[(1, 2), (3, 2), (3, 3), (0, 3)])
            .rows(),
        ">.... ..... .ooo. ..<o. ....."
    );
    assert_eq!(
        table.stroke(Tool::Snake, &[(2, 3), (3, 3), (3, 2)]).rows(),
        ">.... ..... .oo>. ..... ....."
    );
    assert_eq!(
        table.stroke(Tool::Snake, &[(0, 0)]).rows(),
        "v.... ..... .oo>. ..... ....."
    );
    assert_eq!(
        table.stroke(Tool::Erase, &[(2, 2)]).rows(),
        "v.... ..... ..... ..... ....."
    );
}

#[test]
fn portals_pair_up_and_the_ninth_snake_is_refused() {
    let mut table = Table::with(FIELD);
    [(0, 2), (4, 2)]
        .into_iter()
        .for_each(|point| _ = table.stroke(Tool::Portal, &[point]));
    let flaw = Review::of(&table.draft).level.unwrap_err();
    assert_eq!(
        (flaw.cell, flaw.cause.to_string()),
        (
            Some(Cell::new(4, 2)),
            "Portals may not touch each other.".into()
        )
    );
    table
        .stroke(Tool::Portal, &[(4, 2)])
        .stroke(Tool::Portal, &[(2, 2)])
        .stroke(Tool::Portal, &[(2, 4)]);
    assert_eq!(
        Review::of(&table.draft)
            .level
            .unwrap_err()
            .cause
            .to_string(),
        "Portal 2 needs its twin."
    );

    let mut table = Table::with(">>>>> >>>.. ..... .....");
    assert!(
        table
            .pen
            .press(&mut table.draft, Tool::Snake, Cell::new(0, 3))
            .is_err()
    );
}

#[test]
fn a_border_moves_with_the_edge_and_a_cut_snake_goes_whole() {
    let mut table = Table::with("##### #oo># #.*.# #####");
    assert_eq!(
        table
            .enter(Field::Width, "6")
            .enter(Field::Height, "5")
            .rows(),
        "###### #oo>.# #.*..# #....# ######"
    );
    assert_eq!(
        table.enter(Field::Width, "4").rows(),
        "#### #..# #.*# #..# ####"
    );
    assert_eq!(
        Table::with(">.. ... ..*").enter(Field::Width, "4").rows(),
        ">... .... ..*."
    );
}

#[test]
fn typed_numbers_keep_to_the_formats_ranges() {
    let mut sketch = Sketch::blank("a".into());
    for (field, typed) in [
        (Field::Width, "257"),
        (Field::Food, "0"),
        (Field::Speed, "fast"),
        (Field::Name, " \n"),
    ] {
        assert!(field.enter(&mut sketch, typed).is_err(), "{field:?}");
    }
    assert_eq!(sketch, Sketch::blank("a".into()));
    Field::Par.enter(&mut sketch, " １２0 ").unwrap();
    Field::Goal.enter(&mut sketch, "").unwrap();
    assert_eq!((sketch.par, sketch.rules.goal), (Some(120), None));
}

#[test]
fn every_built_in_level_survives_the_editor() {
    for level in built_in::all() {
        assert_eq!(Table::of(&level).draft.level(), Ok(level));
    }
}

#[derive(Clone, Debug)]
enum Move {
    Stroke(Tool, Mirror, Vec<(u16, u16)>),
    Enter(Field, String),
}

fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    use Field::*;
    let tools = [&Tool::ALL[..], &[Tool::Snake; 4]].concat();
    let stroke = (
        prop::sample::select(tools),
        any::<[bool; 2]>(),
        prop::collection::vec((0..12u16, 0..12u16), 1..5),
    )
        .prop_map(|(tool, [across, down], points)| {
            Move::Stroke(tool, Mirror { across, down }, points)
        });
    let number = (
        prop::sample::select(vec![Width, Height, Speed, StepMs, Points, Food, Goal, Par]),
        0..24u32,
    )
        .prop_map(|(field, number)| Move::Enter(field, number.to_string()));
    let text = (prop::sample::select(vec![Name, Author]), ".{0,70}")
        .prop_map(|(field, text)| Move::Enter(field, text));
    prop::collection::vec(prop_oneof![6 => stroke, 2 => number, 1 => text], 1..14)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_draft_survives_its_file_and_all_can_be_undone_and_redone(moves in any_moves()) {
        let mut table = Table::with("......... .oo>..... ......... ......... ......... .........");
        let first = Sketch::clone(&table.draft);
        for each in moves {
            let size = table.draft.size().as_u16vec2();
            match each {
                Move::Enter(field, typed) => _ = table.enter(field, &typed),
                Move::Stroke(tool, mirror, points) => {
                    table.pen.mirror = mirror;
                    table.stroke(tool, &Vec::from_iter(points.iter().map(|(x, y)| (x % size.x, y % size.y))));
                }
            }
        }
        let last = Sketch::clone(&table.draft);
        prop_assert_eq!(Sketch::from_toml(&last.to_toml()), Ok(last.clone()));
        if let Ok(level) = last.level() {
            let reopened = Table::of(&Level::open("a.toml", &level.to_toml()).unwrap().level);
            prop_assert_eq!(reopened.draft.level(), Ok(level.clone()));
            let snakes = Vec::from_iter(table.draft.heads().map(|head| last.snake_from(head)));
            prop_assert_eq!(snakes, Vec::from_iter(level.board.starts.iter().map(|start| start.body.clone())));
        }

        while table.draft.can_undo() {
            table.draft.undo();
        }
        prop_assert_eq!(&*table.draft, &first);
        while table.draft.can_redo() {
            table.draft.redo();
        }
        prop_assert_eq!(&*table.draft, &last);
    }
}
