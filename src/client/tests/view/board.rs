//! The sprites of what is on the board, in every theme.

use std::collections::BTreeSet;

use crate::{
    client::{
        art::SpriteName,
        tests::harness::*,
        theme::{THEMES, Theme, TintedSprite},
    },
    game::{Food, Segment, Thing, Wall, bonus::Bonus},
};

/// The sprite of every entity with a component.
fn sprites_of<C: Component>(player: &mut Player) -> Vec<Sprite> {
    let world = player.world();
    let mut sprites = world.query_filtered::<&Sprite, With<C>>();
    sprites.iter(world).cloned().collect()
}

/// This many entities have the component, and each is drawn as `look`.
#[track_caller]
fn assert_drawn_as<C: Component>(player: &mut Player, count: usize, look: &TintedSprite) {
    let theme_name = player.settings().theme.clone();
    let sprites = sprites_of::<C>(player);
    assert_eq!(sprites.len(), count, "{theme_name:?}");
    for sprite in sprites {
        assert!(player.is_picture(&sprite, look.sprite), "{theme_name:?}");
        assert_eq!(sprite.color, *look.color, "{theme_name:?}");
    }
}

#[test]
fn every_theme_draws_every_kind_of_thing_in_its_own_way() {
    // Five foods bring a bonus.
    let mut player = Player::on(level(
        "bonus = true\npeaceful = true",
        "#....... >*****1# #..1....",
    ));
    player.press(RIGHT).wait(1000);

    for name in THEMES {
        player.settings_mut().theme = Some(name.to_owned());
        player.wait(40);
        let theme = Theme::named(name);

        assert_drawn_as::<Wall>(&mut player, 3, &theme.wall);
        assert_drawn_as::<Food>(&mut player, 1, &theme.food);
        assert_drawn_as::<Bonus>(&mut player, 1, &theme.bonus);

        let body = match &theme.tiles {
            Some(tiles) => tiles.body,
            None => SpriteName::Straight,
        };
        let segments = sprites_of::<Segment>(&mut player);
        assert!(
            segments
                .iter()
                .any(|sprite| player.is_picture(sprite, body)),
            "{name}"
        );

        let world = player.world();
        assert_eq!(world.resource::<ClearColor>().0, *theme.palette.background);
        let mut backgrounds = world.query::<&BackgroundColor>();
        let has_card_color = backgrounds
            .iter(world)
            .any(|color| color.0 == *theme.palette.card);
        assert!(has_card_color, "{name}");
    }
}

#[test]
fn every_kind_of_thing_has_a_sprite_of_its_own_in_every_theme() {
    for theme_name in THEMES {
        let mut player = Player::at_welcome();
        player.settings_mut().theme = Some(theme_name.to_owned());

        let mut kinds_seen = BTreeSet::new();
        for twist_names in ["stones keys shields poison", "crates"] {
            player.play_out(twisted(arcade(), twist_names), 2);
            for entity in player.entities_with::<Thing>() {
                let entity = player.app.world().entity(entity);
                let thing = *entity.get::<Thing>().unwrap();
                let Some(sprite) = entity.get::<Sprite>() else {
                    continue;
                };
                let own_images = [SpriteName::Thing(thing), SpriteName::Glyph(thing)];
                assert!(
                    own_images
                        .iter()
                        .any(|&name| player.is_picture(sprite, name)),
                    "{} in {theme_name}",
                    thing.name()
                );
                kinds_seen.insert(thing.name());
            }
        }
        assert_eq!(kinds_seen.len(), 7, "{kinds_seen:?} in {theme_name}");
    }
}

#[test]
fn a_wall_spawned_in_mid_game_is_drawn_and_kills() {
    let mut player = Player::on_classic();
    player.press(RIGHT);
    let wall = player.world().spawn((Wall, Cell::new(19, 5))).id();

    let wall = player.frame(0).world().entity(wall);
    assert_eq!(
        wall.get::<Transform>().unwrap().translation.truncate(),
        Vec2::new(19.5, -5.5)
    );
    assert_ne!(wall.get::<Sprite>().unwrap().image, Handle::default());

    player.wait(500).assert_shows("You hit a wall");
}

#[test]
fn each_gap_in_the_edge_is_one_sprite_with_an_arrow_for_each_cell() {
    let mut player = Player::on(level("", "#..#.# #o>.*# #..###"));
    let mut gaps = Vec::new();
    for (sprite, place) in player.visible_sprites() {
        if player.is_picture(&sprite, SpriteName::ExitArrow) {
            let outwards = (place.rotation * Vec3::X).truncate().round();
            gaps.push((place.translation.truncate(), outwards, sprite.custom_size));
        }
    }

    // The lone opening in the top edge leads into a wall.
    let two_cells = Some(Vec2::new(1.0, 2.0));
    assert_eq!(gaps.len(), 2);
    assert!(gaps.contains(&(Vec2::new(2.0, -0.5), Vec2::Y, two_cells)));
    assert!(gaps.contains(&(Vec2::new(2.0, -2.5), Vec2::NEG_Y, two_cells)));
}
