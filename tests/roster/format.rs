//! What each key of a roster file does.

use enemy_ai::{Capabilities, EnemyFlags, ForecastKind, HitKind, Label};

use crate::*;

fn words(labels: &[Label]) -> Vec<&str> {
    labels.iter().map(|label| &**label).collect()
}

#[test]
fn the_rhino_is_a_charger_with_its_own_body() {
    let mut world = world_with(RHINO);
    spawn(&mut world, "rhino", 200.0);
    let frames = play(&mut world, 4.0);
    let (body, bar) = (frames[0].enemies[0], frames[0].forecasts[0]);
    assert_eq!((body.hp, body.radius), (200.0, 20.0));
    assert_eq!((bar.kind, bar.radius), (ForecastKind::CHARGER_BAR, 20.0));
    assert!((bar.time_left - 3.2).abs() < 1e-3);

    let struck = frames.iter().find(|frame| !frame.hits.is_empty()).unwrap();
    assert_eq!((struck.hits[0].kind, struck.hits[0].damage), (HitKind::LUNGE, 50.0));
    assert!((struck.enemies[0].velocity.length() - 80.0 * 6.3).abs() < 1.0);
    assert_values(&world, &[("charger.hp", 44.0), ("rhino.xp", 12.0)]);
}

#[test]
fn the_nearest_ancestor_that_sets_a_key_wins() {
    let world = world_with(
        r#"
        types.calf = { extends = "rhino", hp = 30 }
        types.rhino = { extends = "brute", hp = 200, windup = 2, orbit = 90 }
        types.elder = { extends = "charger_rare", xp = 1 }
        "#,
    );
    assert_values(&world, &[("calf.hp", 30.0), ("calf.windup", 2.0), ("calf.orbit", 90.0)]);
    assert_values(&world, &[("calf.speed", 60.0), ("calf.length", 300.0), ("brute.windup", 3.2)]);
    // 44 * 6.93 = 304.92
    assert_values(&world, &[("elder.hp", 305.0), ("elder.xp", 1.0)]);
}

