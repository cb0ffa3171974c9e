//! Tiers: tougher versions of a type, made by multiplying its numbers.

use super::draft::Draft;
use super::sheet::Sheet;
use crate::combat::kinds::AttackKind;
use crate::parameters;

parameters! {
    #[allow(dead_code, reason = "rosters read only its table")]
    pub struct Factors {
        /// Factor on HP.
        hp: Factor(0.0, 1e6) = 1.0,
        /// Factor on XP.
        xp: Factor(0.0, 1e6) = 1.0,
        /// Factor on speed.
        speed: Factor = 1.0,
        /// Factor on the body's radius.
        radius: Factor = 1.0,
        /// Factor on all damage but a lunge's.
        damage: Factor(0.0, 1e6) = 1.0,
        /// Factor on a pounce's blast radius.
        pounce_radius: Factor = 1.0,
        /// Factor on a pounce's cooldown.
        pounce_cooldown: Factor = 1.0,
        /// Factor on a shell's blast radius and a zone's radius.
        area: Factor = 1.0,
        /// Factor on a zone's active time.
        zone_time: Factor = 1.0,
        /// Factor on a snipe's windup.
        aim_time: Factor = 1.0,
        /// Factor on the shots of a hitscan attack.
        hitscan_shots: Factor = 1.0,
    }
}

/// The factor that scales a parameter of a type, or of one of its attacks.
fn factor_for(attack: Option<AttackKind>, parameter: &str) -> Option<&str> {
    use AttackKind::{Hitscan, Lunge, Pounce, Shell, Snipe, Zone};
    Some(match (attack, parameter) {
        (None, "hp" | "xp" | "speed" | "radius") => parameter,
        (Some(Lunge), "damage") => return None,
        (None, "contact_damage") | (Some(_), "damage") => "damage",
        (Some(Pounce), "blast_radius") => "pounce_radius",
        (Some(Pounce), "cooldown") => "pounce_cooldown",
        (Some(Shell), "blast_radius") | (Some(Zone), "zone_radius") => "area",
        (Some(Zone), "active_time") => "zone_time",
        (Some(Snipe), "windup") => "aim_time",
        (Some(Hitscan), "shots") => "hitscan_shots",
        _ => return None,
    })
}

/// Scales a type by a tier's `factors`. All but times are rounded to whole numbers, halves up.
pub fn scale(draft: &mut Draft, factors: &Sheet) {
    let attacks = draft.attacks.iter_mut().flat_map(|attack| {
        [(Some(attack.kind), &mut attack.common), (Some(attack.kind), &mut attack.own)]
    });
    for (attack, sheet) in attacks.chain([(None, &mut draft.stats)]) {
        for (parameter, value) in sheet.iter_mut() {
            let Some(name) = factor_for(attack, &parameter.name) else { continue };
            let scaled = *value * factors.value(name).expect("every factor is declared");
            let rounded = if parameter.unit == crate::Unit::Seconds {
                scaled
            } else {
                libm::floor(scaled + 0.5)
            };
            *value = rounded.clamp(parameter.range.0, parameter.range.1);
        }
    }
}
