//! Lists and areas of damage, and what a weapon does besides.

use crate::brute::*;
use crate::support::*;

/// Checks victims of `damage` against the last frame, and the next frame and its events against them.
fn check_aftermath(
    horde: &mut Horde,
    victims: &[Victim],
    credit: u64,
    damage: impl Fn(&Victim) -> f32,
) {
    let (fight, mut events) = (&mut horde.fight, Vec::new());
    let mut enemies = fight.frame.enemies.clone();
    for victim in victims {
        let enemy = enemies.iter_mut().find(|enemy| enemy.id == victim.id).unwrap();
        assert!(enemy.hp > 0.0, "the dead are not struck again");
        enemy.hp -= damage(victim);
        let (died, xp) = (enemy.hp <= 0.0, fight.world.enemy_type(enemy.type_id).unwrap().stats.xp);
        let expected = Victim {
            user_data: enemy.user_data,
            type_id: enemy.type_id,
            position: enemy.position,
            credit,
            damage: damage(victim),
            overkill: (-enemy.hp).max(0.0),
            xp: if died { xp } else { 0.0 },
            flags: if died { VictimFlags::DIED } else { VictimFlags::empty() },
            ..*victim
        };
        assert_eq!(*victim, expected);
        events.push((EventKind::DAMAGED, victim.id, credit, victim.damage));
        events.extend(died.then_some((EventKind::DIED, victim.id, credit, xp)));
    }
    fight.update(0.0);
    let told = fight.frame.events.iter().map(|e| (e.kind, e.enemy, e.credit, e.value));
    assert_eq!(told.collect::<Vec<_>>(), events);
    let living = |enemies: &[Enemy]| -> std::collections::BTreeMap<_, _> {
        enemies.iter().filter(|enemy| enemy.hp > 0.0).map(|enemy| (enemy.id, enemy.hp)).collect()
    };
    assert_eq!(living(&fight.frame.enemies), living(&enemies));
}

#[test]
fn an_area_hurts_just_those_that_it_overlaps() {
    for mut horde in Horde::each() {
        for round in 0..150 {
            horde.churn();
            let (shape, credit) = (horde.shape(), u64::MAX - round);
            let weapon =
                Weapon { damage: horde.random.between(1.0, 15.0), credit, ..Weapon::default() };
            let filter = Filter { without_tags: 1, ..Filter::default() };
            let victims =
                listed(|out| horde.fight.world.damage_area(&shape, &filter, &weapon, out));
            let selected =
                horde.fight.frame.enemies.iter().filter(is_targetable).filter(|e| e.tags & 1 == 0);
            horde.same_set(&shape, selected.map(circle_of), victims.iter().map(|victim| victim.id));
            check_aftermath(&mut horde, &victims, credit, |_| weapon.damage);
        }
        assert!(
            horde.fight.events_of(EventKind::DIED).iter().filter(|e| e.credit != 0).count() > 100
        );
    }
}

#[test]
fn a_list_hurts_each_by_its_own_amount_and_passes_the_dead_by() {
    for mut horde in Horde::each() {
        horde.churn();
        let mut entry = |_| {
            let index = horde.below(100);
            let (enemy, amount) =
                (horde.fight.frame.enemies[index].id, horde.random.between(0.0, 12.0));
            Damage { enemy, amount, ..Damage::default() }
        };
        let list: Vec<Damage> = (0..300).map(&mut entry).collect();
        let weapon = Weapon { damage: 1.0, credit: 9, ..Weapon::default() };
        let victims = listed(|out| horde.fight.world.damage(&list, &weapon, out));
        assert!((100..300).contains(&victims.len()));
        assert!(victims.iter().all(|victim| list[victim.index as usize].enemy == victim.id));
        check_aftermath(&mut horde, &victims, 9, |victim| 1.0 + list[victim.index as usize].amount);
        for (index, entry) in list.iter().enumerate() {
            let struck = victims.iter().any(|victim| victim.index as usize == index);
            assert!(struck || horde.fight.world.enemy(entry.enemy).is_err());
        }
    }
}

fn strike_all(fight: &mut Fight, weapon: Weapon) -> Vec<Victim> {
    listed(|out| fight.world.damage_area(&Shape::everywhere(), &Filter::default(), &weapon, out))
}

#[test]
fn a_short_buffer_changes_only_what_is_reported() {
    let [(whole, all), (short, few)] = [4096, 3].map(|room| {
        let mut horde = Horde::each().next().unwrap();
        horde.churn();
        let weapon = Weapon { damage: 8.0, crit_chance: 0.3, knockback: 50.0, ..Weapon::default() };
        let (world, mut victims) = (&mut horde.fight.world, vec![Victim::default(); room]);
        let count =
            world.damage_area(&Shape::everywhere(), &Filter::default(), &weapon, &mut victims);
        ((count, world.state_hash()), victims)
    });
    assert_eq!((whole, &all[..3]), (short, &few[..]));
}

