//! The sprites of what is on the board, in every theme.

use crate::client::tests::harness::*;

#[test]
fn every_theme_draws_every_kind_of_thing_in_its_own_way() {
    let mut player = Player::on(level(
        "bonus = true\npeaceful = true",
        "#....... >*****1# #..1....",
    ));
    player.keys(&[RIGHT]).wait(1000);
    for name in crate::client::theme::THEMES {
        player.world().resource_mut::<Settings>().theme = name.to_owned();
        let theme = crate::client::theme::Theme::named(name);
        let world = player.wait(40).world();
        let mut looks = world.query::<(EntityRef, &Sprite)>();
        let art = world.resource::<crate::client::art::Art>();
        let drawn =
            |is: fn(&EntityRef) -> bool, looks: &mut QueryState<(EntityRef, &Sprite)>| -> Vec<_> {
                looks
                    .iter(world)
                    .filter(|(thing, _)| is(thing))
                    .map(|(_, sprite)| (sprite.image.clone(), sprite.color))
                    .collect()
            };
        let tile =
            |tile: &crate::client::theme::TintedSprite| (art.sprite(tile.sprite), *tile.color);
        let body = art.sprite(
            theme
                .tiles
                .as_ref()
                .map_or(crate::client::art::SpriteName::Straight, |tiles| tiles.body),
        );
        assert_eq!(
            drawn(|thing| thing.contains::<Wall>(), &mut looks),
            vec![tile(&theme.wall); 3],
            "{name}"
        );
        assert_eq!(
            drawn(|thing| thing.contains::<Food>(), &mut looks),
            [tile(&theme.food)],
            "{name}"
        );
        assert_eq!(
            drawn(|thing| thing.contains::<Bonus>(), &mut looks),
            [tile(&theme.bonus)],
            "{name}"
        );
        assert!(
            drawn(|thing| thing.contains::<Segment>(), &mut looks)
                .iter()
                .filter(|look| look.0 == body)
                .count()
                >= 1,
            "{name}"
        );
        assert_eq!(world.resource::<ClearColor>().0, *theme.palette.background);
        assert!(
            world
                .query::<&BackgroundColor>()
                .iter(world)
                .any(|color| color.0 == *theme.palette.card),
            "{name}"
        );
    }
}

#[test]
fn a_wall_spawned_in_mid_game_is_drawn_and_kills() {
    let mut player = Player::on_classic();
    let wall = player
        .keys(&[RIGHT])
        .world()
        .spawn((Wall, Cell::new(19, 5)))
        .id();
    let wall = player.frame(0).world().entity(wall);
    assert_eq!(
        wall.get::<Transform>().unwrap().translation.truncate(),
        Vec2::new(19.5, -5.5)
    );
    assert_ne!(wall.get::<Sprite>().unwrap().image, Handle::default());
    assert!(player.wait(500).shows("You hit a wall"));
}

#[test]
fn every_kind_of_thing_has_a_sprite_of_its_own_in_every_theme() {
    for theme in THEMES {
        let (mut player, mut sprites) = (Player::at_welcome(), std::collections::BTreeMap::new());
        player.world().resource_mut::<Settings>().theme = theme.to_owned();
        for names in ["stones keys shields poison", "crates"] {
            let world = player.play_out(twisted_arcade(names), 2).world();
            sprites.extend(
                world
                    .query::<(&Thing, &Sprite)>()
                    .iter(world)
                    .map(|(thing, sprite)| (thing.name(), (*thing, sprite.image.id()))),
            );
        }
        let art = player.world().resource::<Art>();
        let is_own = |(_, &(kind, ref image)): (&&str, &(Thing, AssetId<Image>))| {
            [SpriteName::Thing(kind), SpriteName::Glyph(kind)]
                .iter()
                .any(|&name| art.sprite(name).id() == *image)
        };
        assert!(
            sprites.len() == 7 && sprites.iter().all(is_own),
            "{theme}: {sprites:?}"
        );
    }
}
