//! A file loads alike however it is written and saved.

use crate::*;

const TABLES: [&str; 4] = [
    "[types.\"носорог\"]\nextends = \"犀\"\nhp = 200\nspeed = 80\n",
    "[types.\"犀\"]\nextends = \"charger\"\nattacks = [\"κέρας\"]\nstunnable = false\n",
    "[attacks.\"κέρας\"]\nextends = \"fan\"\nspin = 0\n",
    "[tiers.\"巨大\"]\nhp = 3\n",
];

fn hash_after_a_fight(file: &str) -> u64 {
    let mut world = world_with(file);
    spawn(&mut world, "носорог_巨大", 200.0);
    assert!(play(&mut world, 4.5).iter().any(|frame| !frame.bullets.is_empty()));
    world.state_hash()
}

#[test]
fn every_spelling_gives_the_same_state() {
    let file = TABLES.concat();
    let expected = hash_after_a_fight(&file);
    assert_ne!(hash_after_a_fight(&file.replace("200", "201")), expected);
    for spelling in [
        format!("\u{feff}{file}"),
        format!("\u{feff}{}", file.replace('\n', "\r\n")),
        file.replace('\n', "  # note\n\n\t"),
        file.trim_end().to_string(),
        format!("{file}\0"),
        file.replace("200", "200.0"),
        file.replace("200", "2e2"),
        file.replace("200", "+2_00"),
        file.replace("200", "0xc8"),
        file.replace("spin = 0", "spin = -0.0"),
        file.replace('"', "'"),
        file.replace(" = ", "="),
        file.replace('犀', "\\u7280"),
        file.replace("hp = 200\nspeed = 80", "speed = 80\nhp = 200"),
        file.replace("[tiers.\"巨大\"]\nhp = 3", "[tiers]\n\"巨大\" = { hp = 3 }"),
    ] {
        assert_eq!(hash_after_a_fight(&spelling), expected, "{spelling}");
    }
}

#[test]
fn every_order_of_tables_gives_the_same_state() {
    let expected = hash_after_a_fight(&TABLES.concat());
    for order in 0..24 {
        let mut left = TABLES.to_vec();
        let file = [order / 6, order / 2 % 3, order % 2, 0].map(|at| left.remove(at)).concat();
        assert_eq!(hash_after_a_fight(&file), expected, "{file}");
    }
}
