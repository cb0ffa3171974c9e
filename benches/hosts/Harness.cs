// The orders of src/hosts, the clock, and a game's own data: harness.c, for C#.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using EnemyAi;

internal static partial class Host
{
    private const int Batch = 100, Results = 4096, Tiles = 64;
    private const float Dt = 1f / 60;

    private static readonly AiWeapon Aura = new() { Key = 1, Damage = 0.001f, RehitInterval = 0.5f };
    private static readonly AiTileGrid TileGrid = new() { TileSize = new(32, 32), Columns = Tiles, Rows = Tiles };
    private static readonly AiViewRect View = new() { Low = new(-640, -360), High = new(640, 360) };
    private static readonly AiNavigationGrid NavigationGrid =
        new() { Origin = new(-4096, -4096), CellSize = 32, Columns = 256, Rows = 256 };
    private static readonly AiVec2[] Steps =
        { new(6, 8), new(-8, 6), new(-6, -8), new(8, -6), new(10, 0), new(0, 10), new(-10, 0) };
    private static readonly string Roster = File.ReadAllText("examples/starter_roster.toml");
    private static readonly byte[] Solid = Enumerable.Range(0, Tiles * Tiles).Select(i => (byte)(i * i % 7 == 1 ? 1 : 0)).ToArray();

    private static readonly AiVec2[] Places = new AiVec2[Batch];
    private static readonly AiEnemyId[] Ids = new AiEnemyId[Batch];
    private static readonly AiDamage[] Damages = new AiDamage[Batch];
    private static readonly AiSpawn[] Spawns = new AiSpawn[Batch];
    private static readonly AiProjectile[] Shots = new AiProjectile[500];
    private static readonly AiShape[] Auras = new AiShape[20];

    private static uint number, picks;
    private static ulong sum, shotsFired;
    private static AiEnemyId target;
    private static AiVec2 at;
    private static AiShip ship;
    private static byte[] scene = Array.Empty<byte>();

    private static void Main()
    {
        while (Console.ReadLine()?.Split(' ') is { } words)
        {
            number = uint.Parse(words[1], CultureInfo.InvariantCulture);
            int calls = int.Parse(words[2], CultureInfo.InvariantCulture);
            Action call = Order(words[0]);
            Start(words[0]);
            sum = 0;
            long began = Now();
            for (int made = 0; made < calls; made++)
            {
                (at, target) = (Places[made % Batch], Ids[made % Batch]);
                call();
            }
            Console.WriteLine(FormattableString.Invariant($"{(double)(Now() - began) / calls} {sum}"));
        }
    }

    [DllImport("libc")]
    private static extern unsafe int clock_gettime(int clock, long* time);

    private static unsafe long Now()
    {
        const int threadCpuTime = 3;
        long* time = stackalloc long[2];
        if (clock_gettime(threadCpuTime, time) != 0) throw new InvalidOperationException("no thread clock");
        return time[0] * 1_000_000_000 + time[1];
    }

    private static AiEnemy Pick(AiFrame frame) => frame.Enemies[(int)(++picks * 7919L % frame.Enemies.Length)];

    private static void Aim(AiFrame frame)
    {
        for (uint i = 0; i < Shots.Length; i++)
        {
            ref AiProjectile shot = ref Shots[i];
            if (shot.Key == 0 || shot.Flags.HasFlag(AiProjectileFlags.Spent) || (frame.Tick + i) % 60 == 0)
            {
                AiVec2 near = Pick(frame).Position;
                shot = new() { Key = ++shotsFired + 1, End = new(near.X + 20, near.Y), Radius = 4, Damage = 0.001f, Pierce = 5 };
            }
            shot.Start = shot.End;
            shot.End = new(shot.End.X + Steps[i % 7].X, shot.End.Y + Steps[i % 7].Y);
        }
    }

    private static void Prepare(AiFrame frame)
    {
        ship.Velocity = new(-0.75f * ship.Position.Y, 0.75f * ship.Position.X);
        for (int i = 0; i < Batch; i++)
        {
            AiEnemy enemy = Pick(frame);
            (Places[i], Ids[i]) = (enemy.Position, enemy.Id);
            Damages[i] = new() { Enemy = enemy.Id, Amount = 0.001f };
            Spawns[i] = new() { Type = (AiTypeId)1, Position = enemy.Position };
            if (i < Auras.Length && Auras[i].Radius == 0) Auras[i] = new() { Start = enemy.Position, Radius = 60 };
        }
    }

    private static void Start(string name)
    {
        if (name == "open")
        {
            scene = File.ReadAllBytes(Environment.GetEnvironmentVariable("SCENE") ?? "");
            ship = new() { Position = new(200, 0), Radius = 12 };
            Array.Clear(Shots);
            Array.Clear(Auras);
        }
        else
        {
            Prepare(world.Frame);
        }
        if (name is "shots" or "frame") Aim(world.Frame);
        if (name is "bare" or "update" or "frame")
            ship.Position = new(ship.Position.X + ship.Velocity.X * Dt, ship.Position.Y + ship.Velocity.Y * Dt);
    }

    private static AiShape Shape() => new()
    {
        Kind = (AiShapeKind)number,
        Start = at,
        End = new(at.X + 80, at.Y + 60),
        Radius = (AiShapeKind)number switch { AiShapeKind.Box => 0, AiShapeKind.Sweep => 4, _ => 60 },
        HalfWidth = 30,
        HalfAngle = 0.5f,
        InnerRadius = 40,
    };
}
