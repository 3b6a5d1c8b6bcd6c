//! Each test is a picture, some strokes and another picture.

use proptest::prelude::*;

use super::{tool::Mirror, *};
use crate::{
    game::{
        Cell,
        tests::{level, seeded},
    },
    level::{Level, Sketch, built_in},
};

/// A draft and a pen, with no app around them.
struct Editor {
    draft: Draft,
    pen: Pen,
}

impl Editor {
    fn of(level: &Level) -> Self {
        Self {
            draft: Draft::new(SavedDraft::new(1, Sketch::of(level), None)),
            pen: default(),
        }
    }

    /// Opens a map, whose rows are separated by spaces.
    fn with(rows: &str) -> Self {
        Self::of(&level("", rows))
    }

    /// Presses on the first point, drags through the others, and lets go.
    fn stroke(&mut self, tool: Tool, points: &[(u16, u16)]) -> &mut Self {
        let (x, y) = points[0];
        // A refused press draws nothing, which the picture then shows.
        _ = self.pen.press(&mut self.draft, tool, Cell::new(x, y));
        for &(x, y) in &points[1..] {
            self.pen.drag(&mut self.draft, Cell::new(x, y));
        }
        self.pen.release(&mut self.draft);
        self
    }

    /// Types into a field. A text that is refused changes nothing.
    fn enter(&mut self, field: Field, typed: &str) -> &mut Self {
        self.draft.change(|sketch| _ = field.enter(sketch, typed));
        self
    }