#[test]
fn another_behavior_keeps_the_body_and_brings_its_own_attack() {
    let world = world_with(r#"types.cannon = { extends = "brute", behavior = "bomber" }"#);
    assert_eq!(type_of(&world, "cannon").behavior, world.find_behavior("mortar").unwrap());
    assert_eq!(words(&type_of(&world, "cannon").attack_names), ["shell"]);
    assert_values(&world, &[("cannon.hp", 100.0), ("cannon.orbit", 100.0)]);
}

#[test]
fn a_built_in_table_changes_only_in_the_keys_that_the_file_has() {
    let world = world_with("types.charger.xp = 99\nattacks.lunge.windup = 2\ntiers.rare.hp = 10");
    assert_values(&world, &[("charger.xp", 99.0), ("charger.hp", 44.0), ("brute.xp", 25.0)]);
    assert_values(&world, &[("brute.windup", 2.0), ("brute.damage", 50.0)]);
    assert_values(&world, &[("charger_rare.hp", 440.0), ("charger_rare.xp", 99.0 * 12.0)]);
}

#[test]
fn tags_and_death_cues_are_inherited_until_replaced() {
    let world = world_with(
        r#"
        types.king = { extends = "sniper", tags = ["boss", "undead"], death_cue = "gong" }
        types.heir = { extends = "king" }
        types.serf = { extends = "king", tags = [] }
        types.bull = { extends = "charger", tags = "beast" }
        "#,
    );
    for name in ["king", "heir", "king_epic"] {
        assert_eq!(words(&type_of(&world, name).tags), ["boss", "undead"]);
        assert_eq!(&*type_of(&world, name).death_cue, "gong");
    }
    assert!(type_of(&world, "serf").tags.is_empty());
    assert_eq!(words(&type_of(&world, "bull").tags), ["beast", "melee"]);
    assert_eq!(&*type_of(&world, "bull").death_cue, "enemy_kill_charger");
}

#[test]
fn tiers_multiply_and_round_halves_up() {
    let world = world_with(
        r#"
        tiers.giant = { hp = 2.5, radius = 3, damage = 2 }
        types.imp = { behavior = "orb", hp = 5, radius = 70, tiers = ["giant", "rare"] }
        types.imp_rare = { xp = 7 }
        types.lone = { extends = "imp", tiers = false }
        "#,
    );
    assert_values(&world, &[("imp_giant.hp", 13.0), ("imp_giant.damage", 20.0)]);
    assert_values(&world, &[("imp_giant.radius", 200.0), ("charger_giant.damage", 50.0)]);
    assert_values(&world, &[("imp_rare.hp", 35.0), ("imp_rare.xp", 7.0)]);
    assert_eq!(&*type_of(&world, "imp_giant").tier, "giant");
    for name in ["imp_epic", "lone_rare", "imp_giant_rare"] {
        assert!(world.find_type(name).is_err(), "{name}");
    }
}

#[test]
fn each_capability_key_switches_its_own_flag() {
    for (name, flag) in Capabilities::DEFAULT.iter_names() {
        let key = name.to_lowercase();
        let world = world_with(format!("types.odd = {{ extends = 'shooter', {key} = false }}"));
        assert_eq!(type_of(&world, "odd").capabilities, Capabilities::DEFAULT - flag, "{key}");
    }
}

#[test]
fn a_type_that_is_not_stunnable_ignores_stuns() {
    let mut world = world_with("types.stoic = { extends = 'chaser', stunnable = false }");
    for (name, is_stunned) in [("stoic", false), ("chaser", true)] {
        let id = spawn(&mut world, name, 300.0);
        world.stun_enemy(id, 1.0).unwrap();
        assert_eq!(world.enemy(id).unwrap().flags.contains(EnemyFlags::STUNNED), is_stunned);
    }
}

#[test]
fn the_heavier_of_two_bodies_gives_way_less() {
    let mut world = world_with(
        "types.light = { behavior = 'chaser', speed = 0 }
         types.heavy = { extends = 'light', mass = 20 }",
    );
    let (light, heavy) = (spawn(&mut world, "light", 300.0), spawn(&mut world, "heavy", 306.0));
    play(&mut world, 1.0);
    let moved = |id, from: f32| world.enemy(id).unwrap().position.distance(Vec2::X * from);
    assert!(moved(light, 300.0) > 5.0 && moved(heavy, 306.0) < 0.2 * moved(light, 300.0));
}

#[test]
fn an_attack_table_makes_a_weapon() {
    let mut world = world_with(
        "[attacks.trident]
         extends = 'fan'
         arms = 3
         damage = 7
         windup = 0.5
         first_cooldown_min = 0
         first_cooldown_max = 0

         [types.triton]
         behavior = 'stationary'
         attacks = ['trident']",
    );
    spawn(&mut world, "triton", 150.0);
    let frames = play(&mut world, 3.0);
    assert_eq!((frames[0].forecasts.len(), frames[0].forecasts[0].time_left), (3, 0.5));
    assert_eq!(frames.iter().map(|frame| frame.bullets.len()).max(), Some(3));
    let damage = frames.iter().flat_map(|frame| &frame.hits).map(|hit| hit.damage);
    assert_eq!(damage.collect::<Vec<_>>(), [7.0]);
}

#[test]
fn an_attack_key_in_a_type_retunes_its_attacks_and_no_one_elses() {
    let mut world = world_with(
        "types.ogre = { behavior = 'chaser', attacks = ['cone', 'beam'], windup = 2.5 }",
    );
    assert_values(&world, &[("attacks.cone.windup", 1.0), ("attacks.beam.windup", 1.4)]);
    spawn(&mut world, "ogre", 90.0);
    let frames = play(&mut world, 60.0);
    for kind in [ForecastKind::CONE, ForecastKind::BEAM] {
        let mut shown = frames.iter().flat_map(|frame| &frame.forecasts);
        let warning = shown.find(|forecast| forecast.kind == kind).unwrap().time_left;
        assert!((warning - 2.5).abs() < 1e-3, "{kind:?} warns for {warning}");
    }
}

#[test]
fn every_behavior_uses_the_attacks_that_its_type_lists() {
    for (_, profile) in new_world().behaviors() {
        let name = &profile.name;
        let mut world = world_with(format!(
            "types.odd = {{ behavior = '{name}', speed = 1, attacks = 'fan' }}"
        ));
        spawn(&mut world, "odd", 150.0);
        assert!(play(&mut world, 5.0).iter().any(|frame| !frame.bullets.is_empty()), "{name}");
    }
}
