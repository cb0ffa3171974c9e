// A ring of chargers attacks a ship that has a damaging aura.
using System;
using EnemyAi;

using var world = new AiWorld();
world.SpawnRing(new AiSpawn { Type = world.FindType("charger") }, 4, 200, 300);

const float dt = 1f / 60;
var ship = new AiShip { Radius = 12 };
float damage = 0, xp = 0;
for (int n = 0; n < 8 * 60; n++)
{
    world.Update(dt, ship);
    AiFrame frame = world.Frame;

    // Draw frame.Enemies, frame.Forecasts and frame.Bullets here.
    foreach (ref readonly AiForecast forecast in frame.Forecasts)
        if (n % 60 == 0) Console.WriteLine($"warning: an attack comes in {forecast.TimeLeft:0.0} s");

    foreach (ref readonly AiHit hit in frame.Hits) damage += hit.Damage;
    foreach (ref readonly AiEvent happened in frame.Events)
        if (happened.Kind == AiEventKind.Died) xp += happened.Value;

    var aura = new AiShape { Kind = AiShapeKind.Circle, Start = ship.Position, Radius = 80 };
    world.DamageArea(aura, new AiWeapon { Damage = 60 * dt });
}
Console.WriteLine($"{damage:0} HP lost, {xp:0} XP won");
