//! One shader can draw every forecast from its instance alone.

use enemy_ai::{
    Forecast, ForecastKind, InstanceFlags, InstanceRequest, InstanceSubject, Random, Vec2,
};

use crate::{Scene, as_half_floats, transform_2d, with};

/// The shader of docs/drawing.md. `spot` runs from -1 to 1 over the rectangle.
fn shader_covers(spot: Vec2, [packed, _, aspect, shape]: [f32; 4]) -> bool {
    let (point, corner) = (spot / Vec2::new(aspect, 1.0), Vec2::new(1.0 / aspect, 1.0));
    let distance = match packed as u32 % 16 {
        5 => (point.length() - 1.0).max(point.y.abs().atan2(point.x) - shape),
        6 => (point.length() - 1.0).max(shape - point.length()),
        _ => {
            let beyond = point.abs() - corner + shape;
            beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - shape
        }
    };
    spot.abs().max_element() <= 1.0 && distance <= 0.0
}

/// The shape as the record's documentation gives it.
fn record_covers(forecast: &Forecast, point: Vec2) -> bool {
    let (offset, run) = (point - forecast.start, forecast.end - forecast.start);
    match forecast.kind {
        ForecastKind::CONE => {
            offset.length() <= forecast.radius && run.angle_to(offset).abs() <= forecast.half_angle
        }
        ForecastKind::RING => (forecast.inner_radius..=forecast.radius).contains(&offset.length()),
        _ => {
            let axis = run.normalize_or(Vec2::X);
            let along = offset.dot(axis).clamp(0.0, run.length());
            let across = offset.dot(axis.perp()).clamp(-forecast.half_width, forecast.half_width);
            offset.distance(axis * along + axis.perp() * across) <= forecast.radius + 1e-4
        }
    }
}

#[test]
fn a_shader_with_16_bit_data_draws_all_eight_kinds() {
    let request =
        InstanceRequest { subject: InstanceSubject::FORECASTS, ..with(InstanceFlags::CUSTOM) };
    let (mut scene, mut random) = (Scene::fight(330, 0.5), Random::new(4));
    let (mut inside, mut wrong) = ([0; 8], [0; 8]);
    for _ in 0..20 {
        scene.play(0.23);
        let drawn = scene.draw(&request);
        assert!(drawn.ids.iter().eq(scene.frame.forecasts.iter().map(|forecast| &forecast.id.0)));
        for (forecast, instance) in scene.frame.forecasts.iter().zip(&drawn.instances) {
            let custom = [8, 9, 10, 11].map(|index| as_half_floats(instance[index])[0]);
            let packed = custom[0] as u32;
            assert_eq!((packed % 16, packed / 16), (forecast.kind.0, forecast.flags.bits()));
            assert!((custom[1].min(1.0) - forecast.progress).abs() < 0.002);
            assert!(((custom[1] - 1.0).max(0.0) - forecast.active_progress).abs() < 0.002);
            for _ in 0..400 {
                let spot = Vec2::new(random.around_zero(1.2), random.around_zero(1.2));
                let covered =
                    record_covers(forecast, transform_2d(instance).transform_point2(spot * 0.5));
                inside[packed as usize % 16] += usize::from(covered);
                wrong[packed as usize % 16] += usize::from(covered != shader_covers(spot, custom));
            }
        }
    }
    for kind in 0..8 {
        assert!(inside[kind] > 200 && wrong[kind] * 200 < inside[kind], "{inside:?} {wrong:?}");
    }
}
