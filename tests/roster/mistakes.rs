//! A bad file changes nothing, and its message says where and why.

use enemy_ai::ErrorKind;

use crate::*;

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, kind: ErrorKind, parts: &[&str]) {
    let error = refusal_of(|world| world.load_roster(file));
    assert_mentions(&error, parts);
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.message().len() < 400 && !error.message().contains(char::is_control), "{error}");
}

/// Puts two good lines first, so that the mistake is on line 3 or later.
#[track_caller]
fn assert_invalid(file: &str, parts: &[&str]) {
    for line_end in ["\n", "\r\n"] {
        let file = format!("\u{feff}[types.orb]\nhp = 1 # ü\n{file}").replace('\n', line_end);
        assert_refused(file, ErrorKind::Invalid, parts);
    }
}

#[test]
fn a_typo_gets_the_nearest_name() {
    for (file, place, nearest) in [
        ("sped = 3", "line 3: types.orb.sped", "speed"),
        ("HP = 3", "line 3: types.orb.HP", "hp"),
        ("blast-radius = 3", "line 3: types.orb.blast-radius", "blast_radius"),
        ("[types.x]\nextends = 'chrager'", "line 4: types.x.extends", "charger"),
        ("[types.x]\nextend = 'charger'", "line 4: types.x.extend", "extends"),
        ("[types.x]\nbehaviour = 'orb'", "line 4: types.x.behaviour", "behavior"),
        ("[types.x]\nbehavior = 'snipper'", "line 4: types.x.behavior", "sniper"),
        ("[types.x]\nextends = 'orb_rar'", "line 4: types.x.extends", "orb_rare"),
        ("[types.chargr]\nhp = 3", "line 3: types.chargr", "charger"),
        ("[attacks.lung]\nwindup = 3", "line 3: attacks.lung", "lunge"),
        ("attacks = ['fan', 'spirl']", "line 3: types.orb.attacks", "spiral"),
        ("tiers = ['epik']", "line 3: types.orb.tiers", "epic"),
        ("[attacks.x]\nkind = 'bean'", "line 4: attacks.x.kind", "beam"),
        ("[attacks.x]\nkind = 'fan'", "line 4: attacks.x.kind", "fan"),
        ("[tiers.x]\ndamgae = 2", "line 4: tiers.x.damgae", "damage"),
        ("[rules]\ncar_turnrate = 2", "line 4: rules.car_turnrate", "car_turn_rate"),
        ("[type.x]\nhp = 2", "line 3: type", "types"),
    ] {
        assert_invalid(file, &[place, "did you mean", &format!("{nearest:?}?")]);
    }
}

#[test]
fn a_bad_value_gets_its_cause() {
    for (line, cause) in [
        ("radius = 201", "from 0.25 to 200"),
        ("speed = -1", "from 0 to"),
        ("speed = nan", "NaN"),
        ("speed = inf", "from 0 to"),
        ("speed = 99999999999999999999", "too large"),
        ("speed = '80'", "without quotes"),
        ("speed = true", "must be a number"),
        ("speed = 2020-01-01", "datetime"),
        ("windup = 0", "from 0.05"),
        ("stunnable = 'no'", "true or false"),
        ("stunnable = 0.5", "whole number"),
        ("tags = [1]", "names in quotes"),
        ("death_cue = 3", "name in quotes"),
        ("death_cue = ''", "1 to 128 bytes"),
        ("death_cue = \"a\\u0000b\"", "control character"),
        ("bullet_speed = 3", "burst or snipe"),
    ] {
        let key = line.split(' ').next().unwrap();
        assert_invalid(line, &[&format!("line 3: types.orb.{key} "), cause]);
    }
}

