// Each order through the EnemyAi package.
using System;
using EnemyAi;

internal static partial class Host
{
    private static readonly AiFound[] Found = new AiFound[Results];
    private static readonly AiEnemyId[] FoundIds = new AiEnemyId[Results];
    private static readonly AiVictim[] Victims = new AiVictim[Results];
    private static readonly AiBullet[] Bullets = new AiBullet[Results];
    private static readonly AiThreat[] Threats = new AiThreat[16];
    private static readonly AiDebugLine[] Lines = new AiDebugLine[16 * Results];
    private static readonly AiInstanceGroup[] Groups = new AiInstanceGroup[64];
    private static readonly float[] Floats = new float[1 << 21];

    private static AiWorld world = new(), other = new();
    private static byte[] snapshot = Array.Empty<byte>();
    private static int snapshotSize;

    private static void Count<T>(AiMatches<T> matches) => sum += (ulong)matches.Total;

    private static void Renew(ref AiWorld old)
    {
        old.Dispose();
        old = new AiWorld();
    }

    private static void Steer(AiContext context)
    {
        int index = 0;
        foreach (ref readonly AiAgent agent in context.Agents)
        {
            AiVec2 goal = new(agent.ShipPosition.X + 100 * agent.WayRound, agent.ShipPosition.Y);
            context.Steer(index++, new AiSteering { Kind = AiSteerKind.Seek, Goal = AiGoalKind.Point, Strength = 1, Vector = goal });
        }
    }

    private static void Herd()
    {
        world.RegisterBehavior(new AiBehavior("swerver") { SmartRange = 1e5f, Movement = Steer });
        world.LoadRoster("[types.sheep]\nbehavior = 'swerver'");
        AiFrame frame = world.Frame;
        world.Clear();
        foreach (ref readonly AiEnemy enemy in frame.Enemies) world.Spawn("sheep", enemy.Position);
        world.Update(Dt, ship);
    }

    private static void ReadFrame()
    {
        AiFrame frame = world.Frame;
        uint seen = 0;
        foreach (ref readonly AiEnemy enemy in frame.Enemies) seen += enemy.Position.X > 0 ? 1u : 0;
        foreach (ref readonly AiForecast forecast in frame.Forecasts) seen += forecast.Start.X > 0 ? 1u : 0;
        foreach (ref readonly AiBullet bullet in frame.Bullets) seen += bullet.Position.X > 0 ? 1u : 0;
        sum += seen;
    }

    private static void Shoot() => Count(world.SweepProjectiles(Shots, results: Victims));

    private static void Burn(in AiShape area) => Count(world.DamageArea(area, Aura, results: Victims));

    private static void Draw(AiInstanceSubject subject, AiInstanceFlags more)
    {
        if (subject == AiInstanceSubject.Enemies) more |= AiInstanceFlags.Upright;
        AiInstanceRequest request = new() { Subject = subject, Flags = AiInstanceFlags.Color | AiInstanceFlags.Custom | more };
        sum += world.WriteInstances(request, Floats, groups: Groups).Written;
    }

    private static void PlayFrame()
    {
        world.Update(Dt, ship);
        Shoot();
        foreach (AiShape aura in Auras) Burn(aura);
        Draw(AiInstanceSubject.Enemies, AiInstanceFlags.YSort);
        foreach (ref readonly AiEvent happened in world.Frame.Events) sum += (ulong)happened.Kind;
    }

    private static void SpawnRing()
    {
        int spawned = world.SpawnRing(Spawns[0], Batch, 400, 500, FoundIds);
        sum += (ulong)spawned;
        world.Despawn(FoundIds.AsSpan(0, spawned));
    }

    private static Action Order(string name) => name switch
    {
        "open" => () => { Renew(ref world); Renew(ref other); world.LoadSnapshot(scene); },
        "herd" => Herd,
        "bare" => () => world.Update(Dt, ship),
        "update" => () => { world.Update(Dt, ship); ReadFrame(); },
        "frame" => PlayFrame,
        "get" => () => sum += (ulong)world.GetEnemy(target).Type,
        "query" => () => Count(world.Query(Shape(), Found)),
        "ids" => () => Count(world.QueryIds(Shape(), FoundIds)),
        "nearest" => () => Count(world.QueryNearest(at, 0, Found.AsSpan(0, 4))),
        "threats" => () => Count(world.QueryThreats(new() { Position = ship.Position, Radius = 12, Horizon = 1 }, Threats)),
        "raycast" => () => sum += world.Raycast(at, new(at.X + 480, at.Y + 360)).Blocked,
        "bullets" => () => Count(world.QueryBullets(Shape(), Bullets)),
        "clear" => () => Count(world.ClearBullets(Shape())),
        "reflect" => () => Count(world.ReflectBullets(Shape())),
        "damage" => () => Count(world.Damage(Damages, results: Victims)),
        "aura" => () => Burn(Shape()),
        "shots" => Shoot,
        "status" => () => { world.Stun(Ids, 0.05f); world.Slow(Ids, 0.5f, 0.05f); world.Heal(Ids, 1); },
        "spawn" => () => { world.Spawn(Spawns, FoundIds); world.Despawn(FoundIds.AsSpan(0, Batch)); },
        "ring" => SpawnRing,
        "rock" => () => world.RemoveTerrain(world.AddTerrainCircle(at, 30)),
        "tiles" => () => world.RemoveTerrain(world.AddTerrainTiles(TileGrid, Solid)),
        "navigate" => () => world.EnableNavigation(NavigationGrid),
        "shift" => () => { world.ShiftOrigin(new(64, 0)); world.ShiftOrigin(new(-64, 0)); },
        "sprites" => () => Draw(AiInstanceSubject.Enemies, (AiInstanceFlags)number),
        "instances" => () => Draw((AiInstanceSubject)number, 0),
        "lines" => () => Count(world.WriteDebugLines((AiDebugLayers)number, Lines, View)),
        "roster" => () => world.LoadRoster(Roster),
        "parameter" => () => world.SetParameter("charger.windup", 3 + (ulong)target % 8 / 8.0),
        "create" => () => Renew(ref other),
        "copy" => () => other.CopyFrom(world),
        "save" => () => snapshotSize = world.SaveSnapshot(ref snapshot).Length,
        "load" => () => other.LoadSnapshot(snapshot.AsSpan(0, snapshotSize)),
        "hash" => () => sum = world.StateHash(),
        _ => throw new ArgumentException($"no order {name}", nameof(name)),
    };
}