#[test]
fn knockback_goes_outward_or_along_or_as_listed() {
    let weapon = Weapon { knockback: 80.0, ..Weapon::default() };
    let (at, across) = (away(100.0), [spot(95.0, -50.0), spot(95.0, 50.0)]);
    for (shape, direction) in [
        (Shape::circle(HOME, 120.0), OUTWARD),
        (Shape::cone(away(200.0), HOME, 0.5), INWARD),
        (Shape::oriented_box(across[0], across[1], 4.0), OUTWARD.perp()),
        (Shape::sweep(across[1], across[0], 4.0), -OUTWARD.perp()),
    ] {
        let mut fight = Fight::new();
        let id = dummy(&mut fight, at);
        fight.world.damage_area(&shape, &Filter::default(), &weapon, &mut []).unwrap();
        near(fight.enemy(id).velocity, direction * 80.0, 0.01);
        let entry = Damage { enemy: id, knockback: Vec2::new(3.0, -4.0), ..Damage::default() };
        fight.world.damage(&[entry], &Weapon::default(), &mut []).unwrap();
        near(fight.enemy(id).velocity, direction * 80.0 + entry.knockback, 0.01);
    }
}

#[test]
fn a_key_hits_once_per_interval_at_any_frame_rate() {
    for (rate, frames_per_second) in [(60, 60), (60, 240), (30, 144), (144, 60)] {
        let mut fight = Fight::at(rate);
        let id = dummy(&mut fight, away(100.0));
        let mut hits = [0; 3];
        for _ in 0..frames_per_second * 19 / 4 {
            fight.update(1.0 / frames_per_second as f32);
            for (key, rehit_interval) in [(1, 0.5), (2, 0.0), (0, 9.0)] {
                let weapon = Weapon { damage: 0.5, key, rehit_interval, ..Weapon::default() };
                hits[key as usize] += strike_all(&mut fight, weapon).len();
            }
        }
        assert_eq!(hits, [frames_per_second * 19 / 4, 10, 5]);
        assert_eq!(fight.enemy(id).hp, 1000.0 - 0.5 * hits.iter().sum::<usize>() as f32);
    }
}

#[test]
fn a_mark_is_found_until_it_ends_and_does_not_pass_to_a_new_enemy() {
    let mut fight = Fight::new();
    let [marked, gone] = [100.0, 200.0].map(|out| dummy(&mut fight, away(out)));
    strike_all(&mut fight, Weapon { mark: 7, mark_time: 2.0, ..Weapon::default() });
    strike_all(&mut fight, Weapon { mark: 7, mark_time: 0.5, ..Weapon::default() });
    fight.world.despawn(&[gone]).unwrap();
    fight.tick();
    let fresh = dummy(&mut fight, away(200.0));
    let with = |fight: &Fight, with_mark, without_mark| {
        let filter = Filter { with_mark, without_mark, ..Filter::default() };
        listed(|out| fight.world.query_ids(&Shape::everywhere(), &filter, out))
    };
    assert_eq!(
        [(7, 0), (0, 7), (8, 0)].map(|(a, b)| with(&fight, a, b)),
        [vec![marked], vec![fresh], vec![]]
    );
    let lasted = fight.until(|fight| with(fight, 7, 0).is_empty());
    fight.about(lasted + fight.dt(), 2.0);
}

#[test]
fn crits_come_at_their_chance_and_multiply() {
    let mut fight = Fight::new();
    dummy(&mut fight, away(100.0));
    for (crit_multiplier, factor) in [(0.0, 2.0), (3.0, 3.0)] {
        let weapon =
            Weapon { damage: 0.125, crit_chance: 0.25, crit_multiplier, ..Weapon::default() };
        let victims: Vec<_> = (0..2000).map(|_| only(&strike_all(&mut fight, weapon))).collect();
        let (crits, plain): (Vec<Victim>, _) =
            victims.iter().partition(|v| v.flags == VictimFlags::CRITICAL);
        near(crits.len() as f32, 500.0, 70.0);
        assert!(
            crits.iter().all(|v| v.damage == 0.125 * factor)
                && plain.iter().all(|v| v.damage == 0.125)
        );
    }
}

#[test]
fn a_weapon_stuns_and_slows_for_its_times() {
    let mut fight = Fight::new();
    let id = fight.spawn("chaser", away(900.0));
    strike_all(
        &mut fight,
        Weapon { stun_time: 0.5, slow_factor: 0.25, slow_time: 2.0, ..Weapon::default() },
    );
    let stunned = fight.until(|fight| !fight.is(id, EnemyFlags::STUNNED));
    fight.about(stunned, 0.5);
    fight.run(1.0);
    near(fight.enemy(id).velocity, INWARD * 17.5, 0.1);
    let rest = fight.until(|fight| !fight.is(id, EnemyFlags::SLOWED));
    fight.about(stunned + 1.0 + rest, 2.0);
}

#[test]
fn the_largest_damage_stays_finite() {
    let mut fight = Fight::new();
    let enemy = dummy(&mut fight, away(100.0));
    let weapon = Weapon {
        damage: f32::MAX,
        crit_chance: 1.0,
        crit_multiplier: f32::MAX,
        ..Weapon::default()
    };
    let entry = Damage { enemy, amount: f32::MAX, ..Damage::default() };
    let victim = only(&listed(|out| fight.world.damage(&[entry], &weapon, out)));
    assert!(victim.damage.is_finite() && victim.overkill.is_finite());
}