#[test]
fn a_table_of_the_wrong_shape_gets_its_cause() {
    assert_invalid("[types.x]\nhp = 3", &["line 3: types.x", "extends or behavior"]);
    assert_invalid("[attacks.x]\nkind = 'cone'\nextends = 'fan'", &["line 4", "together"]);
    assert_invalid("[[types.x]]\nhp = 3", &["line 3: types.x", "must be a table"]);
    assert_invalid("[types.orb.attack]\ndamage = 3", &["line 3: types.orb.attack", "table"]);
    assert_invalid("[types.chaser]\nwindup = 3", &["line 4: types.chaser.windup", "attacks"]);
}

#[test]
fn broken_toml_is_quoted() {
    assert_invalid("speed = 1,5", &["line 3", "speed = 1,5"]);
    assert_invalid("hp = 2", &["line 3", "duplicate"]);
    assert_invalid("[types.x]\nextends = charger", &["line 4", "quoted"]);
    assert_invalid("[types.x]\nextends = “charger”", &["line 4", "straight quotes"]);
    assert_invalid("[types.носорог]", &["line 3", "straight quotes"]);
    assert_refused(b"\n\n# caf\xe9", ErrorKind::Invalid, &["line 3", "UTF-8"]);
    assert_refused(b"\xff\xfe[\0r\0", ErrorKind::Invalid, &["line 1", "UTF-8"]);
}

#[test]
fn a_hostile_key_cannot_spoil_the_message() {
    assert_invalid("\"a\\u0000b\" = 1", &["line 3", "control character"]);
    assert_invalid("[\"a\\nb\"]", &["line 3", "control character"]);
    assert_invalid(&format!("{} = 1", "k".repeat(100_000)), &["line 3", "128 bytes"]);
    assert_invalid(&format!("tags = {}", "[".repeat(100_000)), &["line 3"]);
}

#[test]
fn breaking_a_table_that_is_not_in_the_file_says_so() {
    assert_invalid("attacks = ['beam']", &["types.wisp.blast_radius", "loaded earlier"]);
}

#[test]
fn cycles_are_refused() {
    assert_invalid("[types.a]\nextends = 'a'", &["line 4", "cycle: a -> a"]);
    assert_invalid("[types.a]\nextends = 'b'\n[types.b]\nextends = 'a'", &["a -> b -> a"]);
    assert_invalid("[types.a]\nextends = 'a_rare'", &["line 4", "a -> a_rare -> a"]);
    assert_invalid("[types.charger]\nextends = 'rhino'", &["line 4", "cycle"]);
    assert_invalid("[attacks.burst]\nextends = 'turret_burst'", &["line 4", "cycle"]);
}

#[test]
fn a_chain_has_the_same_limit_however_its_tables_are_named() {
    for (section, root) in [("types", "behavior = 'orb'"), ("attacks", "kind = 'cone'")] {
        for name in [|link: u32| 10_000 + link, |link: u32| 90_000 - link] {
            let chain = |length: u32| {
                let link = |at| format!("{section}.t{}.extends = 't{}'\n", name(at), name(at - 1));
                (1..length).map(link).collect::<String>()
                    + &format!("{section}.t{}.{root}", name(0))
            };
            world_with(chain(32));
            for length in [33, 10_000] {
                assert_refused(chain(length), ErrorKind::Invalid, &["line", "chain of over 32"]);
            }
        }
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let many = |count: u32, line: fn(u32) -> String| (0..count).map(line).collect::<String>();
    world_with("#".repeat(1 << 20));
    assert_refused("#".repeat((1 << 20) + 1), ErrorKind::Limit, &["1048576"]);
    assert_refused(many(28, |n| format!("[tiers.t{n}]\n")), ErrorKind::Limit, &["32"]);
    // Each makes six types, and there are 108 already.
    let orbs = |count| many(count, |n| format!("types.t{n}.extends = 'orb'\n"));
    assert_eq!(world_with(orbs(2712)).types().len(), 16_380);
    assert_refused(orbs(2713), ErrorKind::Limit, &["16384"]);
    assert_invalid(&format!("tags = [{}]", "'a',".repeat(33)), &["line 3", "32 tags"]);
    assert_invalid(&format!("attacks = [{}]", "'fan',".repeat(100)), &["line 3", "attacks"]);
}
