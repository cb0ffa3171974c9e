//! Loading a file into a running world.

use crate::*;

#[test]
fn ids_stay_whatever_later_files_add_or_leave_out() {
    let ids = |world: &World| -> Vec<_> {
        world.types().map(|(id, kind)| (id, kind.name.to_string())).collect()
    };
    let mut world = new_world();
    for file in [
        RHINO,
        "types.aardvark.extends = 'rhino'\ntiers.awful.hp = 2",
        "types.rhino = { behavior = 'sniper', tiers = false }",
        STARTER,
        "",
    ] {
        let before = ids(&world);
        world.load_roster(file).unwrap();
        assert_eq!(ids(&world)[..before.len()], before);
        before.iter().for_each(|(id, name)| assert_eq!(world.find_type(name), Ok(*id)));
    }
}

#[test]
fn living_enemies_take_the_new_numbers_and_keep_their_share_of_hp() {
    let mut world = world_with(RHINO);
    let id = spawn(&mut world, "rhino", 2000.0);
    world.damage_enemy(id, 50.0).unwrap();
    play(&mut world, 1.0);
    assert!((world.enemy(id).unwrap().velocity.length() - 80.0).abs() < 0.5);

    world
        .load_roster("types.rhino = { extends = 'charger', hp = 40, speed = 30, radius = 150 }")
        .unwrap();
    let rhino = play(&mut world, 1.0).pop().unwrap().enemies[0];
    assert_eq!((rhino.id, rhino.hp, rhino.max_hp, rhino.radius), (id, 30.0, 40.0, 150.0));
    assert!((rhino.velocity.length() - 30.0).abs() < 0.5);
}

#[test]
fn a_line_that_is_deleted_is_undone_and_a_table_that_is_deleted_stays() {
    let mut world = world_with(format!("{RHINO}[types.orb]\nhp = 1\n[rules]\ncar_turn_rate = 9"));
    world.set_parameter("orb.xp", 2.0).unwrap();
    world.load_roster("[types.orb]\n[rules]").unwrap();
    assert_values(&world, &[("orb.hp", 19.0), ("orb.xp", 15.0), ("rules.car_turn_rate", 3.0)]);
    assert_values(&world, &[("rhino.hp", 200.0)]);
}

#[test]
fn loading_the_same_file_on_every_tick_changes_no_frame() {
    let fight = |reloads: bool| -> Vec<Frame> {
        let mut world = world_with(STARTER);
        for (name, distance) in [("reaper", 90.0), ("spitfire", 200.0), ("warden", -250.0)] {
            spawn(&mut world, name, distance);
        }
        let tick = |_| {
            if reloads {
                world.load_roster(STARTER).unwrap();
            }
            play(&mut world, 1.0 / 60.0)
        };
        (0..240).flat_map(tick).collect()
    };
    let frames = fight(false);
    assert!(frames.iter().any(|frame| !frame.hits.is_empty()));
    assert!(frames == fight(true));
}

#[test]
fn every_kind_of_attack_finishes_as_it_was_announced() {
    let attacks = "pounce lunge burst shell hitscan zone snipe cone shockwave beam spiral barrage";
    for attack in attacks.split(' ') {
        let file = |keys: &str| {
            format!(
                "types.foe = {{ behavior = 'stationary', speed = 100, attacks = '{attack}' }}
                 attacks.{attack} = {{ first_cooldown_min = 0, first_cooldown_max = 0, {keys} }}"
            )
        };
        let fight = |change: &str| {
            let mut world = world_with(file("cooldown = 600"));
            spawn(&mut world, "foe", 70.0);
            assert!(!play(&mut world, 0.2).pop().unwrap().forecasts.is_empty(), "{attack}");
            world.load_roster(change).unwrap();
            let frames = play(&mut world, 9.0).into_iter();
            frames.map(|frame| (frame.forecasts, frame.bullets, frame.hits)).collect::<Vec<_>>()
        };
        let announced = fight("");
        assert!(announced.iter().any(|(.., hits)| !hits.is_empty()), "{attack} never hits");
        let sooner = file("cooldown = 600, windup = 0.05, damage = 999, range = 1");
        let disarmed = "types.foe = { behavior = 'stationary', speed = 100, attacks = [] }";
        assert!(fight(&sooner) == announced, "{attack} was retuned under way");
        assert!(fight(disarmed) == announced, "{attack} was dropped under way");
    }
}

#[test]
fn the_next_attack_has_the_new_numbers() {
    let mut world = world_with(format!("{RHINO}cooldown = 0.5"));
    spawn(&mut world, "rhino", 200.0);
    play(&mut world, 1.0);
    world.load_roster(format!("{RHINO}windup = 0.5\ndamage = 7")).unwrap();
    let frames = play(&mut world, 8.0);
    let damage = frames.iter().flat_map(|frame| &frame.hits).map(|hit| hit.damage);
    assert_eq!(damage.collect::<Vec<_>>(), [50.0, 7.0]);
}