    /// Returns the map, with its rows separated by spaces.
    fn rows(&self) -> String {
        self.draft
            .symbols
            .chunks(self.draft.width)
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// An open map with one snake.
const OPEN_MAP: &str = ">.... ..... ..... ..... .....";

#[test]
fn a_quick_drag_leaves_no_gap_and_a_shape_only_its_last_form() {
    assert_eq!(
        Editor::with(OPEN_MAP)
            .stroke(Tool::Wall, &[(0, 1), (4, 1), (2, 3)])
            .rows(),
        ">.... ##### ...#. ..#.. ....."
    );
    assert_eq!(
        Editor::with(OPEN_MAP)
            .stroke(Tool::Line, &[(0, 1), (4, 1), (2, 3)])
            .rows(),
        ">.... #.... .#... ..#.. ....."
    );
    assert_eq!(
        Editor::with(OPEN_MAP)
            .stroke(Tool::Box, &[(1, 1), (4, 4), (3, 3)])
            .rows(),
        ">.... .###. .#.#. .###. ....."
    );
}

#[test]
fn a_fill_stops_at_walls_and_edges_and_clears_a_wall() {
    let mut editor = Editor::with(">.#.. ..#.* ..#.. ..... .....");
    assert_eq!(
        editor.stroke(Tool::Fill, &[(2, 1)]).rows(),
        ">.... ....* ..... ..... ....."
    );
    editor.stroke(Tool::Line, &[(2, 0), (2, 4)]);
    assert_eq!(
        editor.stroke(Tool::Fill, &[(3, 3)]).rows(),
        ">.### ..##* ..### ..### ..###"
    );
}

#[test]
fn a_mirror_repeats_walls_but_spares_the_snake() {
    let mut editor = Editor::with(OPEN_MAP);
    let expected = [
        ("across", ">...# #...# ..... ..... ....."),
        ("down", ">...# ....# ..... ....# ....#"),
        ("both", ">...# #...# ..... #...# #...#"),
        ("off", ">...# ....# ..... ..... ....."),
    ];
    for (setting, picture) in expected {
        editor.pen.mirror = editor.pen.mirror.next();
        editor.stroke(Tool::Wall, &[(4, 0), (4, 1)]);
        assert_eq!(editor.rows(), picture, "{setting}");
        editor.draft.undo();
    }
}

#[test]
fn a_snake_follows_the_drag_but_never_touches_itself() {
    let mut editor = Editor::with(OPEN_MAP);
    assert_eq!(
        editor
            .stroke(Tool::Snake, &[(1, 2), (3, 2), (3, 3), (0, 3)])
            .rows(),
        ">.... ..... .ooo. ..<o. ....."
    );
    assert_eq!(
        editor.stroke(Tool::Snake, &[(2, 3), (3, 3), (3, 2)]).rows(),
        ">.... ..... .oo>. ..... ....."
    );
    assert_eq!(
        editor.stroke(Tool::Snake, &[(0, 0)]).rows(),
        "v.... ..... .oo>. ..... ....."
    );
    assert_eq!(
        editor.stroke(Tool::Erase, &[(2, 2)]).rows(),
        "v.... ..... ..... ..... ....."
    );
}

#[test]
fn portals_pair_up_and_the_ninth_snake_is_refused() {
    let mut editor = Editor::with(OPEN_MAP);
    editor.stroke(Tool::Portal, &[(0, 2)]);
    editor.stroke(Tool::Portal, &[(4, 2)]);
    let flaw = Review::of(&editor.draft).level.unwrap_err();
    assert_eq!(
        (flaw.cell, flaw.cause.to_string()),
        (
            Some(Cell::new(4, 2)),
            "Portals can’t touch each other.".into()
        )
    );
    editor
        .stroke(Tool::Portal, &[(4, 2)])
        .stroke(Tool::Portal, &[(2, 2)])
        .stroke(Tool::Portal, &[(2, 4)]);
    assert_eq!(
        Review::of(&editor.draft)
            .level
            .unwrap_err()
            .cause
            .to_string(),
        "Portal 2 needs a partner."
    );

    let mut editor = Editor::with(">>>>> >>>.. ..... .....");
    assert!(
        editor
            .pen
            .press(&mut editor.draft, Tool::Snake, Cell::new(0, 3))
            .is_err()
    );
}

#[test]
fn a_border_moves_with_the_edge_and_a_cut_snake_goes_whole() {
    let mut editor = Editor::with("##### #oo># #.*.# #####");
    assert_eq!(
        editor
            .enter(Field::Width, "6")
            .enter(Field::Height, "5")
            .rows(),
        "###### #oo>.# #.*..# #....# ######"
    );
    assert_eq!(
        editor.enter(Field::Width, "4").rows(),
        "#### #..# #.*# #..# ####"
    );
    assert_eq!(
        Editor::with(">.. ... ..*").enter(Field::Width, "4").rows(),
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
        assert_eq!(Editor::of(&level).draft.level(), Ok(level));
    }
}

/// Something that a player does to a draft.
#[derive(Clone, Debug)]
enum Edit {
    Stroke(Tool, Mirror, Vec<(u16, u16)>),
    Enter(Field, String),
}

fn any_stroke() -> impl Strategy<Value = Edit> {
    // Snakes have the most ways to go wrong, so they come up more often.
    let mut tools = Tool::ALL.to_vec();
    tools.extend([Tool::Snake; 4]);

    let tool = prop::sample::select(tools);
    let mirror = any::<[bool; 2]>().prop_map(|[across, down]| Mirror { across, down });
    let points = prop::collection::vec((0..12u16, 0..12u16), 1..5);
    (tool, mirror, points).prop_map(|(tool, mirror, points)| Edit::Stroke(tool, mirror, points))
}

fn any_typed_number() -> impl Strategy<Value = Edit> {
    use Field::*;
    let field = prop::sample::select(vec![Width, Height, Speed, StepMs, Points, Food, Goal, Par]);
    (field, 0..24u32).prop_map(|(field, number)| Edit::Enter(field, number.to_string()))
}

fn any_typed_text() -> impl Strategy<Value = Edit> {
    let field = prop::sample::select(vec![Field::Name, Field::Author]);
    (field, ".{0,70}").prop_map(|(field, text)| Edit::Enter(field, text))
}

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![6 => any_stroke(), 2 => any_typed_number(), 1 => any_typed_text()];
    prop::collection::vec(edit, 1..14)
}

impl Editor {
    /// Makes an edit. Points beyond the map wrap round onto it.
    fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Enter(field, typed) => {
                self.enter(field, &typed);
            }
            Edit::Stroke(tool, mirror, mut points) => {
                let size = self.draft.size().as_u16vec2();
                for (x, y) in &mut points {
                    *x %= size.x;
                    *y %= size.y;
                }
                self.pen.mirror = mirror;
                self.stroke(tool, &points);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_draft_survives_its_file_and_all_can_be_undone_and_redone(edits in any_edits()) {
        let mut editor = Editor::with("......... .oo>..... ......... ......... ......... .........");
        let first = Sketch::clone(&editor.draft);
        for edit in edits {
            editor.edit(edit);
        }
        let last = Sketch::clone(&editor.draft);

        prop_assert_eq!(Sketch::from_toml(&last.to_toml()), Ok(last.clone()));
        if let Ok(level) = last.level() {
            let reopened = Editor::of(&Level::open("a.toml", &level.to_toml()).unwrap().level);
            prop_assert_eq!(reopened.draft.level(), Ok(level.clone()));

            let drawn: Vec<_> = editor.draft.heads().map(|head| last.snake_from(head)).collect();
            let read: Vec<_> = level.board.starts.iter().map(|start| start.body.clone()).collect();
            prop_assert_eq!(drawn, read);
        }

        while editor.draft.can_undo() {
            editor.draft.undo();
        }
        prop_assert_eq!(&*editor.draft, &first);
        while editor.draft.can_redo() {
            editor.draft.redo();
        }
        prop_assert_eq!(&*editor.draft, &last);
    }
}
